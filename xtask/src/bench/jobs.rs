//! `cargo xtask jobs`: a Rust library against the Java that it would replace, from a Java caller.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, repository};

use super::table::{Contender, Table};
use super::{Options, drivers};
use crate::workspace::{self, execute};
use crate::{jdks, jmh};

const LIBRARIES: [&str; 9] = [
    "at.yawk.lz4:lz4-java:1.10.2",
    "com.fasterxml.jackson.core:jackson-databind:2.18.2",
    "com.github.ben-manes.caffeine:caffeine:3.2.2",
    "com.google.protobuf:protobuf-java:4.33.3",
    "com.univocity:univocity-parsers:2.9.1",
    "org.apache.commons:commons-text:1.14.0",
    "org.apache.lucene:lucene-core:9.12.0",
    "org.commonmark:commonmark:0.27.0",
    "org.roaringbitmap:RoaringBitmap:1.3.0",
];

/// The oldest that the jobs' Java and its libraries run on.
const JAVAC_RELEASE: u32 = 17;

pub fn run(options: &Options) -> Result<()> {
    let scratch = workspace::target_dir()?.join("jobs");
    let mut class_paths = vec![("", build(&workspace::build("cargo-jvm")?, &scratch)?)];
    if let Some(other) = &options.against {
        class_paths.push((" other", build(other, &scratch.join("other"))?));
    }

    let mut contenders = Vec::new();
    for release in options.on(&["17", "25"]) {
        let jdk = jdks::find_or_install(release.parse()?)?;
        for (suffix, class_path) in &class_paths {
            let side = |side: &'static str| {
                let (jdk, class_path) = (jdk.clone(), class_path.clone());
                Box::new(move |_, job: &str| {
                    let mut java = main_class(&jdk, &class_path, &options.java_arguments);
                    java.args([job, side]);
                    java
                })
            };
            let name = format!("JDK {release}{suffix}");
            contenders.push(Contender { name, baseline: side("java"), command: side("rust") });
        }
    }
    let listing = main_class(&jdks::find_or_install(JAVAC_RELEASE)?, &class_paths[0].1, &[]);
    Table { baseline: "Java", does_baseline_warm_up: true, listing, contenders }.measure(options)
}

fn main_class(jdk: &Jdk, class_path: &OsString, flags: &[OsString]) -> Command {
    let mut java = jdk.java();
    java.args(flags).arg("-cp").arg(class_path).arg("benchmarks.RunJob");
    java
}

/// Gives the class path of both sides.
fn build(cargo_jvm: &Path, scratch: &Path) -> Result<OsString> {
    let package = repository().join("benches/jobs");
    let (classes, jar) = (jmh::empty_folder(scratch.join("classes"))?, scratch.join("jobs.jar"));
    let mut cargo = Builder::jvm(cargo_jvm, scratch).command("package", &package);
    execute(cargo.args(["--lib", "--release", "--output"]).arg(&jar))?;

    let sources = files_with_extension(&package.join("java"), "java")?;
    let jdk = jdks::find_or_install(JAVAC_RELEASE)?;
    drivers::compile(&jdk, &sources, &classes, Some(&jar), &LIBRARIES)
}
