//! Calls to the runtime that may fail as a system call does.

use super::handle::GlobalHandle;
use super::is_program;
use super::panics::__ironjar_resumeThrowable;
use super::reply::receive;
use crate::sys::io::code_in;
use crate::{error, fmt, io, thread};

unsafe extern "C" {
    safe fn __ironjar_stack_pointer() -> u64;
    #[link_name = "jvm:runtime:Caught.take"]
    safe fn take_caught(stack_pointer: u64) -> u64;
    #[link_name = "jvm:system:runtime:Errno.of"]
    safe fn code_of(failure: u64) -> i32;
    #[link_name = "jvm:runtime:Errno.abandonWith"]
    safe fn abandon_with(error: u64) -> !;
    #[link_name = "jvm:system:runtime:Errno.reason"]
    safe fn reason_of(failure: u64) -> u64;
    #[link_name = "jvm:system:runtime:Translations.inEnglish"]
    safe fn in_english(failure: u64) -> u64;
    #[link_name = "jvm:try:runtime:Reply.sendBytes"]
    fn send_bytes(array: u64, buffer: *mut u8, capacity: usize) -> isize;
}

/// The types that [`runtime_calls`] takes.
pub mod types {
    pub type Void = ();
    pub type Boolean = bool;
    pub type Int = i32;
    pub type Long = i64;
    pub type Bytes<'a> = &'a [u8];
    pub type Address = *const u8;
    /// A `byte[]` from Java.
    pub type Data = Vec<u8>;
}

/// What Java threw.
type Thrown = GlobalHandle;

pub trait Returned: Sized {
    type Raw;

    fn from_raw(raw: Self::Raw) -> Result<Self, Thrown>;
}

macro_rules! returned_as_it_is {
    ($($ty:ty),*) => {$(
        impl Returned for $ty {
            type Raw = Self;

            fn from_raw(raw: Self) -> Result<Self, Thrown> {
                Ok(raw)
            }
        }
    )*};
}

returned_as_it_is!((), bool, i32, i64);

impl Returned for Vec<u8> {
    type Raw = u64;

    fn from_raw(raw: u64) -> Result<Self, Thrown> {
        // SAFETY: a `jvm:try:` import gives a new global handle.
        let array = unsafe { GlobalHandle::from_raw(raw) };
        // SAFETY: Java answers as `receive` expects, and a failed import gives a length of 0.
        let bytes = unsafe { receive(&|buffer, room| send_bytes(array.as_raw(), buffer, room)) };
        check().map(|()| bytes.unwrap_or_default())
    }
}

fn check() -> Result<(), Thrown> {
    match take_caught(__ironjar_stack_pointer()) {
        0 => Ok(()),
        // SAFETY: `Caught.take` gives a new global handle.
        thrown => Err(unsafe { GlobalHandle::from_raw(thrown) }),
    }
}

/// `raw` is what a `jvm:try:` import has just given.
#[inline]
pub fn outcome<T: Returned>(raw: T::Raw) -> Result<T, Thrown> {
    check().and_then(|()| T::from_raw(raw))
}

/// `raw` is what a `jvm:system:` import has just given.
#[inline]
pub fn system_outcome<T: Returned>(raw: T::Raw) -> io::Result<T> {
    outcome(raw).map_err(error_of)
}

/// A Java `Error`, such as a stack overflow, is no failure of the system. It ends a program, and
/// unwinds a library's call.
#[cold]
fn error_of(failure: Thrown) -> io::Error {
    match system_error_of(&failure) {
        Ok(error) => error,
        Err(error) if is_program() => abandon_with(error.as_raw()),
        // A second panic would abort.
        Err(_) if thread::panicking() => io::Error::from_raw_os_error(libc::ENOMEM),
        // SAFETY: the handle is to a throwable, and is given up.
        Err(error) => unsafe { __ironjar_resumeThrowable(error.into_raw()) },
    }
}

/// A `String` as the error would bring the code for escaping text into every JAR.
struct Reason(String);

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl error::Error for Reason {}

/// Of most errors, Java keeps only the system's text.
fn system_error_of(failure: &Thrown) -> Result<io::Error, Thrown> {
    let code = outcome(code_of(failure.as_raw()))?;
    if code != 0 {
        return Ok(io::Error::from_raw_os_error(code));
    }
    // SAFETY: Java encodes both texts as UTF-8.
    let text = |raw| outcome(raw).map(|bytes| unsafe { String::from_utf8_unchecked(bytes) });
    let reason = text(reason_of(failure.as_raw()))?;
    let code = match code_in(&reason) {
        None => code_in(&text(in_english(failure.as_raw()))?),
        known => known,
    };
    Ok(code.map_or_else(
        || io::Error::new(io::ErrorKind::Uncategorized, Reason(reason)),
        io::Error::from_raw_os_error,
    ))
}

/// Declares static methods of a class of the runtime, with an `io::Result` for what they throw.
/// One that takes an `Address` must be `unsafe`.
pub macro runtime_calls($class:literal {$(
    $java:literal => $($head:ident)+ ($($arg:ident: $ty:ident),*) -> $result:ident;
)*}) {$(
    $($head)+ ($($arg: $ty),*) -> crate::io::Result<$result> {
        #[allow(improper_ctypes)]
        unsafe extern "C" {
            #[link_name = concat!("jvm:system:runtime:", $class, ".", $java)]
            fn import($($arg: $ty),*) -> <$result as Returned>::Raw;
        }
        // SAFETY: the linker checks the types against the method's.
        system_outcome(unsafe { import($($arg),*) })
    }
)*}
