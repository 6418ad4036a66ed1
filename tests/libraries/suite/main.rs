//! Bindings to real libraries, against Java. See docs/internals/testing.md.

mod every_import;
mod releases;
mod side_by_side;
mod twins;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{files_with_extension, process, repository, stem};
use libtest_mimic::{Arguments, Trial};

/// The rest are ignored, unless `cargo xtask libraries` runs them.
const QUICK: [&str; 3] = ["gson", "spawned_thread", "guava_releases"];

fn main() -> Result<ExitCode> {
    let mut trials =
        vec![trial("every_import", every_import::check), trial("guava_releases", releases::check)];
    for source in files_with_extension(&folder().join("programs"), "rs")? {
        trials.push(trial(&stem(&source), move || twins::check(&source)));
    }
    for (name, task) in side_by_side::tasks() {
        trials.push(trial(&name.clone(), move || side_by_side::check(&name, task)));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: &str, check: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(format!("libraries::{name}"), || {
        check().map_err(|error| format!("{error:#}").into())
    })
    .with_ignored_flag(!QUICK.contains(&name))
}

fn folder() -> PathBuf {
    repository().join("tests/libraries")
}

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries")
}

/// A package with the bindings to one artifact.
fn bound(name: &str, coordinates: &str, more_arguments: &[String]) -> Result<BoundPackage> {
    let package = BoundPackage::new(&scratch(), name, &[coordinates])?;
    let mut bind = package.bind(Path::new(env!("CARGO_BIN_EXE_jvm-bindgen")));
    process::succeed(
        bind.args(["--maven", coordinates]).args(more_arguments),
        process::BUILD_LIMIT,
    )?;
    Ok(package)
}

/// Gives the JAR, which does not hold the library.
fn build(package: &BoundPackage) -> Result<PathBuf> {
    let builder = Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &scratch());
    process::succeed(
        builder.command("build", &package.folder).arg("--release"),
        process::BUILD_LIMIT,
    )?;
    Ok(builder.output("release", &package.name))
}

fn library_jars(coordinates: &str) -> Result<Vec<PathBuf>> {
    ironjar_java_model::maven::resolve(&[coordinates.parse()?], || {})
}
