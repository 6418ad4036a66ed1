//! `cargo xtask corpus`: binds whole libraries, and checks that the bindings compile.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::process::{self, BUILD_LIMIT};

use crate::{jdks, test, workspace};

pub const LIBRARIES: [&str; 23] = [
    "com.google.guava:guava:33.4.8-jre",
    "org.apache.commons:commons-lang3:3.17.0",
    "commons-io:commons-io:2.18.0",
    "com.fasterxml.jackson.core:jackson-databind:2.18.2",
    "com.google.code.gson:gson:2.11.0",
    "org.slf4j:slf4j-api:2.0.16",
    "com.squareup.okhttp3:okhttp:4.12.0",
    "io.netty:netty-buffer:4.1.115.Final",
    "com.google.protobuf:protobuf-java:4.29.1",
    "joda-time:joda-time:2.13.0",
    "com.github.ben-manes.caffeine:caffeine:3.1.8",
    "com.h2database:h2:2.3.232",
    "org.apache.kafka:kafka-clients:3.9.0",
    "org.apache.lucene:lucene-core:9.12.0",
    "com.fasterxml.jackson.core:jackson-core:2.18.2",
    "commons-codec:commons-codec:1.17.1",
    "org.apache.commons:commons-collections4:4.4",
    "junit:junit:4.13.2",
    "org.yaml:snakeyaml:2.3",
    "org.jsoup:jsoup:1.18.3",
    "org.jetbrains.kotlin:kotlin-stdlib:2.0.20",
    "org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.9.0",
    "com.squareup.okio:okio-jvm:3.9.1",
];

pub fn run(filter: &str) -> Result<()> {
    let jvm_bindgen = workspace::build("jvm-bindgen")?;
    let scratch = workspace::target_dir()?.join("tmp/libraries");
    let mut inputs = Vec::new();
    for coordinates in LIBRARIES {
        let (_, label) = coordinates.split_once(':').context("no group")?;
        inputs.push((label.replace(':', " "), ["--maven", coordinates], None));
    }
    for release in test::TESTED_RELEASES {
        inputs.push((format!("java.base {release}"), ["--jdk", "java.base"], Some(release)));
    }

    println!(
        "| library | public members | left out | bound | bind | `cargo check` |\n|---|--:|--:|--:|--:|--:|"
    );
    let mut failures = Vec::new();
    for (label, arguments, release) in inputs.iter().filter(|(label, ..)| label.contains(filter)) {
        let package = BoundPackage::new(&scratch, &label.replace([' ', '.'], "-"), &[])?;
        let mut bind = package.bind(&jvm_bindgen);
        bind.args(arguments).arg("--list");
        if let Some(release) = release {
            bind.env("JAVA_HOME", jdks::find_or_install(*release)?.home);
        }
        match measure(&package, &mut bind, &scratch) {
            Ok(cells) => println!("| {label} | {cells} |"),
            Err(error) => {
                eprintln!("{label}: {error:#}");
                failures.push(label.as_str());
            }
        }
    }
    eprintln!("each package in {} has its left-out.txt", scratch.join("packages").display());
    ensure!(failures.is_empty(), "these failed: {}", failures.join(", "));
    Ok(())
}

fn measure(package: &BoundPackage, bind: &mut Command, scratch: &Path) -> Result<String> {
    // The first run may wait for Maven.
    let outcome = process::succeed(bind, BUILD_LIMIT)?;
    fs::write(package.folder.join("left-out.txt"), &outcome.stdout)?;
    let binding = seconds(bind)?;
    let summary = outcome.stderr.lines().last().unwrap_or_default();
    let numbers: Vec<u32> = summary.split(' ').filter_map(|word| word.parse().ok()).collect();
    let [bound, public, _classes, left_out] = numbers[..].try_into().context("no summary")?;
    // These have no method that anything could call.
    let inlined =
        String::from_utf8_lossy(&outcome.stdout).matches("only Kotlin can inline").count();
    let share = 100.0 * f64::from(bound) / (f64::from(public) - inlined as f64);
    ensure!(share >= 99.0, "only {share:.2}% is bound");

    let mut check = Builder::native(scratch).command("check", &package.folder);
    check.env("CARGO_INCREMENTAL", "0");
    // This leaves only the bindings for the timed run.
    package.write_main("fn main() {}")?;
    process::succeed(&mut check, BUILD_LIMIT)?;
    package.write_main("mod bindings;\nfn main() {}")?;
    let checking = seconds(&mut check)?;
    Ok(format!("{public} | {left_out} | {share:.2}% | {binding:.1} s | {checking:.0} s"))
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    process::succeed(command, BUILD_LIMIT)?;
    Ok(start.elapsed().as_secs_f64())
}
