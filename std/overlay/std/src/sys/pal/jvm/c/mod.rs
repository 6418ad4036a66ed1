//! The part of the C library that is particular to the JVM. The rest is musl's.
//!
//! Types and numbers are those of musl on 64-bit PowerPC.

#![allow(unsafe_op_in_unsafe_fn, reason = "each function has its C contract")]

mod files;
mod keys;
mod memory;
mod threads;
mod time;

use super::{abort_internal, is_program};
use crate::cell::Cell;
use crate::collections::BTreeSet;
use crate::ffi::{CStr, CString, OsStr, c_char};
use crate::sync::{Mutex, PoisonError};
use crate::{env, io, process, ptr, slice, sys, thread};

const EPERM: i32 = 1;
const EIO: i32 = 5;
const ENOMEM: i32 = 12;
const EBUSY: i32 = 16;
const EINVAL: i32 = 22;
const ENOSYS: i32 = 38;

const SC_PAGESIZE: i32 = 30;
const SC_NPROCESSORS_CONF: i32 = 83;
const SC_NPROCESSORS_ONLN: i32 = 84;

#[thread_local]
static ERRNO: Cell<i32> = Cell::new(0);

/// They are weak, so a crate's own definition wins.
macro c_functions($($(#[$more:meta])* fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) {$(
    $(#[$more])*
    #[unsafe(no_mangle)]
    #[linkage = "weak"]
    pub unsafe extern "C" fn $name($($parameters)*) $(-> $result)? $body
)*}

/// Each takes six words, and gives a result or else an error's code, negated.
macro system_calls($($name:literal($($parameter:ident),*) $body:block)*) {$(
    const _: () = {
        #[unsafe(export_name = concat!("__ironjar_sys_", $name))]
        unsafe extern "C" fn call(a: i64, b: i64, c: i64, d: i64, e: i64, f: i64) -> i64 {
            let [$($parameter,)* ..] = [a, b, c, d, e, f];
            let result: io::Result<i64> = (|| $body)();
            result.unwrap_or_else(|error| (-error.raw_os_error().unwrap_or(EIO)).into())
        }
    };
)*}

fn fail<T>(code: i32) -> io::Result<T> {
    Err(io::Error::from_raw_os_error(code))
}

/// C may give null for an empty one.
unsafe fn bytes<'a>(start: i64, length: i64) -> &'a mut [u8] {
    if length == 0 { &mut [] } else { slice::from_raw_parts_mut(start as *mut u8, length as usize) }
}

/// C may keep the pointer, so each text that it has seen stays.
fn kept(text: Vec<u8>) -> *const c_char {
    static SEEN: Mutex<BTreeSet<CString>> = Mutex::new(BTreeSet::new());
    let Ok(text) = CString::new(text) else { return ptr::null() };
    let mut seen = SEEN.lock().unwrap_or_else(PoisonError::into_inner);
    seen.insert(text.clone());
    seen.get(&text).map_or(ptr::null(), |kept| kept.as_ptr())
}

/// Runs what `atexit` was given, and flushes the streams, if the JAR is a program with C in it.
pub fn finish() {
    unsafe extern "C" {
        #[linkage = "extern_weak"]
        static __ironjar_finishC: Option<extern "C" fn()>;
    }
    // SAFETY: the linker gives it a function or null.
    if let Some(finish) = unsafe { __ironjar_finishC }
        && is_program()
    {
        finish();
    }
}

/// C passes names as bytes.
unsafe fn text<'a>(text: *const c_char) -> &'a OsStr {
    OsStr::from_encoded_bytes_unchecked(CStr::from_ptr(text).to_bytes())
}

c_functions! {
    fn __ironjar_isProgram() -> bool {
        is_program()
    }

    fn __errno_location() -> *mut i32 {
        ERRNO.as_ptr()
    }

    /// musl's name for its own use.
    fn ___errno_location() -> *mut i32 {
        ERRNO.as_ptr()
    }

    fn abort() -> ! {
        abort_internal()
    }

    fn exit(code: i32) -> ! {
        process::exit(code)
    }

    fn _exit(code: i32) -> ! {
        super::exit_now(code)
    }

    fn _Exit(code: i32) -> ! {
        super::exit_now(code)
    }

    fn getenv(name: *const c_char) -> *const c_char {
        env::var_os(text(name)).map_or(ptr::null(), |value| kept(value.into_encoded_bytes()))
    }

    fn sysconf(name: i32) -> i64 {
        match name {
            SC_PAGESIZE => 4096,
            SC_NPROCESSORS_CONF | SC_NPROCESSORS_ONLN => {
                thread::available_parallelism().map_or(1, |it| it.get() as i64)
            }
            _ => {
                ERRNO.set(EINVAL);
                -1
            }
        }
    }
}

system_calls! {
    "sched_yield"() {
        thread::yield_now();
        Ok(0)
    }
    "getpid"() {
        Ok(super::os::getpid().into())
    }
    "getrandom"(start, length) {
        sys::random::fill_bytes(bytes(start, length));
        Ok(length)
    }
}
