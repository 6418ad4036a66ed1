//! The `jvm` crate, for a library that does not depend on it.

use std::ffi::OsString;
use std::fs;

use anyhow::{Context, Result};
use ironjar_std::TARGET;
use toml_edit::Value;

use crate::home::Home;
use crate::{files, process};

/// Builds it in Ironjar's folder, and gives rustc's arguments for it.
pub fn jvm_crate_arguments() -> Result<Vec<OsString>> {
    let home = Home::open()?;
    let folder = home.path().join("support");
    let (manifest, target) = (folder.join("Cargo.toml"), folder.join("target"));
    let text = format!(
        "[package]\nname = 'support'\nedition = '2024'\n[lib]\npath = 'unused.rs'\n[workspace]\n\
         [dependencies]\njvm.path = {}\n",
        Value::from(home.jvm_crate()?)
    );
    if !fs::read_to_string(&manifest).is_ok_and(|present| present == text) {
        files::replace(&manifest, text.as_bytes())?;
    }
    let mut build = process::cargo("build");
    build
        .args(["--release", "--package=jvm", "--target", TARGET, "--manifest-path"])
        .arg(&manifest);
    build.env("CARGO_TARGET_DIR", &target).env("CARGO_BUILD_BUILD_DIR", &target);
    // This keeps its dependencies apart from the library's own copies of them.
    build.env("CARGO_ENCODED_RUSTFLAGS", "-Cmetadata=ironjar-support");
    process::capture(&mut build).context("cannot build the `jvm` crate")?;

    let built = target.join(TARGET).join("release");
    let options = [
        ("--extern=jvm=", built.join("libjvm.rlib")),
        ("-Ldependency=", built.join("deps")),
        ("-Ldependency=", target.join("release").join("deps")),
    ];
    Ok(options
        .map(|(option, path)| OsString::from_iter([option.into(), path.into_os_string()]))
        .into())
}
