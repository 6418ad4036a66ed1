//! `cargo jvm setup` and `cargo jvm update`.

use anyhow::Result;

use crate::home::Home;
use crate::report;
use crate::toolchain::{Toolchain, sysroot};

pub fn setup(home: &Home) -> Result<()> {
    prepare(false, home)
}

pub fn update(force: bool, home: &Home) -> Result<()> {
    prepare(force, home)?;
    sysroot::remove_outdated(home)
}

fn prepare(force: bool, home: &Home) -> Result<()> {
    let toolchain = Toolchain::detect()?;
    toolchain.llvm()?;
    let prepare = if force { sysroot::rebuild } else { sysroot::find_or_build };
    let sysroot = prepare(&toolchain, home)?;
    report::status(
        "Ready",
        format!("Rust {} for the JVM, in {}", toolchain.version, sysroot.display()),
    );
    Ok(())
}
