//! Building the libraries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::{process, repository};

pub fn folder() -> PathBuf {
    repository().join("tests/exports")
}

pub fn scratch() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports")
}

/// The command that packages the library in `package`, and the JAR that it writes.
pub fn packaging(package: &Path, profile: &str) -> (Command, PathBuf) {
    let name = package.file_name().unwrap_or_default().to_string_lossy();
    let jar = scratch().join(format!("{name}-{profile}.jar"));
    // Every suite that needs the `jvm` crate builds here, so that it is compiled once.
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries");
    let builder = Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &shared);
    let mut command = builder.command("package", package);
    command.args(["--lib", "--profile", profile, "--output"]).arg(&jar);
    (command, jar)
}

pub fn package(package: &Path, profile: &str) -> Result<PathBuf> {
    let (mut command, jar) = packaging(package, profile);
    process::succeed(&mut command, process::BUILD_LIMIT).map(|_| jar)
}

/// Writes a library with this source, unless it is there already, and gives its folder.
pub fn generated(name: &str, source: &str) -> Result<PathBuf> {
    let package = scratch().join("generated").join(name);
    let jvm = repository().join("runtime/jvm");
    let known = [("futures::", "futures = '0.3'\n"), ("thiserror::", "thiserror = '2'\n")];
    let others: String = known.iter().filter(|it| source.contains(it.0)).map(|it| it.1).collect();
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = '2024'\n[dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}\n{others}[workspace]\n"
    );
    fs::create_dir_all(package.join("src"))?;
    for (path, text) in [("Cargo.toml", &*manifest), ("src/lib.rs", source)] {
        if !fs::read_to_string(package.join(path)).is_ok_and(|present| present == text) {
            fs::write(package.join(path), text)?;
        }
    }
    // The same versions, or the macros would be built again.
    fs::copy(folder().join("Cargo.lock"), package.join("Cargo.lock"))?;
    Ok(package)
}
