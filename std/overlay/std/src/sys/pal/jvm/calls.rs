//! Calls to the runtime that may fail as a system call does.

use super::handle::GlobalHandle;
use super::reply::receive;
use crate::io;
use crate::sys::io::code_in;

unsafe extern "C" {
    safe fn __ironjar_stack_pointer() -> u64;
    #[link_name = "jvm:static:ironjar/rt/Caught:take:(J)J"]
    safe fn take_caught(stack_pointer: u64) -> u64;
    #[link_name = "jvm:static:ironjar/rt/Errno:of:(Ljava/lang/Object;)I"]
    safe fn code_of(failure: u64) -> i32;
    #[link_name = "jvm:try:static:ironjar/rt/Errno:reason:(Ljava/lang/Object;)[B"]
    safe fn reason_of(failure: u64) -> u64;
    #[link_name = "jvm:static:ironjar/rt/Reply:sendBytes:([BJJ)J"]
    fn send_bytes(array: u64, buffer: *mut u8, capacity: usize) -> isize;
    #[link_name = "jvm:static:ironjar/rt/Interrupts:hide:()Z"]
    safe fn hide_interrupt() -> bool;
    #[link_name = "jvm:static:ironjar/rt/Interrupts:restore:(Z)V"]
    safe fn restore_interrupt(was_interrupted: bool);
}

/// The types that [`runtime_calls`] takes, each named as in its descriptor table.
pub mod types {
    pub type Void = ();
    pub type Boolean = bool;
    pub type Int = i32;
    pub type Long = i64;
    pub type Bytes<'a> = &'a [u8];
    pub type Address = *const u8;
    /// A handle that the caller keeps live.
    pub type Handle = u64;
    pub type Object = super::GlobalHandle;
    /// A `byte[]` from Java.
    pub type Data = Vec<u8>;
}

pub trait Returned {
    type Raw;

    fn from_raw(raw: Self::Raw) -> Self;
}

macro_rules! returned_as_it_is {
    ($($ty:ty),*) => {$(
        impl Returned for $ty {
            type Raw = Self;

            fn from_raw(raw: Self) -> Self {
                raw
            }
        }
    )*};
}

returned_as_it_is!((), bool, i32, i64);

impl Returned for GlobalHandle {
    type Raw = u64;

    fn from_raw(raw: u64) -> Self {
        // SAFETY: a `jvm:try:` import gives a new global handle.
        unsafe { GlobalHandle::from_raw(raw) }
    }
}

impl Returned for Vec<u8> {
    type Raw = u64;

    fn from_raw(raw: u64) -> Self {
        let array = <GlobalHandle as Returned>::from_raw(raw);
        // SAFETY: Java answers as `receive` expects.
        unsafe { receive(&|buffer, room| send_bytes(array.as_raw(), buffer, room)) }
            .unwrap_or_default()
    }
}

/// `call` is one `jvm:try:` import.
#[inline]
pub fn attempt<T: Returned>(call: impl FnOnce() -> T::Raw) -> io::Result<T> {
    let was_interrupted = hide_interrupt();
    let raw = call();
    restore_interrupt(was_interrupted);
    match take_caught(__ironjar_stack_pointer()) {
        0 => Ok(T::from_raw(raw)),
        failure => Err(error_of(Returned::from_raw(failure))),
    }
}

/// Of most errors, Java keeps only the system's text.
#[cold]
fn error_of(failure: GlobalHandle) -> io::Error {
    let code = code_of(failure.as_raw());
    if code != 0 {
        return io::Error::from_raw_os_error(code);
    }
    let reason: Vec<u8> = Returned::from_raw(reason_of(failure.as_raw()));
    let reason = String::from_utf8_lossy(&reason).into_owned();
    match code_in(&reason) {
        Some(code) => io::Error::from_raw_os_error(code),
        None => io::Error::new(io::ErrorKind::Uncategorized, reason),
    }
}

#[rustfmt::skip]
pub macro descriptor {
    (Void) => { "V" },
    (Boolean) => { "Z" },
    (Int) => { "I" },
    (Long) => { "J" },
    (Address) => { "J" },
    (Bytes) => { "[B" },
    (Data) => { "[B" },
    (Handle) => { "Ljava/lang/Object;" },
    (Object) => { "Ljava/lang/Object;" },
}

/// Declares methods of a class of the runtime, with an `io::Result` for what they throw.
/// One that takes an `Address` must be `unsafe`.
pub macro runtime_calls($class:literal {$(
    $kind:literal $java:literal => $($safety:ident)+ $([$this:ident])? ($($arg:ident: $ty:ident),*) -> $result:ident;
)*}) {$(
    $($safety)+ ($($this: u64,)? $($arg: $ty),*) -> crate::io::Result<$result> {
        #[allow(improper_ctypes)]
        unsafe extern "C" {
            #[link_name = concat!(
                "jvm:try:", $kind, ":ironjar/rt/", $class, ":", $java,
                ":(", $(descriptor!($ty),)* ")", descriptor!($result)
            )]
            fn import($($this: u64,)? $($arg: $ty),*) -> <$result as Returned>::Raw;
        }
        // SAFETY: the descriptor is made of the same types.
        attempt(|| unsafe { import($($this,)? $($arg),*) })
    }
)*}
