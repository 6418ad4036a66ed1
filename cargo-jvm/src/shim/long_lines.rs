//! Command lines that Windows would refuse.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use tempfile::{NamedTempFile, TempPath};

use crate::process;

/// Long ones go into a file, which must outlast rustc.
pub fn add_arguments(rustc: &mut Command, arguments: &[OsString]) -> Result<Option<TempPath>> {
    let lines = arguments.join("\n".as_ref());
    if lines.len() <= process::LONGEST_ARGUMENTS {
        rustc.args(arguments);
        return Ok(None);
    }
    let file = NamedTempFile::new()?.into_temp_path();
    std::fs::write(&file, lines.as_encoded_bytes())?;
    rustc.arg(OsString::from_iter(["@".as_ref(), file.as_os_str()]));
    Ok(Some(file))
}
