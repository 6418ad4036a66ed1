//! File operations that never leave a half-written result.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Replaces `path` in one step with what `fill` writes, or not at all.
pub fn replace_with(path: &Path, fill: impl FnOnce(&mut File) -> Result<()>) -> Result<()> {
    let replace = || -> Result<()> {
        let path = std::path::absolute(path)?;
        let folder = path.parent().context("it is not a file")?;
        fs::create_dir_all(folder)?;
        // `create_new` gives the usual permissions, where a temporary file's would be private.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        fill(file.as_file_mut())?;
        file.persist(&path).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_with(path, |file| Ok(file.write_all(bytes)?))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let mut source = File::open(from).with_context(|| format!("cannot read {}", from.display()))?;
    replace_with(to, |file| Ok(io::copy(&mut source, file).map(drop)?))
}

/// Removes a folder with its contents, and tells whether there was one.
pub fn remove_folder(path: &Path) -> Result<bool> {
    match fs::remove_dir_all(path) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).with_context(|| format!("cannot remove {}", path.display())),
    }
}
