//! JARs after the link: class paths, manifests and merging.

mod manifest;
mod merge;

use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

pub use ironjar_linker::sources_beside;
pub use manifest::Manifest;
pub use merge::merge;

type Archive = ZipArchive<BufReader<File>>;

fn open(path: &Path) -> Result<Archive> {
    let open = || -> Result<Archive> { Ok(ZipArchive::new(BufReader::new(File::open(path)?))?) };
    open().with_context(|| format!("cannot read {} as a JAR", path.display()))
}

/// Checks that each entry exists, which Java does not, and expands `folder/*` to its JARs by name.
pub fn resolve_class_path(entries: impl IntoIterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let mut resolved = Vec::new();
    for mut entry in entries {
        let is_wildcard = entry.ends_with("*") && entry.pop();
        if entry.as_os_str().is_empty() {
            entry.push(".");
        }
        ensure!(entry.exists(), "the class path entry {} does not exist", entry.display());
        if is_wildcard {
            let files = fs::read_dir(&entry)?.map(|file| Ok(file?.path()));
            let mut jars = files.collect::<Result<Vec<PathBuf>>>()?;
            jars.retain(|jar| jar.extension().is_some_and(|end| end.eq_ignore_ascii_case("jar")));
            jars.sort();
            resolved.append(&mut jars);
        } else {
            resolved.push(entry);
        }
    }
    Ok(resolved)
}
