//! Where panics and Java's throwables turn into each other, and how either is reported.

use super::handle::GlobalHandle;
use super::reply::receive;
use super::{is_program, stack_pointer};
use crate::any::Any;
use crate::panic::{self, AssertUnwindSafe, Location, PanicHookInfo};
use crate::panicking::panic_count;
use crate::sys::thread::was_spawned_by_rust;
use crate::{io, mem};

unsafe extern "C" {
    #[link_name = "jvm:runtime:Traces.newPanic"]
    fn new_panic(message: *const u8, length: usize, trace: u64) -> u64;
    #[link_name = "jvm:runtime:Traces.notePlace"]
    fn note(file: *const u8, length: usize, line: u32, stack_pointer: u64);
    #[link_name = "jvm:runtime:Traces.printUncaught"]
    fn print_uncaught(throwable: u64);
    #[link_name = "jvm:runtime:Traces.backtrace"]
    fn backtrace(full: bool, buffer: *mut u8, capacity: usize) -> isize;
}

#[allow(improper_ctypes)]
unsafe extern "C" {
    #[rustc_std_internal_symbol]
    fn __rust_panic_cleanup(exception: *mut u8) -> *mut (dyn Any + Send);
}

unsafe extern "Rust" {
    #[rustc_std_internal_symbol]
    safe fn __rust_panics_unwind() -> bool;
}

/// The payload of a panic that began as a Java exception.
struct Throwable(GlobalHandle);

/// # Safety
/// `handle` is a global handle to a throwable, which the caller gives up.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __ironjar_resumeThrowable(handle: u64) -> ! {
    // SAFETY: the same contract.
    panic::resume_unwind(Box::new(Throwable(unsafe { GlobalHandle::from_raw(handle) })))
}

/// The throwable that a caught panic carries, as a handle that the payload owns; else 0.
#[unsafe(no_mangle)]
pub fn __ironjar_throwableOf(payload: &(dyn Any + Send)) -> u64 {
    payload.downcast_ref().map_or(0, |Throwable(handle)| handle.as_raw())
}

/// Ends a panic as `catch_unwind` would, and gives a global handle to what Java should throw.
///
/// # Safety
/// `exception` was raised on this thread, and nothing has caught it.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __ironjar_panicToThrowable(exception: *mut u8) -> u64 {
    // SAFETY: `panic_unwind` starts an exception with its trace, and leaves a zero alone.
    let (trace, payload) = unsafe {
        let trace = exception.cast::<u64>().replace(0);
        let trace = (trace != 0).then(|| GlobalHandle::from_raw(trace));
        (trace, Box::from_raw(__rust_panic_cleanup(exception)))
    };
    panic_count::decrease();
    let payload = match payload.downcast::<Throwable>() {
        Ok(throwable) => return throwable.0.into_raw(),
        Err(payload) => payload,
    };
    let message = message_of(&*payload);
    let trace = trace.as_ref().map_or(0, GlobalHandle::as_raw);
    // SAFETY: the message is readable, and the trace is still live.
    let throwable = unsafe { new_panic(message.as_ptr(), message.len(), trace) };
    // If the payload's `Drop` panics too, Java still hears of the first panic.
    mem::forget(panic::catch_unwind(AssertUnwindSafe(|| drop(payload))));
    throwable
}

/// Ends a panic that began as a Java exception, and gives that. Any other is forgotten.
///
/// # Safety
/// `exception` was raised on this thread, and nothing has caught it.
pub unsafe fn take_throwable(exception: *mut u8) -> Option<GlobalHandle> {
    // SAFETY: the same contract.
    let payload = unsafe { Box::from_raw(__rust_panic_cleanup(exception)) };
    let throwable = payload.downcast::<Throwable>().map_err(mem::forget).ok()?;
    panic_count::decrease();
    Some(throwable.0)
}

fn message_of(payload: &dyn Any) -> &str {
    let literal = payload.downcast_ref::<&str>().copied();
    literal
        .or_else(|| payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("Box<dyn Any>")
}

/// Tells the runtime where the panic that is about to unwind is in the source.
pub fn note_place(place: &Location<'_>) {
    let file = place.file();
    // SAFETY: the name is readable.
    unsafe { note(file.as_ptr(), file.len(), place.line(), stack_pointer()) }
}

/// Whether a `RustPanic` will carry this panic's message, so that the default hook need not print it.
pub fn is_left_to_java(panic: &PanicHookInfo<'_>) -> bool {
    let unwinds = __rust_panics_unwind() && panic.can_unwind() && panic_count::get_count() == 1;
    unwinds && !was_spawned_by_rust() && !is_program()
}

/// Prints a Java exception that ended `main` or a thread. Unlike a panic, it has met no hook.
#[cold]
pub fn report_uncaught(payload: &(dyn Any + Send)) {
    if let Some(Throwable(handle)) = payload.downcast_ref() {
        // SAFETY: the payload keeps the handle live.
        unsafe { print_uncaught(handle.as_raw()) }
    }
}

pub fn print_backtrace(output: &mut dyn io::Write, full: bool) -> io::Result<()> {
    // SAFETY: Java answers as `receive` expects.
    let text = unsafe { receive(&|buffer, room| backtrace(full, buffer, room)) };
    output.write_all(&text.unwrap_or_default())
}
