//! Installing the crates that projects depend on, from the copies inside the executable.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::cache::lock;
use crate::files;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/crates.rs"));

/// Makes `folder` equal to the embedded crates. A touched file would make Cargo rebuild its users.
pub fn install(folder: &Path) -> Result<()> {
    if outdated(folder).next().is_none() && strays(folder).is_empty() {
        return Ok(());
    }
    let _lock = lock(&folder.with_extension("lock"))?;
    for stray in strays(folder) {
        fs::remove_file(stray)?;
    }
    outdated(folder).try_for_each(|(path, bytes)| files::replace(&path, bytes))
}

fn outdated(folder: &Path) -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    let files = FILES.iter().map(|&(name, bytes)| (folder.join(name), bytes));
    files.filter(|(path, bytes)| !fs::read(path).is_ok_and(|present| present == *bytes))
}

fn strays(folder: &Path) -> Vec<PathBuf> {
    let known: HashSet<PathBuf> = FILES.iter().map(|(name, _)| folder.join(name)).collect();
    let entries = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    let files = entries.filter(|entry| !entry.file_type().is_dir()).map(|entry| entry.into_path());
    files.filter(|path| !known.contains(path)).collect()
}
