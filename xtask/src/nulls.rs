//! `cargo xtask nulls`: calls the corpus's methods that are inferred non-null, and looks for a null.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_bindgen_emit::{Selection, emit};
use ironjar_java_model::maven::{self, Coordinates};
use ironjar_java_model::{ClassPath, Locations};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::repository;

use crate::corpus::LIBRARIES;
use crate::jdks;

/// The newest of the tested releases that has a security manager.
const RELEASE: u32 = 17;
const JDK: &str = "java.base";

pub fn run(filter: &str) -> Result<()> {
    let jdk = jdks::find_or_install(RELEASE)?;
    println!(
        "| library | reference results | no `Option` | inferred | returned in a call | gave null |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    let (mut corpus, mut nulls) = ([0; 5], Vec::new());
    for input in LIBRARIES.into_iter().chain([JDK]).filter(|input| input.contains(filter)) {
        let counts = check(input, &jdk, &mut nulls).context(input)?;
        print_row(input.split(':').nth(1).unwrap_or(input), counts);
        corpus
            .iter_mut()
            .zip(counts)
            .filter(|_| input != JDK)
            .for_each(|(sum, count)| *sum += count);
    }
    print_row("the libraries", corpus);
    let [.., inferred, returned, _] = corpus;
    ensure!(
        inferred < 100 || returned >= inferred / 2,
        "only {returned} of {inferred} methods returned"
    );
    ensure!(nulls.is_empty(), "these gave null:\n{}", nulls.join("\n"));
    Ok(())
}

fn print_row(label: &str, [results, non_null, inferred, returned, nulls]: [usize; 5]) {
    let share = 100.0 * non_null as f64 / results.max(1) as f64;
    println!(
        "| {label} | {results} | {non_null} ({share:.0}%) | {inferred} | {returned} | {nulls} |"
    );
}

fn check(input: &str, jdk: &Jdk, nulls: &mut Vec<String>) -> Result<[usize; 5]> {
    let mut locations = Locations { jdk_home: Some(jdk.home.clone()), ..Locations::default() };
    if input == JDK {
        locations.jdk_modules.push(JDK.into());
    } else {
        let coordinates: Coordinates = input.parse()?;
        locations.libraries = maven::resolve(std::slice::from_ref(&coordinates), || {})?;
        locations.inputs.push(coordinates.file_in(&locations.libraries)?.to_owned());
    }
    let bindings = emit(&ClassPath::open(&locations)?, Selection::default());
    let claims =
        bindings.inferred_results.iter().map(|it| format!("{} {} {}\n", it.owner, it.name, it.ty));

    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("claims"), String::from_iter(claims))?;
    let source = repository().join("xtask/nulls/CallAtRandom.java");
    let mut javac = jdk.tool("javac");
    process::succeed(
        javac.args(["-Xlint:all", "-Werror", "-d"]).arg(folder.path()).arg(source),
        BUILD_LIMIT,
    )?;
    let class_path =
        env::join_paths(locations.libraries.iter().chain([&PathBuf::from(folder.path())]))?;
    let mut java = jdk.java();
    java.current_dir(folder.path())
        .args(["-Xmx1g", "-Djava.awt.headless=true", "-cp"])
        .arg(class_path);
    let printed = process::succeed(java.args(["CallAtRandom", "claims"]), BUILD_LIMIT)?.stdout;
    let mut lines: Vec<String> = String::from_utf8(printed)?.lines().map(str::to_owned).collect();
    let returned: usize = lines.pop().context("it printed nothing")?.parse()?;
    let counts = [
        bindings.reference_results,
        bindings.non_null_results,
        bindings.inferred_results.len(),
        returned,
        lines.len(),
    ];
    nulls.append(&mut lines);
    Ok(counts)
}
