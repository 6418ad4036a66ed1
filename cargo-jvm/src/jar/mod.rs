//! JARs after the link: manifests, POMs, merging and thinning.

mod manifest;
mod merge;
mod pom;
pub mod thin;

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};
use ironjar_linker::Entries;
use zip::ZipArchive;

pub use ironjar_linker::sources_beside;
pub use manifest::Manifest;
pub use merge::merge;
pub use pom::{About, Pom};

type Archive = ZipArchive<BufReader<File>>;

fn open(path: &Path) -> Result<Archive> {
    let open = || -> Result<Archive> { Ok(ZipArchive::new(BufReader::new(File::open(path)?))?) };
    open().with_context(|| format!("cannot read {} as a JAR", path.display()))
}

/// The files of a JAR.
pub fn read_all(path: &Path) -> Result<Entries> {
    let (mut archive, mut entries) = (open(path)?, Entries::new());
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        if entry.is_file() {
            entry.read_to_end(entries.entry(name).or_default())?;
        }
    }
    Ok(entries)
}
