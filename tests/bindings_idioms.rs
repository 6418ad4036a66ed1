//! Rust uses the bindings of the fixture in tests/bindings/idioms. See docs/internals/testing.md.

#[path = "bindings/idioms/random_overloads.rs"]
mod random_overloads;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, BUILD_LIMIT, RUN_LIMIT};
use ironjar_test_support::{files_with_extension, repository};

static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| {
    let classes = scratch().join("idioms-classes");
    _ = fs::remove_dir_all(&classes);
    let sources = files_with_extension(&folder().join("fixture"), "java").unwrap();
    process::succeed(javac(&classes).args(["-Xlint:all", "-Werror"]).args(sources), RUN_LIMIT)
        .unwrap();
    classes
});

fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries")
}

fn folder() -> PathBuf {
    repository().join("tests/bindings/idioms")
}

fn javac(classes: &Path) -> Command {
    let mut javac = Jdk::from_environment().unwrap().tool("javac");
    javac.args(["--release", "17", "-d"]).arg(classes);
    javac
}

fn builder() -> Builder {
    Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &scratch())
}

fn bind(package: &BoundPackage) -> Command {
    package.bind(Path::new(env!("CARGO_BIN_EXE_jvm-bindgen")))
}

fn package_of(name: &str, sources: &str) -> Result<BoundPackage> {
    let package = BoundPackage::new(&scratch(), name, &[])?;
    for source in files_with_extension(&folder().join(sources), "rs")? {
        fs::copy(&source, package.folder.join("src").join(source.file_name().unwrap()))?;
    }
    package.write_main(
        &(fs::read_to_string(folder().join(sources).join("main.rs"))? + "mod bindings;"),
    )?;
    Ok(package)
}

/// Gives what it prints on each JDK.
fn run(package: &BoundPackage, profile: &str, classes: &Path) -> Result<Vec<String>> {
    let mut build = builder().command("build", &package.folder);
    process::succeed(build.args(["--profile", profile]), BUILD_LIMIT)?;
    let class_path = env::join_paths([classes, &builder().output(profile, &package.name)])?;
    let on = |jdk: &Jdk| {
        let mut java = jdk.java();
        java.args(["-Dironjar.leakcheck=true", "-cp"]).arg(&class_path);
        java.arg(format!("{}.ironjar.Main", package.name));
        let outcome = process::succeed(&mut java, RUN_LIMIT).context(jdk.to_string())?;
        ensure!(outcome.stderr.contains(" 0 handles"), "on {jdk}: {}", outcome.stderr);
        Ok(String::from_utf8(outcome.stdout)?)
    };
    Jdk::under_test()?.iter().map(on).collect()
}

#[test]
fn the_idioms_work_with_bindings_on_demand() -> Result<()> {
    let package = package_of("idioms", "programs")?;
    let mut bind = bind(&package);
    bind.arg(&*CLASSES).arg("--on-demand");
    let patterns = ["idioms.*", "java.io.*", "java.time.**"];
    process::succeed(bind.args(patterns.map(|it| format!("--include={it}"))), BUILD_LIMIT)?;
    ensure!(fs::metadata(package.bindings())?.len() < 1000, "all is compiled");
    // As git may check it out on Windows.
    let all = package.folder.join("src/bindings.all.rs");
    fs::write(&all, fs::read_to_string(&all)?.replace('\n', "\r\n"))?;
    run(&package, "dev", &CLASSES)?;
    run(&package, "release", &CLASSES).map(drop)
}

#[test]
fn bindings_of_version_1_still_work() -> Result<()> {
    run(&package_of("version1", "version1")?, "dev", &CLASSES).map(drop)
}
