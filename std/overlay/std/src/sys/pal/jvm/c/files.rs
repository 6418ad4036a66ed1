//! Files: opening them, and what is known of them.

use libc::{AT_FDCWD, AT_SYMLINK_NOFOLLOW, EINVAL};

use super::errors::settle_to_code;
use super::{argument, borrowed, c_functions, fail, system_calls, text};
use crate::ffi::c_char;
use crate::path::{Path, PathBuf};
use crate::sys::AsInner;
use crate::sys::fs::jvm::{self as fs, FileTimes};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::{name_of, path_of};
use crate::sys::time::SystemTime;
use crate::{io, ptr};

runtime_calls!("PosixFiles" {
    "access" => fn check_access(name: Bytes, wanted: Int) -> Void;
    "space" => fn space(name: Bytes, kind: Int) -> Long;
});

pub type Name = *const c_char;

/// Java has no calls that start from an open folder, so this goes by the folder's present name.
pub unsafe fn at(folder: i32, name: Name) -> io::Result<PathBuf> {
    let name = Path::new(text(name));
    if folder == AT_FDCWD || name.is_absolute() || name.as_os_str().is_empty() {
        return Ok(name.to_owned());
    }
    Ok(path_of(fs::current_name(folder)?).join(name))
}

unsafe fn open_with(
    folder: i32,
    name: Name,
    flags: i32,
    mode: impl FnOnce() -> i32,
) -> io::Result<i32> {
    let mode = if flags & libc::O_CREAT != 0 { mode() } else { 0 };
    fs::open_descriptor(name_of(&at(folder, name)?)?, flags, mode)
}

fn times_of(given: Option<&[libc::timespec; 2]>) -> io::Result<FileTimes> {
    let mut times = FileTimes::default();
    for (index, set) in [FileTimes::set_accessed, FileTimes::set_modified].into_iter().enumerate() {
        match given.map_or((0, libc::UTIME_NOW), |it| (it[index].tv_sec, it[index].tv_nsec)) {
            (_, libc::UTIME_OMIT) => {}
            (_, libc::UTIME_NOW) => set(&mut times, SystemTime::now()),
            (seconds, nanos @ 0..1_000_000_000) => {
                set(&mut times, SystemTime::from_unix(seconds, nanos as u32))
            }
            _ => return fail(EINVAL),
        }
    }
    Ok(times)
}

/// Java tells of neither inodes nor flags.
unsafe fn describe_disk(name: &[u8], result: *mut libc::statvfs) -> io::Result<()> {
    const BLOCK: u64 = 4096;
    let [all, free, usable] = [0, 1, 2].map(|kind| space(name, kind).map(|it| it as u64 / BLOCK));
    result.write_bytes(0, 1);
    let result = &mut *result;
    (result.f_bsize, result.f_frsize, result.f_namemax) = (BLOCK, BLOCK, 255);
    (result.f_blocks, result.f_bfree, result.f_bavail) = (all?, free?, usable?);
    Ok(())
}

