//! A panic travels as a JVM exception that carries the address of an [`Exception`].

use alloc::boxed::Box;
use core::any::Any;

#[repr(C)]
struct Exception {
    /// A global handle to the place and the stack trace of the panic's start, or 0.
    /// It comes first because `__ironjar_panicToThrowable` reads it there.
    trace: u64,
    payload: Box<dyn Any + Send>,
    /// What was unwinding when this began.
    outer: [u64; 2],
}

unsafe extern "C" {
    #[link_name = "jvm:runtime:Traces.capture"]
    safe fn capture_trace(payload: *const u8, stack_pointer: u64) -> u64;
    safe fn __ironjar_stack_pointer() -> u64;
    #[link_name = "jvm:runtime:Handles.release"]
    fn release(handle: u64);
}

unsafe extern "Rust" {
    safe fn __ironjar_begin_unwinding(trace: u64, payload: &(dyn Any + Send)) -> [u64; 2];
    safe fn __ironjar_end_unwinding(outer: [u64; 2]);
}

unsafe extern "C-unwind" {
    fn __ironjar_raise(exception: *mut u8) -> !;
}

/// `panic_abort` has its own answer, so std learns which runtime was linked.
#[rustc_std_internal_symbol]
pub fn __rust_panics_unwind() -> bool {
    true
}

pub(crate) unsafe fn panic(payload: Box<dyn Any + Send>) -> u32 {
    let trace = capture_trace((&raw const *payload).cast(), __ironjar_stack_pointer());
    let outer = __ironjar_begin_unwinding(trace, &*payload);
    let exception = Box::new(Exception { trace, payload, outer });
    // SAFETY: whoever catches the exception passes it to `cleanup`.
    unsafe { __ironjar_raise(Box::into_raw(exception).cast()) }
}

pub(crate) unsafe fn cleanup(exception: *mut u8) -> Box<dyn Any + Send> {
    // SAFETY: landing pads catch nothing but what `panic` raised, and it owns its handle.
    unsafe {
        let exception = Box::from_raw(exception.cast::<Exception>());
        __ironjar_end_unwinding(exception.outer);
        if exception.trace != 0 {
            release(exception.trace);
        }
        exception.payload
    }
}
