//! Linux's system calls on files, with the descriptors that std uses.

use super::{EINVAL, ENOSYS, ERRNO, bytes, c_functions, fail, memory, system_calls, text};
use crate::ffi::c_char;
use crate::io::{self, SeekFrom};
use crate::mem::ManuallyDrop;
use crate::path::Path;
use crate::sys::fs::jvm::{self as fs, File};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::{self, Descriptor};
use crate::sys::pal::os::name_of;
use crate::{env, ptr, sys};

runtime_calls!("PosixFiles" {
    "stat" => fn stat(name: Bytes, follows: Boolean) -> Data;
    "statOfOpen" => fn stat_of_open(descriptor: Int) -> Data;
    "access" => fn access(name: Bytes, wanted: Int) -> Void;
    "transferAt" => unsafe fn transfer_at(
        descriptor: Int, buffer: Address, length: Long, position: Long, writes: Boolean
    ) -> Long;
    "userId" => fn user_id() -> Long;
});

runtime_calls!("RangeLocks" {
    "set" => fn set_lock(descriptor: Int, kind: Int, start: Long, end: Long, waits: Boolean) -> Boolean;
    "obstacle" => fn obstacle(descriptor: Int, kind: Int, start: Long, end: Long) -> Int;
});

const ENOENT: i32 = 2;
const EAGAIN: i32 = 11;
const ENOTTY: i32 = 25;
const ERANGE: i32 = 34;
const ELOOP: i32 = 40;

/// The access, `O_CREAT`, `O_EXCL`, `O_TRUNC` and `O_APPEND`.
const PASSED_FLAGS: i64 = 0o3303;
/// `O_NOCTTY`, `O_LARGEFILE` and `O_CLOEXEC`, which always hold.
const IMPLIED_FLAGS: i64 = 0o2200400;
const O_NOFOLLOW: i64 = 0o100000;

const F_GETFD: i64 = 1;
const F_SETFD: i64 = 2;
const F_GETLK: i64 = 5;
const F_SETLKW: i64 = 7;
const F_UNLCK: i16 = 2;
const FD_CLOEXEC: i64 = 1;
const TIOCGWINSZ: i64 = 0x40087468;

/// C's `struct flock`.
#[repr(C)]
struct Range {
    kind: i16,
    origin: i16,
    start: i64,
    length: i64,
    process: i32,
}

unsafe fn path<'a>(name: i64) -> &'a Path {
    text(name as *const c_char).as_ref()
}

fn file(descriptor: i64) -> ManuallyDrop<File> {
    ManuallyDrop::new(File(Descriptor(descriptor as i32)))
}

unsafe fn parts<'a>(list: i64, count: i64) -> impl Iterator<Item = &'a mut [u8]> {
    (0..count as usize).map(move |index| {
        let [start, length] = (list as *const [i64; 2]).add(index).read();
        bytes(start, length)
    })
}

unsafe fn give(answer: &[u8], buffer: i64) -> i64 {
    bytes(buffer, answer.len() as i64).copy_from_slice(answer);
    0
}

fn lock(descriptor: i64, command: i64, range: &mut Range) -> io::Result<i64> {
    let origin = match range.origin {
        0 => 0,
        1 => file(descriptor).tell()?,
        2 => file(descriptor).file_attr()?.size(),
        _ => return fail(EINVAL),
    };
    let from = range.start.saturating_add_unsigned(origin);
    let to = if range.length == 0 { i64::MAX } else { from.saturating_add(range.length) };
    let (descriptor, kind, start, end) =
        (descriptor as i32, range.kind.into(), from.min(to), from.max(to));
    if start < 0 || start == end || !(0..=F_UNLCK).contains(&range.kind) {
        return fail(EINVAL);
    }
    if command == F_GETLK {
        // Java cannot tell whose it is, nor how far it reaches.
        (range.kind, range.process) = (obstacle(descriptor, kind, start, end)? as i16, -1);
        return Ok(0);
    }
    if set_lock(descriptor, kind, start, end, command == F_SETLKW)? { Ok(0) } else { fail(EAGAIN) }
}

