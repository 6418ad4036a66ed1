//! JARs after the link: manifests and merging.

mod manifest;
mod merge;

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipArchive;

pub use ironjar_linker::sources_beside;
pub use manifest::Manifest;
pub use merge::merge;

type Archive = ZipArchive<BufReader<File>>;

fn open(path: &Path) -> Result<Archive> {
    let open = || -> Result<Archive> { Ok(ZipArchive::new(BufReader::new(File::open(path)?))?) };
    open().with_context(|| format!("cannot read {} as a JAR", path.display()))
}
