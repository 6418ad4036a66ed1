//! The JVM as a platform: how a process starts and ends, and what the other modules share.

#![deny(unsafe_op_in_unsafe_fn)]

pub mod c;
pub mod calls;
pub mod descriptor;
pub mod futex;
pub mod handle;
pub mod os;
pub mod owner;
pub mod panics;
pub mod reply;
pub mod suppression;

pub use self::c::errors::{IsMinusOne, cvt, cvt_r};
use crate::io;
pub use crate::sys::alloc::jvm::leak_check;
use crate::time::Duration;

unsafe extern "C" {
    /// Whether Rust's `main` started this JVM, as opposed to Java calling a library.
    #[link_name = "jvm:runtime:Launcher.isProgram"]
    pub safe fn is_program() -> bool;
    #[link_name = "jvm:runtime:Faults.abort"]
    safe fn abort() -> !;
    #[link_name = "jvm:runtime:Faults.exit"]
    pub safe fn exit_now(code: i32) -> !;
    #[link_name = "__ironjar_stack_pointer"]
    pub safe fn stack_pointer() -> u64;
}

// A "C-unwind" call would make std refuse `panic = "abort"`.
unsafe extern "Rust" {
    #[link_name = "jvm:runtime:Faults.outOfMemory"]
    safe fn out_of_memory(size: usize, stack_pointer: u64) -> !;
}

/// A failed allocation ends a program, but only one call of a library.
pub fn unwind_if_library(size: usize) {
    if !is_program() {
        out_of_memory(size, stack_pointer());
    }
}

/// The runtime is ready before any Rust runs, and keeps the arguments itself.
pub unsafe fn init(_argc: isize, _argv: *const *const u8, _sigpipe: u8) {}

pub unsafe fn cleanup() {
    c::process::finish();
}

pub fn unsupported<T>() -> io::Result<T> {
    Err(unsupported_err())
}

pub fn unsupported_err() -> io::Error {
    io::Error::UNSUPPORTED_PLATFORM
}

pub fn abort_internal() -> ! {
    abort()
}

pub fn exit(code: i32) -> ! {
    // As glibc's `exit` does. In a library the call is abandoned instead, which runs no `Drop`s.
    if is_program() {
        crate::sys::thread::run_destructors();
    }
    exit_now(code)
}

/// Java's form of a duration, which ends at 292 years.
pub fn saturating_nanos(duration: Duration) -> i64 {
    let whole = i64::try_from(duration.as_secs()).unwrap_or(i64::MAX);
    whole.saturating_mul(1_000_000_000).saturating_add(duration.subsec_nanos().into())
}
