//! `cargo xtask matrix`.

use std::env;
use std::ffi::OsString;

use anyhow::Result;
use ironjar_test_support::cargo::TEST_RUST_VARIABLE;
use ironjar_test_support::conda;
use ironjar_test_support::jdk::TEST_JDKS_VARIABLE;

use crate::jdks;
use crate::workspace::{self, execute};

const JDKS: [u32; 3] = [8, 17, 25];

pub fn run(filter: Option<OsString>) -> Result<()> {
    let homes = JDKS.into_iter().map(|release| Ok(jdks::find_or_install(release)?.home));
    let homes = env::join_paths(homes.collect::<Result<Vec<_>>>()?)?;
    let own = String::from_utf8(workspace::cargo().arg("--version").output()?.stdout)?;
    for rust in ironjar_std::RELEASES {
        let mut test = workspace::cargo();
        test.args(["test", "--release", "--workspace", "--test", "differential", "--"]);
        test.arg("--include-ignored");
        test.args(&filter).env(TEST_JDKS_VARIABLE, &homes);
        if !own.starts_with(&format!("cargo {rust}.")) {
            let folder = workspace::target_dir()?.join("toolchains").join(rust);
            if !folder.join("bin/rustc").exists() {
                conda::install(&format!("rust={rust}"), &folder)?;
            }
            test.env(TEST_RUST_VARIABLE, folder);
        }
        println!("Rust {rust}");
        execute(&mut test)?;
    }
    Ok(())
}
