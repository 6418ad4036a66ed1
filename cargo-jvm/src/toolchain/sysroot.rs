//! The cached standard library for the JVM: one for each compiler and overlay.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ironjar_std::SysrootJob;

use super::{Toolchain, rust_src};
use crate::home::Home;
use crate::{handoff, report};

pub fn find(toolchain: &Toolchain, home: &Home) -> Option<PathBuf> {
    home.sysroots().get(&key(toolchain))
}

pub fn find_or_build(toolchain: &Toolchain, home: &Home) -> Result<PathBuf> {
    home.sysroots().get_or_build(&key(toolchain), |folder| build(toolchain, home, folder))
}

pub fn rebuild(toolchain: &Toolchain, home: &Home) -> Result<PathBuf> {
    home.sysroots().rebuild(&key(toolchain), |folder| build(toolchain, home, folder))
}

/// Removes the sysroots of other Ironjar versions. Those of other compilers stay, as projects pin them.
pub fn remove_outdated(home: &Home) -> Result<()> {
    let (cache, fingerprint) = (home.sysroots(), ironjar_std::fingerprint());
    for key in cache.keys()?.iter().filter(|key| !key.ends_with(&fingerprint)) {
        cache.remove(key)?;
        report::status("Removed", format!("outdated sysroot {key}"));
    }
    Ok(())
}

fn key(toolchain: &Toolchain) -> String {
    format!("{}-{:.9}-{}", toolchain.version, toolchain.commit, ironjar_std::fingerprint())
}

fn build(toolchain: &Toolchain, home: &Home, destination: &Path) -> Result<()> {
    let job = SysrootJob {
        rustc: env::current_exe()?,
        variables: vec![
            (handoff::RUSTC, std::path::absolute(&toolchain.rustc)?.into()),
            (handoff::BUILDS_SYSROOT, "1".into()),
        ],
        cargo: toolchain.cargo_executable(),
        library: rust_src::find_or_fetch(toolchain, home)?,
        destination: destination.to_owned(),
    };
    let version = &toolchain.version;
    report::status(
        "Building",
        format!("Rust {version}'s standard library for the JVM (only once)"),
    );
    ironjar_std::build_sysroot(&job)
}
