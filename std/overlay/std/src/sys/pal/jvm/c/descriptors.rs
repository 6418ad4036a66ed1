//! The calls that any descriptor takes.

use libc::{EINVAL, ENOSYS, ENOTTY, O_NONBLOCK, iovec};

use super::errors::set_errno;
use super::{argument, borrowed, c_functions, fail, items, system_calls};
use crate::fs::TryLockError;
use crate::io::{self, IoSlice, IoSliceMut, SeekFrom};
use crate::os::fd::IntoRawFd;
use crate::sys;
use crate::sys::fd::FileDesc;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::{self, duplicate};

runtime_calls!("DescriptorControl" {
    "duplicateOnto" => fn duplicate_onto(descriptor: Int, target: Int) -> Void;
    "flags" => fn flags_of(descriptor: Int) -> Int;
    "setNonBlocking" => pub fn set_non_blocking(descriptor: Int, value: Boolean) -> Void;
    "available" => fn available(descriptor: Int) -> Int;
});

runtime_calls!("RangeLocks" {
    "set" => fn set_lock(descriptor: Int, kind: Int, start: Long, end: Long, waits: Boolean) -> Boolean;
    "obstacle" => fn obstacle(descriptor: Int, kind: Int, start: Long, end: Long) -> Int;
});

/// The number of a new descriptor, which takes `O_NONBLOCK` from these flags.
pub fn hand_over(descriptor: FileDesc, flags: i32) -> io::Result<i32> {
    if flags & O_NONBLOCK != 0 {
        set_non_blocking(descriptor.number(), true)?;
    }
    Ok(descriptor.into_raw_fd())
}

/// The table is an array, which grows to any number that is asked for.
fn within_table(number: i32, otherwise: i32) -> io::Result<i32> {
    if (0..1 << 20).contains(&number) { Ok(number) } else { fail(otherwise) }
}

pub unsafe fn buffers<'a>(list: *const iovec, count: usize) -> Vec<IoSliceMut<'a>> {
    items(list, count)
        .iter()
        .map(|it| IoSliceMut::new(items(it.iov_base.cast(), it.iov_len)))
        .collect()
}

pub unsafe fn slices<'a>(list: *const iovec, count: usize) -> Vec<IoSlice<'a>> {
    items(list, count)
        .iter()
        .map(|it| IoSlice::new(items(it.iov_base.cast(), it.iov_len)))
        .collect()
}

unsafe fn lock_range(descriptor: i32, command: i32, range: &mut libc::flock) -> io::Result<()> {
    let origin = match range.l_whence.into() {
        libc::SEEK_SET => 0,
        libc::SEEK_CUR => borrowed(descriptor)?.tell()?,
        libc::SEEK_END => borrowed(descriptor)?.file_attr()?.size(),
        _ => return fail(EINVAL),
    };
    let from = range.l_start.saturating_add_unsigned(origin);
    let to = if range.l_len == 0 { i64::MAX } else { from.saturating_add(range.l_len) };
    let (kind, start, end) = (range.l_type.into(), from.min(to), from.max(to));
    if start < 0 || start == end || !(0..=libc::F_UNLCK).contains(&kind) {
        return fail(EINVAL);
    }
    if command == libc::F_GETLK {
        // Java cannot tell whose it is, nor how far it reaches.
        (range.l_type, range.l_pid) = (obstacle(descriptor, kind, start, end)? as i16, -1);
        return Ok(());
    }
    let is_set = set_lock(descriptor, kind, start, end, command == libc::F_SETLKW)?;
    if is_set { Ok(()) } else { fail(libc::EAGAIN) }
}