system_calls! {
    "open"(name, flags, mode) {
        if flags & !(PASSED_FLAGS | IMPLIED_FLAGS | O_NOFOLLOW) != 0 {
            return fail(ENOSYS);
        }
        // Java checks by name, so a link that is swapped in meanwhile is followed.
        if flags & O_NOFOLLOW != 0 && path(name).is_symlink() {
            return fail(ELOOP);
        }
        Ok(fs::open_descriptor(name_of(path(name))?, (flags & PASSED_FLAGS) as i32, mode as i32)?.into())
    }
    "close"(descriptor) {
        descriptor::close_or_fail(descriptor as i32).map(|()| 0)
    }
    "read"(descriptor, start, length) {
        Ok(file(descriptor).read(bytes(start, length))? as i64)
    }
    "write"(descriptor, start, length) {
        Ok(file(descriptor).write(bytes(start, length))? as i64)
    }
    "readv"(descriptor, list, count) {
        let mut parts = Vec::from_iter(parts(list, count).map(io::IoSliceMut::new));
        Ok(file(descriptor).read_vectored(&mut parts)? as i64)
    }
    "writev"(descriptor, list, count) {
        let parts = Vec::from_iter(parts(list, count).map(|it| io::IoSlice::new(it)));
        Ok(file(descriptor).write_vectored(&parts)? as i64)
    }
    "_llseek"(descriptor, high, low, result, origin) {
        let offset = high << 32 | low & 0xffff_ffff;
        let targets = [SeekFrom::Start(offset as u64), SeekFrom::Current(offset), SeekFrom::End(offset)];
        let Some(&target) = targets.get(origin as usize) else { return fail(EINVAL) };
        *(result as *mut u64) = file(descriptor).seek(target)?;
        Ok(0)
    }
    "ftruncate"(descriptor, size) {
        file(descriptor).truncate(size as u64).map(|()| 0)
    }
    "fsync"(descriptor) {
        file(descriptor).fsync().map(|()| 0)
    }
    "fdatasync"(descriptor) {
        file(descriptor).datasync().map(|()| 0)
    }
    "fcntl"(descriptor, command, argument) {
        match command {
            F_GETLK..=F_SETLKW => lock(descriptor, command, &mut *(argument as *mut Range)),
            // No child inherits a descriptor.
            F_GETFD => Ok(FD_CLOEXEC),
            F_SETFD if argument & FD_CLOEXEC != 0 => Ok(0),
            _ => fail(ENOSYS),
        }
    }
    "ioctl"(descriptor, request, size) {
        if request != TIOCGWINSZ || !sys::io::is_terminal(&(descriptor as i32)) {
            return fail(ENOTTY);
        }
        // Zeros say that the size is not known.
        bytes(size, 8).fill(0);
        Ok(0)
    }
    "unlink"(name) {
        crate::fs::remove_file(path(name)).map(|()| 0)
    }
    "rmdir"(name) {
        crate::fs::remove_dir(path(name)).map(|()| 0)
    }
    "mkdir"(name, mode) {
        fs::create_folder(name_of(path(name))?, mode as i32).map(|()| 0)
    }
    "rename"(from, to) {
        crate::fs::rename(path(from), path(to)).map(|()| 0)
    }
    "pread64"(descriptor, start, length, position) {
        transfer_at(descriptor as i32, start as Address, length, position, false)
    }
    "pwrite64"(descriptor, start, length, position) {
        transfer_at(descriptor as i32, start as Address, length, position, true)
    }
    "stat"(name, result) {
        Ok(give(&stat(name_of(path(name))?, true)?, result))
    }
    "lstat"(name, result) {
        Ok(give(&stat(name_of(path(name))?, false)?, result))
    }
    "fstat"(descriptor, result) {
        Ok(give(&stat_of_open(descriptor as i32)?, result))
    }
    "access"(name, wanted) {
        access(name_of(path(name))?, wanted as i32).map(|()| 0)
    }
    "readlink"(name, buffer, room) {
        let target = crate::fs::read_link(path(name))?.into_os_string().into_encoded_bytes();
        let length = room.min(target.len() as i64);
        Ok(give(&target[..length as usize], buffer) + length)
    }
    "chmod"(name, mode) {
        fs::set_mode(name_of(path(name))?, mode as i32).map(|()| 0)
    }
    "fchmod"(descriptor, mode) {
        fs::set_mode_of_open(descriptor as i32, mode as i32).map(|()| 0)
    }
    "geteuid"() {
        user_id()
    }
}

/// Programs name these whether or not they come to use them.
macro cannot_work($($name:literal)*) {
    system_calls! { $($name() { fail(ENOSYS) })* }
}

cannot_work!("chown" "fchown" "mmap" "mremap" "munmap" "newfstatat" "utimensat" "futimesat" "utimes");

c_functions! {
    fn getcwd(mut buffer: *mut u8, room: usize) -> *mut u8 {
        let name = env::current_dir().map(|it| it.into_os_string().into_encoded_bytes());
        let code = match name {
            Ok(name) if name.len() < room || buffer.is_null() && room == 0 => {
                if buffer.is_null() {
                    buffer = memory::malloc(room.max(name.len() + 1));
                }
                if !buffer.is_null() {
                    give(&[&name[..], &[0]].concat(), buffer as i64);
                }
                return buffer;
            }
            Ok(_) => ERANGE,
            Err(error) => error.raw_os_error().unwrap_or(ENOENT),
        };
        ERRNO.set(code);
        ptr::null_mut()
    }
}
