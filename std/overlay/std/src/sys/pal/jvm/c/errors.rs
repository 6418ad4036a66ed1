//! `errno`.

use super::{c_functions, give_text, items};
use crate::any::Any;
use crate::cell::Cell;
use crate::{io, panic, panicking, ptr, sys};

#[thread_local]
static ERRNO: Cell<i32> = Cell::new(0);

/// Otherwise `HELD_BACK` is left alone, as its first use allocates.
#[thread_local]
static IS_HELD_BACK: Cell<bool> = Cell::new(false);

crate::thread_local! {
    /// A Java `Error` cannot unwind through C's frames. C sees `ENOMEM`, and std resumes it.
    static HELD_BACK: Cell<Option<Box<dyn Any + Send>>> = const { Cell::new(None) };
}

pub fn errno() -> i32 {
    if IS_HELD_BACK.take()
        && ERRNO.get() == libc::ENOMEM
        && let Ok(Some(payload)) = HELD_BACK.try_with(Cell::take)
    {
        panic::resume_unwind(payload);
    }
    ERRNO.get()
}

pub fn set_errno(code: i32) {
    IS_HELD_BACK.set(false);
    ERRNO.set(code);
}

pub fn errno_location() -> *mut i32 {
    ERRNO.as_ptr()
}

pub fn code_of(error: &io::Error) -> i32 {
    error.raw_os_error().unwrap_or(match error.kind() {
        io::ErrorKind::Unsupported => libc::ENOSYS,
        io::ErrorKind::InvalidInput => libc::EINVAL,
        io::ErrorKind::NotFound => libc::ENOENT,
        io::ErrorKind::WouldBlock => libc::EAGAIN,
        _ => libc::EIO,
    })
}

/// What a C function gives.
pub trait Failure {
    const FAILURE: Self;
}

impl<T> Failure for *mut T {
    const FAILURE: Self = ptr::null_mut();
}

pub trait IsMinusOne {
    fn is_minus_one(&self) -> bool;
}

macro_rules! numbers {
    ($($ty:ty)*) => {$(
        impl Failure for $ty {
            const FAILURE: Self = -1;
        }

        impl IsMinusOne for $ty {
            fn is_minus_one(&self) -> bool {
                *self == -1
            }
        }
    )*};
}

numbers!(i32 i64 isize);

pub fn settle<T: Failure>(call: impl FnOnce() -> io::Result<T>) -> T {
    // SAFETY: the payload is only kept.
    match unsafe { panicking::catch_unwind(call) } {
        Ok(Ok(result)) => return result,
        Ok(Err(error)) => set_errno(code_of(&error)),
        Err(payload) => {
            ERRNO.set(libc::ENOMEM);
            IS_HELD_BACK.set(HELD_BACK.try_with(|held| held.set(Some(payload))).is_ok());
        }
    }
    T::FAILURE
}

pub fn settle_to_zero(call: impl FnOnce() -> io::Result<()>) -> i32 {
    settle(|| call().map(|()| 0))
}

/// For a function that gives its error's code.
pub fn settle_to_code(call: impl FnOnce() -> io::Result<()>) -> i32 {
    if settle_to_zero(call) == 0 { 0 } else { ERRNO.get() }
}

pub fn cvt<T: IsMinusOne>(result: T) -> io::Result<T> {
    if result.is_minus_one() { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// No signal interrupts a call, so there is none to repeat.
pub fn cvt_r<T: IsMinusOne>(mut call: impl FnMut() -> T) -> io::Result<T> {
    cvt(call())
}

c_functions! {
    fn __errno_location() -> *mut i32 {
        errno_location()
    }

    /// musl's name for its own use.
    fn ___errno_location() -> *mut i32 {
        errno_location()
    }

    fn strerror_r(code: i32, buffer: *mut u8, room: usize) -> i32 {
        let text = sys::io::error_string(code);
        give_text(text.as_bytes(), items(buffer, room), libc::ERANGE).map_or(libc::ERANGE, |()| 0)
    }
}
