//! Running commands in the checkout, and building its own programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{cargo, repository};

/// Runs `command` with its output shown, and fails if it does.
pub fn execute(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(())
}

/// Cargo, at the root of the checkout.
pub fn cargo() -> Command {
    let mut command = cargo::cargo();
    command.current_dir(repository());
    command
}

/// Cargo's target folder, in which this program is `release/xtask`.
pub fn target_dir() -> Result<PathBuf> {
    let this = env::current_exe()?;
    Ok(this.ancestors().nth(2).context("run this as `cargo xtask`")?.to_owned())
}

/// Builds one of the workspace's programs, and gives its path.
pub fn build(binary: &str) -> Result<PathBuf> {
    let target_dir = target_dir()?;
    // With `--workspace`, dependencies get the features that they have in the tests, and are built once.
    execute(
        cargo()
            .args(["build", "--release", "--workspace", "--bin", binary, "--target-dir"])
            .arg(&target_dir),
    )?;
    Ok(target_dir.join("release").join(binary).with_extension(env::consts::EXE_EXTENSION))
}

/// It builds where the tests do, so that the `jvm` crate is compiled once.
pub fn library_builder() -> Result<Builder> {
    Ok(Builder::jvm(&build("cargo-jvm")?, &target_dir()?.join("tmp/libraries")))
}

pub fn package_library(package: &Path, jar: &Path) -> Result<()> {
    let mut command = library_builder()?.command("package", package);
    execute(command.args(["--lib", "--release", "--output"]).arg(jar))
}
