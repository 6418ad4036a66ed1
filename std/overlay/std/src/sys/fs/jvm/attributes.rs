//! Metadata, permissions and times.

use crate::path::Path;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::name_of;
use crate::sys::time::SystemTime;
use crate::sys::{AsInner, FromInner};
use crate::{io, mem};

runtime_calls!("FileFacts" {
    "ofName" => fn facts_of(name: Bytes, follows: Boolean) -> Data;
});

runtime_calls!("FileChanges" {
    "setMode" => pub fn set_mode(name: Bytes, mode: Int) -> Void;
    "setModeOfOpen" => pub fn set_mode_of_open(descriptor: Int, mode: Int) -> Void;
    "setOwner" => fn set_owner(name: Bytes, follows: Boolean, user: Int, group: Int) -> Void;
    "setTimes" => fn set_both_times(
        name: Bytes, follows: Boolean, modified: Long, its_nanos: Long, accessed: Long, nanos: Long
    ) -> Void;
    "setTimesOfOpen" => fn set_times_of_open(
        descriptor: Int, modified: Long, its_nanos: Long, accessed: Long, nanos: Long
    ) -> Void;
});

const TYPE: i32 = 0o170000;
const WRITABLE: i32 = 0o222;

const UNKNOWN_TIME: io::Error =
    io::const_error!(io::ErrorKind::Unsupported, "the JVM cannot tell this time of the file");

#[derive(Clone)]
pub struct FileAttr {
    stat: libc::stat,
    /// Accessed, modified, changed and created.
    times: [Option<SystemTime>; 4],
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct FileType(i32);

#[derive(Clone, PartialEq, Eq, Debug)]
pub struct FilePermissions {
    pub(super) mode: i32,
}

#[derive(Copy, Clone, Debug, Default)]
pub struct FileTimes {
    modified: Option<SystemTime>,
    accessed: Option<SystemTime>,
}

impl FileAttr {
    /// Reads what `FileFacts.encode` wrote.
    pub(super) fn decode(bytes: Vec<u8>) -> Self {
        const TIMES: usize = mem::offset_of!(libc::stat, st_atime) / 8;
        let mut words = [0; size_of::<libc::stat>() / 8];
        words
            .iter_mut()
            .zip(bytes.as_chunks().0)
            .for_each(|(to, it)| *to = i64::from_le_bytes(*it));
        let times = [0, 2, 4, 6].map(|index| {
            let (seconds, nanos) = (words[TIMES + index], &mut words[TIMES + index + 1]);
            let known = mem::replace(nanos, (*nanos).max(0)).try_into().ok()?;
            Some(SystemTime::from_unix(seconds, known))
        });
        // SAFETY: any bytes are one.
        Self { stat: unsafe { mem::transmute(words) }, times }
    }

    pub fn size(&self) -> u64 {
        self.stat.st_size as u64
    }

    pub fn perm(&self) -> FilePermissions {
        FilePermissions { mode: self.stat.st_mode as i32 }
    }

    pub fn file_type(&self) -> FileType {
        FileType(self.stat.st_mode as i32 & TYPE)
    }

    pub fn accessed(&self) -> io::Result<SystemTime> {
        self.times[0].ok_or(UNKNOWN_TIME)
    }

    pub fn modified(&self) -> io::Result<SystemTime> {
        self.times[1].ok_or(UNKNOWN_TIME)
    }

    pub fn created(&self) -> io::Result<SystemTime> {
        self.times[3].ok_or(UNKNOWN_TIME)
    }
}

impl AsInner<libc::stat> for FileAttr {
    fn as_inner(&self) -> &libc::stat {
        &self.stat
    }
}

impl FileType {
    pub fn is(&self, kind: u32) -> bool {
        self.0 == kind as i32
    }

    pub fn is_dir(&self) -> bool {
        self.is(libc::S_IFDIR)
    }

    pub fn is_file(&self) -> bool {
        self.is(libc::S_IFREG)
    }

    pub fn is_symlink(&self) -> bool {
        self.is(libc::S_IFLNK)
    }
}

impl FromInner<u32> for FilePermissions {
    fn from_inner(mode: u32) -> Self {
        Self { mode: mode as i32 }
    }
}

impl FilePermissions {
    pub fn mode(&self) -> u32 {
        self.mode as u32
    }

    pub fn readonly(&self) -> bool {
        self.mode & WRITABLE == 0
    }

    pub fn set_readonly(&mut self, readonly: bool) {
        self.mode = if readonly { self.mode & !WRITABLE } else { self.mode | WRITABLE };
    }

    pub(super) fn apply_to_open(self, descriptor: i32) -> io::Result<()> {
        set_mode_of_open(descriptor, self.mode)
    }
}

impl FileTimes {
    pub fn set_accessed(&mut self, time: SystemTime) {
        self.accessed = Some(time);
    }

    pub fn set_modified(&mut self, time: SystemTime) {
        self.modified = Some(time);
    }

    /// Seconds and nanoseconds, which are -1 to leave a time as it is.
    fn encode(self) -> [(i64, i64); 2] {
        [self.modified, self.accessed].map(|time| {
            time.map(SystemTime::to_unix)
                .map_or((0, -1), |(seconds, nanos)| (seconds, nanos.into()))
        })
    }

    fn apply(self, path: &Path, follows: bool) -> io::Result<()> {
        let [modified, accessed] = self.encode();
        set_both_times(name_of(path)?, follows, modified.0, modified.1, accessed.0, accessed.1)
    }

    pub(super) fn apply_to_open(self, descriptor: i32) -> io::Result<()> {
        let [modified, accessed] = self.encode();
        set_times_of_open(descriptor, modified.0, modified.1, accessed.0, accessed.1)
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

pub fn chown(path: &Path, user: u32, group: u32) -> io::Result<()> {
    set_owner(name_of(path)?, true, user as i32, group as i32)
}

pub fn lchown(path: &Path, user: u32, group: u32) -> io::Result<()> {
    set_owner(name_of(path)?, false, user as i32, group as i32)
}

pub fn fchown(descriptor: i32, user: u32, group: u32) -> io::Result<()> {
    set_owner(&super::current_name(descriptor)?, true, user as i32, group as i32)
}
