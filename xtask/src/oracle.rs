//! `cargo xtask oracle`: the bitcode reader against LLVM's own, which Linux's toolchains have.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::process::{self, RUN_LIMIT};
use ironjar_test_support::{entries, repository};

use crate::workspace::{self, execute};

#[derive(clap::Args)]
pub struct Options {
    /// Build nothing, and compare only what earlier suites have left
    #[arg(long)]
    as_built: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let (target, cargo_jvm) = (workspace::target_dir()?, workspace::build("cargo-jvm")?);
    let builder = Builder::jvm(&cargo_jvm, &target.join("oracle")).timed();
    for package in ["programs", "crates"].iter().filter(|_| !options.as_built) {
        for profile in ["dev", "release"] {
            let mut build = builder.command("build", &repository().join("tests").join(package));
            // Only then does rustc keep a program's own modules.
            execute(build.args(["--profile", profile]).env("CARGO_INCREMENTAL", "1"))?;
        }
    }
    let report = printed(Command::new(cargo_jvm).args(["jvm", "doctor"]))?;
    let sysroot = report.lines().find_map(|line| line.strip_prefix("sysroot"));
    let mut compare = Command::new(workspace::build("llvm-oracle")?);
    compare.arg(llvm()?).arg(sysroot.context("there is no sysroot")?.trim());
    let built = ["oracle", "tmp", "crates"].map(|it| target.join(it));
    execute(compare.args(built.iter().filter(|it| it.exists())))
}

fn printed(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8(process::succeed(command, RUN_LIMIT)?.stdout)?)
}

fn llvm() -> Result<PathBuf> {
    let toolchain = printed(Command::new("rustc").arg("--print=sysroot"))?;
    let is_library = |it: &PathBuf| {
        it.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"libLLVM.so"))
    };
    let files = entries(&Path::new(toolchain.trim()).join("lib"))?;
    files.into_iter().find(is_library).context("this toolchain has no libLLVM")
}
