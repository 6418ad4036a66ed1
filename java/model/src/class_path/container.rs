//! A zip archive or a folder, read under limits.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use zip::ZipArchive;

const MIB: u64 = 1 << 20;
/// The most files in one archive or folder.
pub const MOST_ENTRIES: usize = 500_000;
/// The most bytes in one class or source file.
pub const LARGEST_ENTRY: u64 = 16 * MIB;
const LARGEST_NESTED_ARCHIVE: u64 = 256 * MIB;
/// The most bytes that are inflated from one archive.
const MOST_INFLATED: u64 = 1024 * MIB;

trait Stream: Read + Seek + Send {}

impl<T: Read + Seek + Send> Stream for T {}

/// Files by name, with slashes.
pub struct Container {
    label: String,
    store: Store,
}

enum Store {
    Folder(PathBuf),
    Archive { indices: HashMap<String, usize>, reader: Mutex<ArchiveReader> },
}

struct ArchiveReader {
    zip: ZipArchive<Box<dyn Stream>>,
    inflated: u64,
}

impl Container {
    pub fn open(path: &Path) -> Result<Self> {
        let label = path.display().to_string();
        if path.is_dir() {
            return Ok(Self { label, store: Store::Folder(path.to_owned()) });
        }
        let file = File::open(path).with_context(|| format!("cannot read {label}"))?;
        Self::archive(label, Box::new(BufReader::new(file)))
    }

    fn archive(label: String, stream: Box<dyn Stream>) -> Result<Self> {
        let mut zip = ZipArchive::new(stream)
            .with_context(|| format!("{label} is not a JAR, or it is cut short"))?;
        ensure!(
            zip.len() <= MOST_ENTRIES,
            "{label} has {} entries, and the limit is {MOST_ENTRIES}",
            zip.len()
        );
        let mut indices = HashMap::with_capacity(zip.len());
        for index in 0..zip.len() {
            let mut name = zip.name_for_index(index).unwrap_or_default().to_owned();
            // Java reads names as UTF-8, whatever the entry's flags say.
            if !name.is_ascii() {
                let entry = zip.by_index_raw(index);
                let entry = entry.with_context(|| format!("cannot read {name} in {label}"))?;
                name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            }
            indices.insert(name, index);
        }
        let reader = Mutex::new(ArchiveReader { zip, inflated: 0 });
        Ok(Self { label, store: Store::Archive { indices, reader } })
    }

    /// Opens an archive that is one of the entries.
    pub(crate) fn nested(&self, name: &str) -> Result<Self> {
        let bytes = self.read_at_most(name, LARGEST_NESTED_ARCHIVE)?.unwrap_or_default();
        Self::archive(format!("{name} in {}", self.label), Box::new(Cursor::new(bytes)))
    }

    /// How messages name it.
    pub fn label(&self) -> &str {
        &self.label
    }

    pub(crate) fn is_folder(&self) -> bool {
        matches!(self.store, Store::Folder(_))
    }

    /// The names of all files, sorted.
    pub fn names(&self) -> Result<Vec<String>> {
        let mut names = match &self.store {
            Store::Archive { indices, .. } => indices.keys().cloned().collect(),
            Store::Folder(folder) => {
                list_folder(folder).with_context(|| format!("cannot list {}", self.label))?
            }
        };
        names.sort_unstable();
        Ok(names)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.read_at_most(name, LARGEST_ENTRY)
    }

    fn read_at_most(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        let bytes = match &self.store {
            Store::Folder(folder) => {
                let path = Some(folder.join(name)).filter(|path| path.is_file());
                path.map(|path| read_sized(File::open(&path)?, path.metadata()?.len(), limit))
            }
            Store::Archive { indices, reader } => (indices.get(name))
                .map(|&index| reader.lock().expect("no reader panics").read(index, limit)),
        };
        bytes.transpose().with_context(|| format!("cannot read {name} in {}", self.label))
    }
}

impl ArchiveReader {
    fn read(&mut self, index: usize, limit: u64) -> Result<Vec<u8>> {
        let entry = self.zip.by_index(index)?;
        let size = entry.size();
        self.inflated += size.min(limit);
        ensure!(
            self.inflated <= MOST_INFLATED,
            "the archive inflates past the limit of {} MiB",
            MOST_INFLATED / MIB
        );
        read_sized(entry, size, limit)
    }
}

fn read_sized(source: impl Read, size: u64, limit: u64) -> Result<Vec<u8>> {
    ensure!(size <= limit, "it has {size} bytes, and the limit is {} MiB", limit / MIB);
    let mut bytes = Vec::with_capacity(size as usize + 1);
    source.take(size + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 == size, "it does not have the {size} bytes that it claims");
    Ok(bytes)
}

fn list_folder(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(folder)?.to_string_lossy();
            names.push(name.replace(std::path::MAIN_SEPARATOR, "/"));
            ensure!(names.len() <= MOST_ENTRIES, "it is past the limit of {MOST_ENTRIES} files");
        }
    }
    Ok(names)
}
