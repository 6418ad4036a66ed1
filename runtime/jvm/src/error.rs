//! Java's exceptions as Rust errors.

use std::fmt;
use std::ops::Deref;
use std::panic::{self, AssertUnwindSafe};

use crate::bind::{Arg, Call, Is, Type, upcast};
use crate::export::Thrown;
use crate::handle::{Kept, Scope, Word};
use crate::java::lang::Throwable;
use crate::{Object, bind};

crate::__import!("C-unwind", "__ironjar_resumeThrowable", unsafe fn resume(handle: u64) -> !);
crate::__import!("Rust", "__ironjar_throwableOf",
    safe fn throwable_of(payload: &(dyn std::any::Any + Send)) -> u64);

/// The result of a call into Java.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A Java throwable. An exported function or a callback that returns it throws that very object.
///
/// `Display` is `toString`, and the methods of [`Throwable`] can be called on it. Any bound
/// throwable converts into one with `into` or `?`.
#[derive(Clone)]
pub struct Error(Throwable);

impl Error {
    pub(crate) fn new(throwable: Word) -> Self {
        Self::holding(Kept::global(throwable))
    }

    pub(crate) fn holding(throwable: Kept) -> Self {
        Self(Type::read(throwable))
    }

    /// The error that throws `throwable`.
    pub fn from_throwable(throwable: impl Arg<Throwable>) -> Self {
        Self(upcast(throwable))
    }

    /// An error of Rust's, as a `RustException` with its text.
    pub fn other(error: impl fmt::Display) -> Self {
        let _scope = Scope::open();
        Self::new(error.to_string().into_throwable())
    }

    /// The name of the throwable's class, such as `java.io.IOException`.
    pub fn class_name(&self) -> String {
        self.as_object().class_name()
    }

    /// The throwable as a `T`, if it is one: what `catch (T e)` would give.
    pub fn cast<T: Type>(&self) -> Option<T> {
        self.as_object().cast()
    }

    /// The throwable itself.
    pub fn as_object(&self) -> &Object {
        bind::object_of(&self.0)
    }

    pub(crate) fn word(&self) -> Word {
        self.as_object().0.word()
    }
}

impl Deref for Error {
    type Target = Throwable;

    fn deref(&self) -> &Throwable {
        &self.0
    }
}

impl<T> Arg<T> for Error
where
    Throwable: Is<T>,
{
    #[inline]
    fn lend(this: &Self, _: &mut Call) -> Word {
        this.word()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl std::error::Error for Error {}

/// Unwinds to Java, where `throwable` comes out.
pub fn throw(throwable: Word) -> ! {
    // SAFETY: the handle is global, and nothing else releases it.
    unsafe { resume(Kept::global(throwable).leak()) }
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
    crate::export::no_jvm()
}
