//! Fetching with rustup and from conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, bail};

use crate::process::{self, path_variable};
use crate::{files, report};

/// The target of this executable, which a fetched Rust builds its macros for.
const HOST: &str = env!("HOST_TARGET");

pub fn conda() -> Option<PathBuf> {
    ["micromamba", "mamba", "conda"].into_iter().find_map(process::find_on_path)
}

pub fn rustup() -> Option<PathBuf> {
    process::find_tool("rustup")
}

/// The folder of the user's own.
pub fn rustup_toolchains() -> Option<PathBuf> {
    let home = path_variable("RUSTUP_HOME").or_else(|| Some(env::home_dir()?.join(".rustup")));
    Some(home?.join("toolchains"))
}

pub fn with_dependencies(conda: &Path, packages: &[String], prefix: &Path) -> Command {
    let mut install = Command::new(conda);
    install.args(["create", "-y", "--override-channels", "-c", "conda-forge"]);
    install.args(packages).arg("-p").arg(prefix);
    install
}

/// Without what the packages depend on, which for Rust is a C compiler.
pub fn from_conda_forge(conda: &Path, packages: &[String], prefix: &Path) -> Command {
    with_dependencies(conda, &[&["--no-deps".to_owned()], packages].concat(), prefix)
}

/// Tries them until one fills `folder`. If none does, it gives why each failed.
pub fn try_in_turn(
    installs: impl Iterator<Item = Command>,
    folder: &Path,
    describe: impl Fn(&Command) -> String,
) -> Result<Option<Vec<String>>> {
    let mut failures = Vec::new();
    for mut install in installs {
        report::status("Fetching", describe(&install));
        fs::create_dir_all(folder.parent().unwrap_or(folder))?;
        match process::capture(&mut install) {
            Ok(_) => return Ok(None),
            Err(error) => failures.push(format!("{error:#}")),
        }
        files::remove_folder(folder)?;
    }
    Ok(Some(failures))
}

/// Puts a toolchain in `folder`, where it changes nothing of the user's.
pub fn rust(version: &str, folder: &Path) -> Result<()> {
    let with_rustup = rustup().map(|rustup| {
        let mut install = Command::new(rustup);
        install.args(["toolchain", "install", version, "--no-self-update", "--profile=minimal"]);
        install.arg("--component=rust-src").env("RUSTUP_HOME", folder);
        install
    });
    let packages = ["rust".to_owned(), format!("rust-std-{HOST}"), "rust-src".to_owned()];
    let packages = packages.map(|name| format!("{name}={version}"));
    let with_conda = conda().map(|conda| from_conda_forge(&conda, &packages, folder));
    let installs = with_rustup.into_iter().chain(with_conda);
    let describe = |it: &Command| format!("Rust {version} with {}", it.get_program().display());
    let Some(failures) = try_in_turn(installs, folder, describe)? else { return Ok(()) };
    if failures.is_empty() {
        bail!("there is no rustup, micromamba, mamba or conda");
    }
    bail!(failures.join("\n"))
}
