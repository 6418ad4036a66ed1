//! Telling Cargo of the inputs that it cannot see.
//!
//! Cargo rebuilds a crate when a variable listed in its dep-info file changes. That is finer than
//! `RUSTFLAGS`, which would rebuild everything and override the user's own.

use std::env;
use std::path::Path;

use anyhow::Result;

use super::ports;
use crate::files;

const BOOTSTRAP: &str = "# env-dep:RUSTC_BOOTSTRAP=1";

pub fn depend_on(dep_info: &Path, variables: &[String], copy: Option<&ports::Copy>) -> Result<()> {
    let mut text = files::read_text(dep_info)?;
    if let Some(copy) = copy {
        let spelled = |path: &Path| path.to_string_lossy().replace(' ', "\\ ");
        text = text.replace(&spelled(copy.folder.path()), &spelled(&copy.original));
    }
    // Cargo does not have the shim's RUSTC_BOOTSTRAP, so a crate that read it would never be fresh.
    let mut lines: Vec<String> =
        text.lines().filter(|&line| line != BOOTSTRAP).map(str::to_owned).collect();
    lines.extend(variables.iter().map(|name| match env::var(name) {
        Ok(value) => format!("# env-dep:{name}={value}"),
        Err(_) => format!("# env-dep:{name}"),
    }));
    files::replace(dep_info, (lines.join("\n") + "\n").as_bytes())
}
