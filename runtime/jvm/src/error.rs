//! Java's exceptions as Rust errors.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use crate::Object;
use crate::handle::{Kept, Word};

crate::__import!("C-unwind", "__ironjar_resumeThrowable", unsafe fn resume(handle: u64) -> !);
crate::__import!("Rust", "__ironjar_throwableOf",
    safe fn throwable_of(payload: &(dyn std::any::Any + Send)) -> u64);

/// The result of a call into Java.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A Java throwable. An exported function that returns it throws that very object.
///
/// `Display` is `toString`.
#[derive(Clone)]
pub struct Error(Object);

impl Error {
    pub(crate) fn new(throwable: Word) -> Self {
        Self(Object::new(throwable))
    }

    /// The name of the throwable's class, such as `java.io.IOException`.
    pub fn class_name(&self) -> String {
        self.0.class_name()
    }

    /// The throwable itself.
    pub fn as_object(&self) -> &Object {
        &self.0
    }

    pub(crate) fn word(&self) -> Word {
        self.0.0.word()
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
