//! Builds a sysroot with the toolchain on `PATH`: `sysroot LIBRARY DESTINATION`.

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail};
use ironjar_std::{SysrootJob, build_sysroot};

fn main() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let Ok([library, destination]) = <[PathBuf; 2]>::try_from(arguments) else {
        bail!("usage: sysroot LIBRARY DESTINATION");
    };
    build_sysroot(&SysrootJob {
        rustc: "rustc".into(),
        variables: Vec::new(),
        cargo: "cargo".into(),
        library,
        destination,
    })
}
