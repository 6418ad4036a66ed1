//! `cargo jvm setup` and `cargo jvm update`.

use anyhow::Result;

use crate::home::Home;
use crate::report;
use crate::toolchain::{self, sysroot};
use crate::vendor::embedded;

pub fn setup(home: &Home) -> Result<()> {
    prepare(false, home)
}

pub fn update(force: bool, home: &Home) -> Result<()> {
    prepare(force, home)?;
    let crates = home.crates();
    for key in crates.keys()?.iter().filter(|key| force || *key != embedded::DIGEST) {
        crates.remove(key)?;
    }
    sysroot::remove_outdated(home)
}

fn prepare(force: bool, home: &Home) -> Result<()> {
    let toolchain = toolchain::choose(home)?;
    let prepare = if force { sysroot::rebuild } else { sysroot::find_or_build };
    let sysroot = prepare(&toolchain, home)?;
    report::status(
        "Ready",
        format!("Rust {} for the JVM, in {}", toolchain.version, sysroot.display()),
    );
    Ok(())
}
