//! Tells files apart by Java's keys for them.

use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io;
use std::path::Path;

unsafe extern "C" {
    #[link_name = "jvm:runtime:FileKeys.of"]
    fn key_of(name: *const u8, length: usize, buffer: *mut u8, capacity: usize) -> isize;
}

#[derive(Debug)]
pub struct Handle {
    /// While it is open, no other file can get its key.
    file: File,
    key: Vec<u8>,
}

impl Eq for Handle {}

impl PartialEq for Handle {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

impl Handle {
    pub fn from_path<P: AsRef<Path>>(path: P) -> io::Result<Self> {
        let file = File::open(&path)?;
        let name = path.as_ref().as_os_str().as_encoded_bytes();
        let key = receive(|to, room| unsafe { key_of(name.as_ptr(), name.len(), to, room) });
        Ok(Self { file, key: key.ok_or(io::ErrorKind::NotFound)? })
    }

    pub fn from_file(_: File) -> io::Result<Self> {
        needs_a_path()
    }

    pub fn stdin() -> io::Result<Self> {
        needs_a_path()
    }

    pub fn stdout() -> io::Result<Self> {
        needs_a_path()
    }

    pub fn stderr() -> io::Result<Self> {
        needs_a_path()
    }

    pub fn as_file(&self) -> &File {
        &self.file
    }

    pub fn as_file_mut(&mut self) -> &mut File {
        &mut self.file
    }
}

fn needs_a_path() -> io::Result<Handle> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "the JVM can compare files only by their paths"))
}
