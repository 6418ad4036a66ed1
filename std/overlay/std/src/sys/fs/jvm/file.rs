//! Open files.

use super::{FileAttr, FilePermissions, FileTimes, set_perm, set_times};
use crate::fs::TryLockError;
use crate::io::{self, SeekFrom};
use crate::path::{Path, PathBuf};
use crate::sys::AsInnerMut;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::endpoint::{Endpoint, stream_methods};
use crate::sys::pal::os::{name_of, path_of};
use crate::{fmt, fs};

runtime_calls!("OpenFile" {
    "static" "open" => fn open(name: Bytes, flags: Int, mode: Int) -> Object;
    "virtual" "seek" => fn seek[this](origin: Int, offset: Long) -> Long;
    "virtual" "resize" => fn resize[this](size: Long) -> Void;
    "virtual" "sync" => fn sync[this](with_attributes: Boolean) -> Void;
    "virtual" "facts" => fn facts[this]() -> Data;
    "virtual" "currentName" => fn current_name[this]() -> Data;
});

runtime_calls!("FileLocks" {
    "static" "lock" => fn lock(file: Handle, is_shared: Boolean, waits: Boolean) -> Boolean;
    "static" "unlock" => fn unlock(file: Handle) -> Void;
});

#[derive(Clone, Debug)]
pub struct OpenOptions {
    read: bool,
    write: bool,
    append: bool,
    truncate: bool,
    create: bool,
    create_new: bool,
    mode: i32,
}

macro_rules! setters {
    ($($flag:ident)*) => {$(
        pub fn $flag(&mut self, value: bool) {
            self.$flag = value;
        }
    )*};
}

impl OpenOptions {
    pub fn new() -> Self {
        let [read, write, append, truncate, create, create_new] = [false; 6];
        Self { read, write, append, truncate, create, create_new, mode: 0o666 }
    }

    setters!(read write append truncate create create_new);

    /// The bits that `OpenFile.open` takes. It refuses what std refuses on Linux.
    fn flags(&self) -> io::Result<i32> {
        let Self { read, write, append, truncate, create, create_new, mode: _ } = *self;
        let refuse = |reason: &str| Err(io::Error::new(io::ErrorKind::InvalidInput, reason));
        let is_changing = truncate || create || create_new;
        if is_changing && !write && !append || append && truncate && !create_new {
            return refuse("creating or truncating a file requires write or append access");
        }
        if !read && !write && !append {
            return refuse("must specify at least one of read, write, or append access");
        }
        let flags = [read, write, append, truncate, create, create_new];
        Ok(flags.into_iter().zip(0..).map(|(flag, bit)| i32::from(flag) << bit).sum())
    }
}

/// For the port of tempfile, whose files only their owner may read.
#[unsafe(no_mangle)]
pub fn __ironjar_keepPrivate(options: &mut fs::OpenOptions) {
    options.as_inner_mut().mode = 0o600;
}

pub struct File(pub Endpoint);

stream_methods!(File);

impl File {
    pub fn open(path: &Path, options: &OpenOptions) -> io::Result<Self> {
        Ok(Self(Endpoint(open(name_of(path)?, options.flags()?, options.mode)?)))
    }

    pub fn file_attr(&self) -> io::Result<FileAttr> {
        facts(self.0.handle()).map(FileAttr::decode)
    }

    pub fn fsync(&self) -> io::Result<()> {
        sync(self.0.handle(), true)
    }

    pub fn datasync(&self) -> io::Result<()> {
        sync(self.0.handle(), false)
    }

    pub fn lock(&self) -> io::Result<()> {
        lock(self.0.handle(), false, true).map(drop)
    }

    pub fn lock_shared(&self) -> io::Result<()> {
        lock(self.0.handle(), true, true).map(drop)
    }

    pub fn try_lock(&self) -> Result<(), TryLockError> {
        self.lock_at_once(false)
    }

    pub fn try_lock_shared(&self) -> Result<(), TryLockError> {
        self.lock_at_once(true)
    }

    fn lock_at_once(&self, is_shared: bool) -> Result<(), TryLockError> {
        let is_locked = lock(self.0.handle(), is_shared, false).map_err(TryLockError::Error)?;
        if is_locked { Ok(()) } else { Err(TryLockError::WouldBlock) }
    }

    pub fn unlock(&self) -> io::Result<()> {
        unlock(self.0.handle())
    }

    pub fn truncate(&self, size: u64) -> io::Result<()> {
        resize(self.0.handle(), size as i64)
    }

    pub fn flush(&self) -> io::Result<()> {
        Ok(())
    }

    pub fn seek(&self, target: SeekFrom) -> io::Result<u64> {
        let (origin, offset) = match target {
            SeekFrom::Start(offset) => (0, offset as i64),
            SeekFrom::Current(offset) => (1, offset),
            SeekFrom::End(offset) => (2, offset),
        };
        Ok(seek(self.0.handle(), origin, offset)? as u64)
    }

    /// Seeking tells it at less cost.
    pub fn size(&self) -> Option<io::Result<u64>> {
        None
    }

    pub fn tell(&self) -> io::Result<u64> {
        self.seek(SeekFrom::Current(0))
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        self.0.duplicate().map(Self)
    }

    pub fn set_permissions(&self, permissions: FilePermissions) -> io::Result<()> {
        set_perm(&self.path()?, permissions)
    }

    pub fn set_times(&self, times: FileTimes) -> io::Result<()> {
        set_times(&self.path()?, times)
    }

    /// Fails once the file has been moved or removed.
    fn path(&self) -> io::Result<PathBuf> {
        current_name(self.0.handle()).map(path_of)
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.path() {
            Ok(path) => f.debug_struct("File").field("path", &path).finish(),
            Err(_) => f.debug_struct("File").finish_non_exhaustive(),
        }
    }
}
