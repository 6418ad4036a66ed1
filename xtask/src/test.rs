//! `cargo xtask test`.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use ironjar_test_support::jdk::TEST_JDKS_VARIABLE;

use crate::jdks;
use crate::workspace::{self, execute};

/// The two sides of JDK 24, where the memory that compiled code uses changes.
pub const TESTED_RELEASES: [u32; 2] = [17, 25];

pub fn run(arguments: &[OsString]) -> Result<()> {
    let homes = match env::var_os(TEST_JDKS_VARIABLE).filter(|homes| !homes.is_empty()) {
        Some(chosen) => chosen,
        None => {
            let homes =
                TESTED_RELEASES.into_iter().map(|release| Ok(jdks::find_or_install(release)?.home));
            env::join_paths(homes.collect::<Result<Vec<_>>>()?)?
        }
    };
    eprintln!("{TEST_JDKS_VARIABLE}={}", homes.display());
    execute(Command::new(workspace::build("cargo-jvm")?).args(["jvm", "setup"]))?;
    execute(
        workspace::cargo()
            .args(["test", "--release", "--workspace"])
            .args(arguments)
            .env(TEST_JDKS_VARIABLE, homes),
    )
}

/// With the tests that are ignored for being slow.
pub fn whole_suite(name: &str, filter: Option<OsString>) -> Result<()> {
    let arguments =
        ["--test", name, "--", "--include-ignored", "--show-output"].map(OsString::from);
    run(&Vec::from_iter(arguments.into_iter().chain(filter)))
}

pub fn long(filter: Option<OsString>) -> Result<()> {
    let suites = ["commands", "differential", "exports", "examples"].map(|name| ["--test", name]);
    let arguments = suites.into_iter().flatten().chain(["--", "--ignored"]).map(OsString::from);
    run(&Vec::from_iter(arguments.chain(filter)))
}
