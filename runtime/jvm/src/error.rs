//! Java's exceptions as Rust errors, and as panics. `bind::throwable` has what needs bindings.

use std::panic::{self, AssertUnwindSafe};

use crate::handle::{Kept, Word};

crate::__import!("C-unwind", "__ironjar_resumeThrowable", unsafe fn resume(handle: u64) -> !);
crate::__import!("Rust", "__ironjar_throwableOf",
    safe fn throwable_of(payload: &(dyn std::any::Any + Send)) -> u64);

/// The result of a call into Java.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A Java throwable. An exported function or a callback that returns it throws that very object.
///
/// `Display` is `toString`, and the methods of [`Throwable`](crate::java::lang::Throwable) can be called on it. Any bound
/// throwable converts into one with `into` or `?`.
#[derive(Clone)]
pub struct Error {
    pub(crate) throwable: Kept,
    /// Whether it stands for a null that a call gave, and not for what a call threw.
    pub(crate) is_null_result: bool,
}

impl Error {
    pub(crate) fn new(throwable: Word) -> Self {
        Self::holding(Kept::global(throwable))
    }

    pub(crate) fn holding(throwable: Kept) -> Self {
        Self { throwable: throwable.into_global(), is_null_result: false }
    }

    pub(crate) fn word(&self) -> Word {
        self.throwable.word()
    }
}

/// Unwinds to Java, where `throwable` comes out.
pub fn throw(throwable: Word) -> ! {
    // SAFETY: the handle is global, and nothing else releases it.
    unsafe { resume(Kept::global(throwable).leak()) }
}

/// For a call whose signature has no room for an error: the exception unwinds.
#[inline]
pub fn or_throw<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| throw(error.word()))
}

/// Stops a Java exception that unwinds out of `call`. A panic goes on.
pub(crate) fn catch<T>(call: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(call)).map_err(|payload| match throwable_of(&*payload) {
        0 => panic::resume_unwind(payload),
        handle => Error::new(Word(handle)),
    })
}

/// Stops whatever unwinds out of `call`, and gives what Java would have caught.
#[cfg(target_os = "jvm")]
#[inline]
pub(crate) fn catch_any<T, F: FnOnce() -> T>(call: F) -> Result<T, Kept> {
    crate::__import!("C-unwind", "__ironjar_panicToThrowable",
        unsafe fn to_throwable(exception: *mut u8) -> u64);

    struct Attempt<F, T> {
        call: Option<F>,
        result: Option<T>,
        exception: *mut u8,
    }

    #[inline]
    fn run<T, F: FnOnce() -> T>(attempt: *mut u8) {
        // SAFETY: it is the attempt below.
        let attempt = unsafe { &mut *attempt.cast::<Attempt<F, T>>() };
        attempt.result = attempt.call.take().map(|call| call());
    }

    #[inline]
    fn keep<T, F>(attempt: *mut u8, exception: *mut u8) {
        // SAFETY: likewise.
        unsafe { (*attempt.cast::<Attempt<F, T>>()).exception = exception }
    }

    let mut attempt = Attempt { call: Some(call), result: None, exception: std::ptr::null_mut() };
    // SAFETY: `keep` does not unwind, and with no result it has stored this thread's exception.
    unsafe {
        std::intrinsics::catch_unwind(run::<T, F>, (&raw mut attempt).cast(), keep::<T, F>);
        attempt.result.ok_or_else(|| Kept::adopt(Word(to_throwable(attempt.exception))))
    }
}

#[cfg(not(target_os = "jvm"))]
pub(crate) fn catch_any<T, F: FnOnce() -> T>(_: F) -> Result<T, Kept> {
    crate::imports::no_jvm()
}

/// Runs `step` from a `Drop`. During unwinding a second failure would abort, so the first one wins.
#[inline]
pub(crate) fn while_dropping(step: impl FnOnce()) {
    if std::thread::panicking() {
        _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(step));
    } else {
        step();
    }
}
