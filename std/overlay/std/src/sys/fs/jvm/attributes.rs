//! Metadata, permissions and times.

use crate::io;
use crate::path::Path;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::name_of;
use crate::sys::time::SystemTime;

runtime_calls!("FileFacts" {
    "static" "ofName" => fn facts_of(name: Bytes, follows: Boolean) -> Data;
    "static" "setMode" => fn set_mode(name: Bytes, mode: Int) -> Void;
    "static" "setTimes" => fn set_both_times(
        name: Bytes, follows: Boolean, modified: Long, its_nanos: Long, accessed: Long, nanos: Long
    ) -> Void;
});

const WRITABLE: i32 = 0o222;

#[derive(Clone)]
pub struct FileAttr {
    kind: FileType,
    mode: i32,
    size: u64,
    /// Modified, accessed and created.
    times: [SystemTime; 3],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum FileType {
    File,
    Folder,
    Link,
    Other,
}

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct FilePermissions {
    mode: i32,
}

#[derive(Copy, Clone, Debug, Default)]
pub struct FileTimes {
    modified: Option<SystemTime>,
    accessed: Option<SystemTime>,
}

impl FileAttr {
    /// Reads what `FileFacts.encode` wrote.
    pub(super) fn decode(bytes: Vec<u8>) -> Self {
        let word = |index: usize| i64::from_le_bytes(bytes.as_chunks().0[index]);
        let kinds = [FileType::File, FileType::Folder, FileType::Link, FileType::Other];
        let times = [3, 5, 7].map(|at| SystemTime::from_unix(word(at), word(at + 1) as u32));
        Self { kind: kinds[word(0) as usize], mode: word(1) as i32, size: word(2) as u64, times }
    }

    pub fn size(&self) -> u64 {
        self.size
    }

    pub fn perm(&self) -> FilePermissions {
        FilePermissions { mode: self.mode }
    }

    pub fn file_type(&self) -> FileType {
        self.kind
    }

    pub fn modified(&self) -> io::Result<SystemTime> {
        Ok(self.times[0])
    }

    pub fn accessed(&self) -> io::Result<SystemTime> {
        Ok(self.times[1])
    }

    pub fn created(&self) -> io::Result<SystemTime> {
        Ok(self.times[2])
    }
}

impl FileType {
    pub fn is_dir(&self) -> bool {
        *self == Self::Folder
    }

    pub fn is_file(&self) -> bool {
        *self == Self::File
    }

    pub fn is_symlink(&self) -> bool {
        *self == Self::Link
    }
}

impl FilePermissions {
    pub fn readonly(&self) -> bool {
        self.mode & WRITABLE == 0
    }

    pub fn set_readonly(&mut self, readonly: bool) {
        self.mode = if readonly { self.mode & !WRITABLE } else { self.mode | WRITABLE };
    }
}

impl FileTimes {
    pub fn set_accessed(&mut self, time: SystemTime) {
        self.accessed = Some(time);
    }

    pub fn set_modified(&mut self, time: SystemTime) {
        self.modified = Some(time);
    }

    fn apply(self, path: &Path, follows: bool) -> io::Result<()> {
        let [modified, accessed] = [self.modified, self.accessed].map(|time| {
            time.map(SystemTime::to_unix)
                .map_or((0, -1), |(seconds, nanos)| (seconds, nanos.into()))
        });
        set_both_times(name_of(path)?, follows, modified.0, modified.1, accessed.0, accessed.1)
    }
}

pub fn stat(path: &Path) -> io::Result<FileAttr> {
    facts_of(name_of(path)?, true).map(FileAttr::decode)
}

pub fn lstat(path: &Path) -> io::Result<FileAttr> {
    facts_of(name_of(path)?, false).map(FileAttr::decode)
}

pub fn set_perm(path: &Path, permissions: FilePermissions) -> io::Result<()> {
    set_mode(name_of(path)?, permissions.mode)
}

pub fn set_times(path: &Path, times: FileTimes) -> io::Result<()> {
    times.apply(path, true)
}

pub fn set_times_nofollow(path: &Path, times: FileTimes) -> io::Result<()> {
    times.apply(path, false)
}
