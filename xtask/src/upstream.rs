//! `cargo xtask upstream`: coretests and alloctests, from the toolchain's rust-src.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::{copy_folder, write_if_changed};

use crate::libtest::Verdicts;
use crate::workspace;

const SUITES: [&str; 2] = ["alloctests", "coretests"];
/// The suites include files of these by their paths.
const NEIGHBOURS: [&str; 2] = ["alloc", "core"];
const WORKSPACE: &str = "[workspace]\nresolver = '3'\nmembers = ['alloctests', 'coretests']\n\
    exclude = ['alloc', 'core']\n";
/// They compare `usize::MAX` units one by one, which ends on no target unless LLVM deletes the loop.
const NEED_OPTIMISING: [&str; 4] = [
    "slice::split_off_in_bounds_max_range_",
    "slice::split_off_oob_max_range_to_inclusive",
    "slice::split_off_mut_in_bounds_max_range_",
    "slice::split_off_mut_oob_max_range_to_inclusive",
];

pub fn run(filter: &str) -> Result<()> {
    let (cargo_jvm, scratch) =
        (workspace::build("cargo-jvm")?, workspace::target_dir()?.join("upstream"));
    let (library, copy) = (rust_src(&cargo_jvm)?, scratch.join("library"));
    for folder in SUITES.into_iter().chain(NEIGHBOURS) {
        copy_folder(&library.join(folder), &copy.join(folder))?;
    }
    write_if_changed(&copy.join("Cargo.toml"), WORKSPACE.as_bytes())?;

    let (builder, mut runs, mut failures) = (Builder::jvm(&cargo_jvm, &scratch), 0, 0);
    for (suite, (label, profile)) in
        SUITES.into_iter().flat_map(|it| [(it, ("debug", "dev")), (it, ("release", "release"))])
    {
        let name = format!("{suite}::{label}");
        if !name.contains(filter) {
            continue;
        }
        let mut test = builder.command("test", &copy.join(suite));
        test.args(["--tests", "--no-fail-fast", "--profile", profile, "--"]);
        if name == "coretests::debug" {
            test.args(NEED_OPTIMISING.map(|it| format!("--skip={it}")));
        }
        test.env("RUSTC_BOOTSTRAP", "1");
        let verdicts = Verdicts::of(test.env("CARGO_INCREMENTAL", "0")).context(name.clone())?;
        let [passed, failed, ignored] = ["ok", "FAILED", "ignored"].map(|it| verdicts.count(it));
        println!("{name}: {passed} pass, {failed} fail, {ignored} are ignored by upstream");
        verdicts.with("FAILED").for_each(|test| println!("  failed: {test}"));
        verdicts.with("ignored").for_each(|test| println!("  ignored: {test}"));
        (runs, failures) = (runs + 1, failures + failed);
    }
    ensure!(runs > 0, "no suite's name contains `{filter}`");
    ensure!(failures == 0, "{failures} tests failed");
    Ok(())
}

fn rust_src(cargo_jvm: &Path) -> Result<PathBuf> {
    let jvm = |command: &str| {
        process::succeed(Command::new(cargo_jvm).args(["jvm", command]), BUILD_LIMIT)
    };
    jvm("setup")?;
    let report = String::from_utf8(jvm("doctor")?.stdout)?;
    let folder = report.lines().find_map(|line| Some(line.split_once("rust-src")?.1));
    Ok(folder
        .context("`cargo jvm doctor` names no rust-src")?
        .trim_start_matches([':', ' '])
        .into())
}