system_calls! {
    fn close(descriptor: i32) {
        descriptor::close_or_fail(descriptor)
    }

    fn read(descriptor: i32, start: *mut u8, length: usize) -> isize {
        Ok(descriptor::read(descriptor, items(start, length))? as isize)
    }

    fn write(descriptor: i32, start: *const u8, length: usize) -> isize {
        Ok(descriptor::write(descriptor, items(start, length))? as isize)
    }

    fn readv(descriptor: i32, list: *const iovec, count: u32) -> isize {
        Ok(borrowed(descriptor)?.read_vectored(&mut buffers(list, count as usize))? as isize)
    }

    fn writev(descriptor: i32, list: *const iovec, count: u32) -> isize {
        Ok(borrowed(descriptor)?.write_vectored(&slices(list, count as usize))? as isize)
    }

    fn pread(descriptor: i32, start: *mut u8, length: usize, position: u64) -> isize {
        Ok(borrowed(descriptor)?.read_at(items(start, length), position)? as isize)
    }

    fn pwrite(descriptor: i32, start: *const u8, length: usize, position: u64) -> isize {
        Ok(borrowed(descriptor)?.write_at(items(start, length), position)? as isize)
    }

    fn preadv(descriptor: i32, list: *const iovec, count: u32, position: u64) -> isize {
        Ok(borrowed(descriptor)?.read_vectored_at(&mut buffers(list, count as usize), position)?
            as isize)
    }

    fn pwritev(descriptor: i32, list: *const iovec, count: u32, position: u64) -> isize {
        Ok(borrowed(descriptor)?.write_vectored_at(&slices(list, count as usize), position)?
            as isize)
    }

    fn lseek(descriptor: i32, offset: i64, origin: u32) -> i64 {
        let targets =
            [SeekFrom::Start(offset as u64), SeekFrom::Current(offset), SeekFrom::End(offset)];
        let Some(&target) = targets.get(origin as usize) else { return fail(EINVAL) };
        Ok(borrowed(descriptor)?.seek(target)? as i64)
    }

    fn dup(descriptor: i32) -> i32 {
        duplicate(descriptor, 0)
    }

    fn dup2(descriptor: i32, target: i32) -> i32 {
        duplicate_onto(descriptor, within_table(target, libc::EBADF)?).map(|()| target)
    }

    fn dup3(descriptor: i32, target: i32, _flags: i32) -> i32 {
        if descriptor == target {
            fail(EINVAL)
        } else {
            super::errors::cvt(dup2(descriptor, target))
        }
    }

    fn pipe2(ends: *mut [i32; 2], flags: i32) {
        let (reading, writing) = sys::pipe::pipe()?;
        Ok(ends.write([hand_over(reading, flags)?, hand_over(writing, flags)?]))
    }

    fn fcntl(descriptor: i32, command: i32, rest: ...) -> i32 {
        match command {
            libc::F_DUPFD | libc::F_DUPFD_CLOEXEC => {
                duplicate(descriptor, within_table(argument(&rest, 0), EINVAL)?)
            }
            // No child inherits a descriptor.
            libc::F_GETFD => flags_of(descriptor).map(|_| libc::FD_CLOEXEC),
            libc::F_SETFD if argument::<i32>(&rest, 0) & libc::FD_CLOEXEC != 0 => {
                flags_of(descriptor).map(|_| 0)
            }
            libc::F_GETFL => flags_of(descriptor),
            libc::F_SETFL
                if (argument::<i32>(&rest, 0) ^ flags_of(descriptor)?) & libc::O_APPEND == 0 =>
            {
                set_non_blocking(descriptor, argument::<i32>(&rest, 0) & O_NONBLOCK != 0)
                    .map(|()| 0)
            }
            libc::F_GETLK..=libc::F_SETLKW => {
                lock_range(descriptor, command, argument(&rest, 0)).map(|()| 0)
            }
            _ => fail(ENOSYS),
        }
    }

    fn ioctl(descriptor: i32, request: i32, rest: ...) {
        match request {
            libc::FIONBIO => set_non_blocking(descriptor, *argument::<&i32>(&rest, 0) != 0),
            libc::FIONREAD => Ok(argument::<*mut i32>(&rest, 0).write(available(descriptor)?)),
            libc::FIOCLEX => flags_of(descriptor).map(drop),
            // Zeros say that the size is not known.
            libc::TIOCGWINSZ if isatty(descriptor) == 1 => {
                Ok(argument::<*mut libc::winsize>(&rest, 0).write_bytes(0, 1))
            }
            _ => fail(ENOTTY),
        }
    }

    fn flock(descriptor: i32, operation: i32) {
        let file = borrowed(descriptor)?;
        let at_once = |result: Result<(), TryLockError>| result.map_err(io::Error::from);
        match (operation & !libc::LOCK_NB, operation & libc::LOCK_NB == 0) {
            (libc::LOCK_UN, _) => file.unlock(),
            (libc::LOCK_EX, true) => file.lock(),
            (libc::LOCK_SH, true) => file.lock_shared(),
            (libc::LOCK_EX, false) => at_once(file.try_lock()),
            (libc::LOCK_SH, false) => at_once(file.try_lock_shared()),
            _ => fail(EINVAL),
        }
    }
}

c_functions! {
    fn pipe(ends: *mut [i32; 2]) -> i32 {
        pipe2(ends, 0)
    }

    fn cfmakeraw(modes: &mut libc::termios) {
        use libc::*;
        modes.c_iflag &= !(IGNBRK | BRKINT | PARMRK | ISTRIP | INLCR | IGNCR | ICRNL | IXON);
        modes.c_oflag &= !OPOST;
        modes.c_lflag &= !(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
        modes.c_cflag = modes.c_cflag & !(CSIZE | PARENB) | CS8;
        (modes.c_cc[VMIN], modes.c_cc[VTIME]) = (1, 0);
    }

    fn isatty(descriptor: i32) -> i32 {
        set_errno(ENOTTY);
        borrowed(descriptor).is_ok_and(|it| sys::io::is_terminal(&*it)).into()
    }
}
