//! The part of the C library that is particular to the JVM, for C and Rust alike. The rest is musl's.
//!
//! Types and numbers are those of musl on 64-bit PowerPC.

#![allow(unsafe_op_in_unsafe_fn, reason = "each function has its C contract")]

mod absent;
mod children;
mod descriptors;
pub mod errors;
mod files;
mod folders;
mod frames;
mod keys;
mod locks;
mod lookup;
mod mappings;
mod memory;
mod polling;
pub mod process;
mod signals;
mod socket_options;
mod sockets;
pub mod threads;
mod time;
mod users;

use crate::collections::BTreeSet;
use crate::ffi::{CStr, CString, OsStr, VaList, c_char};
use crate::mem::ManuallyDrop;
use crate::os::fd::FromRawFd;
use crate::sync::nonpoison::Mutex;
use crate::sys::fs::File;
use crate::{io, ptr, slice};

/// They are weak, so a crate's own definition wins.
macro c_functions($($(#[$more:meta])* fn $name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)*) {$(
    $(#[$more])*
    #[unsafe(no_mangle)]
    #[linkage = "weak"]
    pub unsafe extern "C" fn $name($($parameters)*) $(-> $result)? $body
)*}

/// Each body gives an `io::Result`, whose error goes to `errno`. With no type, success is 0.
macro system_calls {
    () => {},
    ($(#[$more:meta])* fn $name:ident($($parameters:tt)*) -> $result:ty $body:block $($rest:tt)*) => {
        c_functions! {
            $(#[$more])*
            fn $name($($parameters)*) -> $result { errors::settle(|| $body) }
        }
        system_calls! { $($rest)* }
    },
    ($(#[$more:meta])* fn $name:ident($($parameters:tt)*) $body:block $($rest:tt)*) => {
        c_functions! {
            $(#[$more])*
            fn $name($($parameters)*) -> i32 { errors::settle_to_zero(|| $body) }
        }
        system_calls! { $($rest)* }
    },
}

fn fail<T>(code: i32) -> io::Result<T> {
    Err(io::Error::from_raw_os_error(code))
}

/// C may give null for an empty one.
unsafe fn items<'a, T>(start: *const T, count: usize) -> &'a mut [T] {
    if count == 0 { &mut [] } else { slice::from_raw_parts_mut(start.cast_mut(), count) }
}

/// C passes names as bytes.
unsafe fn text<'a>(text: *const c_char) -> &'a OsStr {
    OsStr::from_encoded_bytes_unchecked(CStr::from_ptr(text).to_bytes())
}

/// Stores it with a NUL, or else fails with `otherwise`.
fn give_text(text: &[u8], buffer: &mut [u8], otherwise: i32) -> io::Result<()> {
    let Some([room @ .., end]) = buffer.get_mut(..=text.len()) else { return fail(otherwise) };
    room.copy_from_slice(text);
    *end = 0;
    Ok(())
}

/// One of the arguments after `...`. The method that reads them is renamed between Rusts.
unsafe fn argument<T>(list: &VaList<'_>, index: usize) -> T {
    ptr::from_ref(list).cast::<*const u64>().read().add(index).cast::<T>().read()
}

/// Any descriptor, for the methods that std has on it.
unsafe fn borrowed(descriptor: i32) -> io::Result<ManuallyDrop<File>> {
    if descriptor < 0 {
        fail(libc::EBADF)
    } else {
        Ok(ManuallyDrop::new(File::from_raw_fd(descriptor)))
    }
}

/// C may keep the pointer, so each text that it has seen stays.
fn kept(text: Vec<u8>) -> *const c_char {
    static SEEN: Mutex<BTreeSet<CString>> = Mutex::new(BTreeSet::new());
    let Ok(text) = CString::new(text) else { return ptr::null() };
    let mut seen = SEEN.lock();
    seen.insert(text.clone());
    seen.get(&text).map_or(ptr::null(), |kept| kept.as_ptr())
}
