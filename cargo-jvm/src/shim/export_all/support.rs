//! The `jvm` crate, for a library that does not depend on it.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use anyhow::{Context, Result};
use ironjar_std::TARGET;

use crate::home::Home;
use crate::{files, process, vendor};

/// Builds it in Ironjar's folder, and gives rustc's arguments for it.
pub fn jvm_crate_arguments() -> Result<Vec<OsString>> {
    let (home, package) = (Home::find()?, vendor::PUBLIC[0]);
    let folder = home.path().join("support");
    let (manifest, target) = (folder.join("Cargo.toml"), folder.join("target"));
    let text = format!(
        "[package]\nname = 'support'\nedition = '2024'\n[lib]\npath = 'unused.rs'\n[workspace]\n\
         [dependencies]\njvm = {}\n",
        vendor::jvm_dependency()
    );
    if !fs::read_to_string(&manifest).is_ok_and(|present| present == text) {
        files::replace(&manifest, text.as_bytes())?;
    }
    let mut build = Command::new(process::cargo_executable());
    build.args(["build", "--release", "--package", package, "--target", TARGET]);
    build.arg(vendor::patch_option(package, &home)?).arg("--manifest-path").arg(&manifest);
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
