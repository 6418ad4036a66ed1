//! A Rust toolchain that builds for other systems, with the standard library from its source.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use ironjar_test_support::{conda, repository};

use super::wine::C_COMPILER;
use crate::workspace::execute;

const RUST: &str = "1.96";
const WINDOWS: &str = "x86_64-pc-windows-gnu";
const CHECKED: [&str; 2] = ["aarch64-apple-darwin", "x86_64-pc-windows-msvc"];

pub struct Cross {
    pub folder: PathBuf,
    rust: PathBuf,
}

impl Cross {
    pub fn prepare(folder: &Path) -> Result<Self> {
        let cross = Self { folder: folder.to_owned(), rust: folder.join("rust") };
        if !cross.rust.exists() {
            let targets = ["x86_64-unknown-linux-gnu"].iter().chain(&CHECKED);
            let libraries = String::from_iter(targets.map(|it| format!(" rust-std-{it}={RUST}")));
            conda::install(
                &format!("--no-deps rust={RUST} rust-src={RUST}{libraries}"),
                &cross.rust,
            )?;
        }
        Ok(cross)
    }

    fn tool(&self, name: &str) -> Command {
        let mut tool = Command::new(self.rust.join("bin").join(name));
        tool.env("RUSTC", self.rust.join("bin/rustc"))
            .env("CARGO_TARGET_DIR", self.folder.join("target"));
        tool.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
        tool
    }

    /// Gives the folder of the executables, which are not optimised.
    pub fn build_for_windows(&self, package: &Path, selection: &[String]) -> Result<PathBuf> {
        // rustc links these two into each program, and Cargo does not build them.
        let objects = self.rust.join("lib/rustlib").join(WINDOWS).join("lib");
        fs::create_dir_all(&objects)?;
        for name in ["rsbegin.o", "rsend.o"].into_iter().filter(|it| !objects.join(it).exists()) {
            let mut empty = Command::new(C_COMPILER);
            execute(empty.args(["-xc", "-c", "/dev/null", "-o"]).arg(objects.join(name)))?;
        }
        let mut build = self.tool("cargo");
        build.args(["build", "--locked", "-Zbuild-std", "--target", WINDOWS]).args(selection);
        execute(build.env("RUSTC_BOOTSTRAP", "1").current_dir(package))?;
        Ok(self.folder.join("target").join(WINDOWS).join("debug"))
    }

    /// The executables add only an allocator, whose C would need each system's compiler.
    pub fn check(&self) -> Result<()> {
        let mut check = self.tool("cargo");
        check.args(["check", "--locked", "--package=ironjar-cli", "--package=ironjar-bindgen"]);
        execute(check.args(CHECKED.map(|it| format!("--target={it}"))).current_dir(repository()))
    }
}
