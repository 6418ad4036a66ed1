//! File operations that never leave a half-written result.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::SystemTime;

use anyhow::{Context, Result};
pub use ironjar_linker::replace_file;
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

pub fn read_text(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_file(path, |file| Ok(file.write_all(bytes)?))
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    let mut source = File::open(from).with_context(|| format!("cannot read {}", from.display()))?;
    replace_file(to, |file| Ok(io::copy(&mut source, file).map(drop)?))
}

/// Removes a folder with its contents, and tells whether there was one.
pub fn remove_folder(path: &Path) -> Result<bool> {
    match fs::remove_dir_all(path) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).with_context(|| format!("cannot remove {}", path.display())),
    }
}

/// A temporary copy, without build outputs and version control.
pub fn copy_package(package: &Path) -> Result<TempDir> {
    let copy = tempfile::Builder::new().prefix("ironjar-source-").tempdir()?;
    let is_source = |it: &DirEntry| {
        it.depth() != 1
            || it.file_name() != ".git"
                && it.file_name() != "target"
                && !it.path().join("CACHEDIR.TAG").exists()
    };
    for entry in WalkDir::new(package).follow_links(true).into_iter().filter_entry(is_source) {
        let entry = entry?;
        let twin = copy.path().join(entry.path().strip_prefix(package)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(twin)?;
        } else {
            fs::copy(entry.path(), twin)?;
        }
    }
    Ok(copy)
}

/// Changes when the file is replaced, and costs no read of it.
pub fn identity(path: &Path) -> Result<(&Path, SystemTime)> {
    let modified = fs::metadata(path).and_then(|metadata| metadata.modified());
    Ok((path, modified.with_context(|| format!("cannot read {}", path.display()))?))
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
