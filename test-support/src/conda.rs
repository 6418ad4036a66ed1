//! Installing a tool from conda-forge.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process;

/// `packages` are separated by spaces.
pub fn install(packages: &str, folder: &Path) -> Result<()> {
    let micromamba = which::which("micromamba").ok();
    let missing = || format!("this needs {packages}, and there is no micromamba to install it");
    let mut install = Command::new(micromamba.with_context(missing)?);
    install.args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]);
    install.arg("--prefix").arg(folder).args(packages.split(' '));
    process::succeed(&mut install, process::BUILD_LIMIT).map(drop)
}