system_calls! {
    fn open(name: Name, flags: i32, rest: ...) -> i32 {
        open_with(AT_FDCWD, name, flags, || argument(&rest, 0))
    }

    fn openat(folder: i32, name: Name, flags: i32, rest: ...) -> i32 {
        open_with(folder, name, flags, || argument(&rest, 0))
    }

    fn creat(name: Name, mode: i32) -> i32 {
        open_with(AT_FDCWD, name, libc::O_CREAT | libc::O_WRONLY | libc::O_TRUNC, || mode)
    }

    fn ftruncate(descriptor: i32, size: u64) {
        borrowed(descriptor)?.truncate(size)
    }

    fn truncate(name: Name, size: u64) {
        crate::fs::File::options().write(true).open(text(name))?.set_len(size)
    }

    fn fsync(descriptor: i32) {
        borrowed(descriptor)?.fsync()
    }

    fn fdatasync(descriptor: i32) {
        borrowed(descriptor)?.datasync()
    }

    fn fstat(descriptor: i32, result: *mut libc::stat) {
        Ok(result.write(*borrowed(descriptor)?.file_attr()?.as_inner()))
    }

    fn fstatat(folder: i32, name: Name, result: *mut libc::stat, flags: i32) {
        let facts = match flags {
            _ if flags & libc::AT_EMPTY_PATH != 0 && *name == 0 => borrowed(folder)?.file_attr(),
            _ if flags & AT_SYMLINK_NOFOLLOW != 0 => fs::lstat(&at(folder, name)?),
            _ => fs::stat(&at(folder, name)?),
        };
        Ok(result.write(*facts?.as_inner()))
    }

    fn faccessat(folder: i32, name: Name, wanted: i32, _flags: i32) {
        check_access(name_of(&at(folder, name)?)?, wanted)
    }

    fn fchmod(descriptor: i32, mode: i32) {
        fs::set_mode_of_open(descriptor, mode)
    }

    fn fchmodat(folder: i32, name: Name, mode: i32, flags: i32) {
        let path = at(folder, name)?;
        if flags != 0 && path.is_symlink() {
            fail(libc::ENOTSUP)
        } else {
            fs::set_mode(name_of(&path)?, mode)
        }
    }

    fn fchown(descriptor: i32, user: u32, group: u32) {
        fs::fchown(descriptor, user, group)
    }

    fn fchownat(folder: i32, name: Name, user: u32, group: u32, flags: i32) {
        let change = if flags & AT_SYMLINK_NOFOLLOW != 0 { fs::lchown } else { fs::chown };
        change(&at(folder, name)?, user, group)
    }

    fn futimens(descriptor: i32, times: Option<&[libc::timespec; 2]>) {
        borrowed(descriptor)?.set_times(times_of(times)?)
    }

    fn utimensat(folder: i32, name: Name, times: Option<&[libc::timespec; 2]>, flags: i32) {
        let change =
            if flags & AT_SYMLINK_NOFOLLOW != 0 { fs::set_times_nofollow } else { fs::set_times };
        if name.is_null() {
            borrowed(folder)?.set_times(times_of(times)?)
        } else {
            change(&at(folder, name)?, times_of(times)?)
        }
    }

    fn statvfs(name: Name, result: *mut libc::statvfs) {
        describe_disk(text(name).as_encoded_bytes(), result)
    }

    fn fstatvfs(descriptor: i32, result: *mut libc::statvfs) {
        describe_disk(&fs::current_name(descriptor)?, result)
    }
}

/// Each does what another does, from the current folder or with fixed flags.
pub macro shorthands($($name:ident($($parameter:ident: $ty:ty),*) = $call:expr;)*) {
    c_functions! { $(fn $name($($parameter: $ty),*) -> i32 { $call })* }
}

unsafe fn set_micros(
    folder: i32,
    name: Name,
    times: Option<&[libc::timeval; 2]>,
    flags: i32,
) -> i32 {
    let precise = |it: libc::timeval| libc::timespec {
        tv_sec: it.tv_sec,
        tv_nsec: it.tv_usec.saturating_mul(1000),
    };
    utimensat(folder, name, times.map(|it| it.map(precise)).as_ref(), flags)
}

shorthands! {
    stat(name: Name, result: *mut libc::stat) = fstatat(AT_FDCWD, name, result, 0);
    lstat(name: Name, result: *mut libc::stat) =
        fstatat(AT_FDCWD, name, result, AT_SYMLINK_NOFOLLOW);
    access(name: Name, wanted: i32) = faccessat(AT_FDCWD, name, wanted, 0);
    chmod(name: Name, mode: i32) = fchmodat(AT_FDCWD, name, mode, 0);
    chown(name: Name, user: u32, group: u32) = fchownat(AT_FDCWD, name, user, group, 0);
    lchown(name: Name, user: u32, group: u32) =
        fchownat(AT_FDCWD, name, user, group, AT_SYMLINK_NOFOLLOW);
    utimes(name: Name, times: Option<&[libc::timeval; 2]>) = set_micros(AT_FDCWD, name, times, 0);
    lutimes(name: Name, times: Option<&[libc::timeval; 2]>) =
        set_micros(AT_FDCWD, name, times, AT_SYMLINK_NOFOLLOW);
    futimes(descriptor: i32, times: Option<&[libc::timeval; 2]>) =
        set_micros(descriptor, ptr::null(), times, 0);
}

c_functions! {
    /// It is only advice.
    fn posix_fadvise(_: i32, _: i64, _: i64, _: i32) -> i32 {
        0
    }

    /// Zeros take the room past the file's end. A hole before it stays one.
    fn posix_fallocate(descriptor: i32, offset: i64, length: i64) -> i32 {
        settle_to_code(|| {
            let end = offset.checked_add(length).filter(|_| offset >= 0 && length > 0);
            let (Some(end), file) = (end, borrowed(descriptor)?) else { return fail(EINVAL) };
            let (mut position, zeros) =
                (file.file_attr()?.size().max(offset as u64), vec![0; 1 << 16]);
            while let left @ 1.. = (end as u64).saturating_sub(position) {
                position +=
                    file.write_at(&zeros[..zeros.len().min(left as usize)], position)? as u64;
            }
            Ok(())
        })
    }
}
