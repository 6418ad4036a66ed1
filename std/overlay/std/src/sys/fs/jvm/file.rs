//! Open files.

use libc::{O_APPEND, O_CREAT, O_EXCL, O_RDWR, O_TRUNC, O_WRONLY};

use super::{FileAttr, FilePermissions, FileTimes};
use crate::fs::TryLockError;
use crate::io::{self, SeekFrom};
use crate::ops::Deref;
use crate::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, IntoRawFd, RawFd};
use crate::path::Path;
use crate::sys::fd::{FileDesc, holds_descriptor};
use crate::sys::fs::common::NOT_FILE_ERROR;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::{name_of, path_of};
use crate::sys::{AsInner, AsInnerMut, FromInner, IntoInner};
use crate::{fmt, fs};

runtime_calls!("OpenFile" {
    "open" => pub fn open_descriptor(name: Bytes, flags: Int, mode: Int) -> Int;
    "seek" => fn seek(descriptor: Int, origin: Int, offset: Long) -> Long;
    "resize" => fn resize(descriptor: Int, size: Long) -> Void;
    "sync" => fn sync(descriptor: Int, with_attributes: Boolean) -> Void;
    "facts" => fn facts(descriptor: Int) -> Data;
    "currentName" => pub fn current_name(descriptor: Int) -> Data;
});

runtime_calls!("FileLocks" {
    "lock" => fn lock(descriptor: Int, is_shared: Boolean, waits: Boolean) -> Boolean;
    "unlock" => fn unlock(descriptor: Int) -> Void;
});

/// Each call into Java costs more than a system call does.
const COPY_BUFFER_SIZE: usize = 1 << 16;

#[derive(Clone, Debug)]
pub struct OpenOptions {
    read: bool,
    write: bool,
    append: bool,
    truncate: bool,
    create: bool,
    create_new: bool,
    mode: i32,
    custom_flags: i32,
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
        Self { read, write, append, truncate, create, create_new, mode: 0o666, custom_flags: 0 }
    }

    setters!(read write append truncate create create_new);

    pub fn mode(&mut self, mode: u32) {
        self.mode = mode as i32;
    }

    pub fn custom_flags(&mut self, flags: i32) {
        self.custom_flags = flags & !0o3;
    }

    /// Linux's flags. It refuses what std refuses on Linux.
    fn flags(&self) -> io::Result<i32> {
        let Self { read, write, append, truncate, create, create_new, .. } = *self;
        let refuse = |reason: &str| Err(io::Error::new(io::ErrorKind::InvalidInput, reason));
        let is_changing = truncate || create || create_new;
        if is_changing && !write && !append || append && truncate && !create_new {
            return refuse("creating or truncating a file requires write or append access");
        }
        if !read && !write && !append {
            return refuse("must specify at least one of read, write, or append access");
        }
        let flags = [
            (write || append, if read { O_RDWR } else { O_WRONLY }),
            (append, O_APPEND),
            (truncate && !create_new, O_TRUNC),
            (create || create_new, O_CREAT),
            (create_new, O_EXCL),
        ];
        let flags = flags.into_iter().filter_map(|(is_set, flag)| is_set.then_some(flag));
        Ok(flags.sum::<i32>() | self.custom_flags)
    }
}

/// The copy is never more open to others than the original is.
pub fn copy(from: &Path, to: &Path) -> io::Result<u64> {
    let original = fs::File::open(from)?;
    let facts = original.metadata()?;
    if !facts.is_file() {
        return Err(NOT_FILE_ERROR);
    }
    let mut options = fs::OpenOptions::new();
    options.as_inner_mut().mode = facts.as_inner().perm().mode;
    let mut copy = options.write(true).create(true).truncate(true).open(to)?;
    let present = copy.metadata()?;
    if present.is_file() && present.permissions() != facts.permissions() {
        copy.set_permissions(facts.permissions())?;
    }
    io::copy(&mut io::BufReader::with_capacity(COPY_BUFFER_SIZE, original), &mut copy)
}

pub struct File(pub FileDesc);

holds_descriptor!(File(FileDesc));

impl Deref for File {
    type Target = FileDesc;

    fn deref(&self) -> &FileDesc {
        &self.0
    }
}

impl File {
    pub fn open(path: &Path, options: &OpenOptions) -> io::Result<Self> {
        Ok(Self(FileDesc::new(open_descriptor(name_of(path)?, options.flags()?, options.mode)?)))
    }

    pub fn file_attr(&self) -> io::Result<FileAttr> {
        facts(self.0.number()).map(FileAttr::decode)
    }

    pub fn fsync(&self) -> io::Result<()> {
        sync(self.0.number(), true)
    }

    pub fn datasync(&self) -> io::Result<()> {
        sync(self.0.number(), false)
    }

    pub fn lock(&self) -> io::Result<()> {
        lock(self.0.number(), false, true).map(drop)
    }

    pub fn lock_shared(&self) -> io::Result<()> {
        lock(self.0.number(), true, true).map(drop)
    }

    pub fn try_lock(&self) -> Result<(), TryLockError> {
        self.lock_at_once(false)
    }

    pub fn try_lock_shared(&self) -> Result<(), TryLockError> {
        self.lock_at_once(true)
    }

    fn lock_at_once(&self, is_shared: bool) -> Result<(), TryLockError> {
        let is_locked = lock(self.0.number(), is_shared, false).map_err(TryLockError::Error)?;
        if is_locked { Ok(()) } else { Err(TryLockError::WouldBlock) }
    }

    pub fn unlock(&self) -> io::Result<()> {
        unlock(self.0.number())
    }

    pub fn truncate(&self, size: u64) -> io::Result<()> {
        resize(self.0.number(), size as i64)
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
        Ok(seek(self.0.number(), origin, offset)? as u64)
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
        permissions.apply_to_open(self.0.number())
    }

    pub fn set_times(&self, times: FileTimes) -> io::Result<()> {
        times.apply_to_open(self.0.number())
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match current_name(self.0.number()).map(path_of) {
            Ok(path) => f.debug_struct("File").field("path", &path).finish(),
            Err(_) => f.debug_struct("File").finish_non_exhaustive(),
        }
    }
}
