//! Folders and their entries.

use super::{FileAttr, FileType, lstat};
use crate::ffi::{OsStr, OsString};
use crate::path::{Path, PathBuf};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::{name_of, path_of};
use crate::sys::pal::reply::items;
use crate::sys::{AsInner, unsupported};
use crate::{fmt, io, vec};

runtime_calls!("Folders" {
    "list" => fn list(name: Bytes) -> Data;
    "create" => pub fn create_folder(name: Bytes, mode: Int) -> Void;
    "remove" => fn remove(name: Bytes, is_folder: Boolean) -> Void;
    "rename" => fn move_entry(from: Bytes, to: Bytes) -> Void;
    "link" => fn make_link(original: Bytes, link: Bytes, is_symbolic: Boolean) -> Void;
    "readLink" => fn read_link(name: Bytes) -> Data;
    "canonical" => fn canonical(name: Bytes) -> Data;
});

runtime_calls!("TreeRemoval" {
    "remove" => fn remove_tree(name: Bytes) -> Void;
});

pub struct ReadDir {
    folder: PathBuf,
    names: vec::IntoIter<OsString>,
}

pub struct DirEntry(PathBuf);

#[derive(Debug)]
pub struct DirBuilder {
    mode: u32,
}

impl Iterator for ReadDir {
    type Item = io::Result<DirEntry>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(Ok(DirEntry(self.folder.join(self.names.next()?))))
    }
}

impl fmt::Debug for ReadDir {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.folder.fmt(f)
    }
}

impl DirEntry {
    pub fn path(&self) -> PathBuf {
        self.0.clone()
    }

    pub fn file_name(&self) -> OsString {
        self.file_name_os_str().to_owned()
    }

    pub fn file_name_os_str(&self) -> &OsStr {
        self.0.file_name().unwrap_or_default()
    }

    /// Java lists only names, so this is 0 once the entry is gone.
    pub fn ino(&self) -> u64 {
        self.metadata().map_or(0, |it| it.as_inner().st_ino)
    }

    pub fn metadata(&self) -> io::Result<FileAttr> {
        lstat(&self.0)
    }

    pub fn file_type(&self) -> io::Result<FileType> {
        Ok(self.metadata()?.file_type())
    }
}

impl DirBuilder {
    pub fn new() -> Self {
        Self { mode: 0o777 }
    }

    pub fn set_mode(&mut self, mode: u32) {
        self.mode = mode;
    }

    pub fn mkdir(&self, path: &Path) -> io::Result<()> {
        create_folder(name_of(path)?, self.mode as i32)
    }
}

pub fn readdir(path: &Path) -> io::Result<ReadDir> {
    let names = Vec::from_iter(items(&list(name_of(path)?)?)).into_iter();
    Ok(ReadDir { folder: path.to_owned(), names })
}

pub fn unlink(path: &Path) -> io::Result<()> {
    remove(name_of(path)?, false)
}

pub fn rmdir(path: &Path) -> io::Result<()> {
    remove(name_of(path)?, true)
}

pub fn remove_dir_all(path: &Path) -> io::Result<()> {
    remove_tree(name_of(path)?)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    move_entry(name_of(from)?, name_of(to)?)
}

pub fn symlink(original: &Path, link: &Path) -> io::Result<()> {
    make_link(name_of(original)?, name_of(link)?, true)
}

pub fn link(original: &Path, link: &Path) -> io::Result<()> {
    make_link(name_of(original)?, name_of(link)?, false)
}

pub fn readlink(path: &Path) -> io::Result<PathBuf> {
    read_link(name_of(path)?).map(path_of)
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    canonical(name_of(path)?).map(path_of)
}

pub fn chroot(_: &Path) -> io::Result<()> {
    unsupported()
}

pub fn mkfifo(_: &Path, _: u32) -> io::Result<()> {
    unsupported()
}
