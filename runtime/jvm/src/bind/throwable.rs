//! An [`Error`] as the `Throwable` that it holds.

use std::fmt;
use std::ops::Deref;

use super::jdk::java::lang::Throwable;
use super::{Arg, Call, Is, Object, Type, object_of, upcast, view};
use crate::error::Error;
use crate::export::Thrown;
use crate::handle::{Scope, Word};

impl Error {
    /// The error that throws `throwable`.
    pub fn from_throwable(throwable: impl Arg<Throwable>) -> Self {
        Self::new(object_of(&upcast::<Throwable>(throwable)).0.word())
    }

    /// The throwable that a constructor gave, or else what that threw.
    pub(super) fn made(throwable: Result<Object, Self>) -> Self {
        throwable.map_or_else(|error| error, |throwable| Self::holding(throwable.0))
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
        // SAFETY: an `Object` is a transparent wrapper around its handle.
        unsafe { &*std::ptr::from_ref(&self.throwable).cast() }
    }
}

impl Deref for Error {
    type Target = Throwable;

    fn deref(&self) -> &Throwable {
        // SAFETY: a bound class is a transparent wrapper around an `Object`.
        unsafe { view(self.as_object()) }
    }
}

crate::__plain_argument!([] Error);

#[diagnostic::do_not_recommend]
impl<T> Arg<T> for Error
where
    Throwable: Is<T>,
{
    const CLASSES: &'static [u64] = <Throwable as Arg<Object>>::CLASSES;

    #[inline]
    fn lend(this: &Self, _: &mut Call) -> Word {
        this.word()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.as_object(), f)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.as_object(), f)
    }
}

impl std::error::Error for Error {}
