//! Results, and their errors as exceptions.

use std::convert::Infallible;
use std::error::Error as StdError;
use std::fmt::Display;
use std::io;
use std::marker::PhantomData;

use ironjar_schema::{Kind, Type};

use super::causes::{
    SourceOf, cause_for, caused_by, exception_for, exception_with, rust_exception,
};
use super::{Crossing, Departure, give_boxed, receive, throw};
use crate::Error;
use crate::handle::Word;

runtime_class!("Values" {
    "C-unwind" "rustExceptionMessage" => safe fn rust_exception_message(throwable: Word) -> Word;
});

/// What a function may return: a value that crosses, or a `Result` of one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot cross between Rust and Java",
    label = "this has no Java type",
    note = "put `#[jvm::export]` on your own type; for another crate's, turn on the `jvm` feature of its name, or export a `jvm::Mapping`",
    note = "`#[jvm::skip]` leaves a member out"
)]
pub trait Outcome {
    type Value: Crossing;
    type Error;

    fn split(self) -> Result<Self::Value, Self::Error>;

    fn join(result: Result<Self::Value, Self::Error>) -> Self;
}

impl<T: Crossing> Outcome for T {
    type Value = T;
    type Error = Infallible;

    #[inline]
    fn split(self) -> Result<T, Infallible> {
        Ok(self)
    }

    #[inline]
    fn join(Ok(value): Result<T, Infallible>) -> T {
        value
    }
}

impl<T: Crossing, E> Outcome for Result<T, E> {
    type Value = T;
    type Error = E;

    #[inline]
    fn split(self) -> Self {
        self
    }

    #[inline]
    fn join(result: Self) -> Self {
        result
    }
}

/// Boxes an item or an output, or throws its error.
pub(crate) fn give_outcome<T: Outcome<Error: Thrown>>(
    outcome: T,
    departure: &mut Departure,
) -> Word {
    match outcome.split() {
        Ok(value) => give_boxed(value, departure),
        Err(error) => throw(error.into_throwable()),
    }
}

/// An error that is known to have an exception.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the error of a closure, an iterator or a stream that crosses to Java",
    note = "use an exported type, `String`, `Box<dyn Error>`, `io::Error` or `jvm::Error`"
)]
pub trait Thrown: Sized {
    const ERROR: &'static Type = &Type::leaf(Kind::Displayed);

    fn into_throwable(self) -> Word;

    /// `None` lets the exception unwind.
    fn from_throwable(_throwable: &Error) -> Option<Self> {
        None
    }
}

impl Thrown for Infallible {
    const ERROR: &'static Type = &Type::leaf(Kind::Unit);

    fn into_throwable(self) -> Word {
        match self {}
    }
}

impl Thrown for Error {
    const ERROR: &'static Type = &Type::named(Kind::JavaClass, "java/lang/Throwable");

    fn into_throwable(self) -> Word {
        self.word().to_local()
    }

    fn from_throwable(throwable: &Error) -> Option<Self> {
        Some(throwable.clone())
    }
}

impl Thrown for String {
    fn into_throwable(self) -> Word {
        exception_with(&self)
    }

    fn from_throwable(throwable: &Error) -> Option<Self> {
        receive(rust_exception_message(throwable.word()))
    }
}

impl Thrown for io::Error {
    fn into_throwable(self) -> Word {
        exception_for(&self)
    }

    fn from_throwable(throwable: &Error) -> Option<Self> {
        Some(Self::other(throwable.clone()))
    }
}

macro_rules! boxed_errors {
    ($($error:ty),*) => {$(
        impl Thrown for Box<$error> {
            fn into_throwable(self) -> Word {
                exception_for(&*self)
            }

            fn from_throwable(throwable: &Error) -> Option<Self> {
                Some(Box::new(throwable.clone()))
            }
        }
    )*};
}

boxed_errors!(dyn StdError, dyn StdError + Send, dyn StdError + Send + Sync);

#[cfg(feature = "anyhow")]
impl Thrown for anyhow::Error {
    fn into_throwable(self) -> Word {
        exception_for(&*self)
    }

    fn from_throwable(throwable: &Error) -> Option<Self> {
        Some(Self::new(throwable.clone()))
    }
}

macro_rules! displayed_errors {
    ($($error:ty),*) => {$(
        impl Thrown for $error {
            fn into_throwable(self) -> Word {
                rust_exception(&self)
            }
        }
    )*};
}

displayed_errors!(&str, super::Interned);
displayed_errors!(std::num::ParseIntError, std::num::ParseFloatError, std::str::Utf8Error);

/// Picks the exception for a known error type: inherent items go before those of the two traits.
pub struct ErrorOf<E>(PhantomData<E>);

impl<E: Thrown> ErrorOf<E> {
    pub const ERROR: &'static Type = E::ERROR;

    pub fn into_throwable(error: E, _: SourceOf<E>) -> Word {
        error.into_throwable()
    }

    pub fn from_throwable(throwable: &Error) -> Option<E> {
        E::from_throwable(throwable)
    }
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot become a Java exception",
    label = "the error type of this",
    note = "put `#[jvm::export]` on the type, or implement `Display` for it"
)]
pub trait ErrorText: Display {}

#[diagnostic::do_not_recommend]
impl<E: Display> ErrorText for E {}

pub trait DisplayedError<E> {
    const ERROR: &'static Type = &Type::leaf(Kind::Displayed);

    #[inline]
    fn into_throwable(error: E, source: SourceOf<E>) -> Word
    where
        E: ErrorText,
    {
        caused_by(rust_exception(&error), cause_for(source.and_then(|source| source(&error))))
    }
}

impl<E> DisplayedError<E> for ErrorOf<E> {}

pub trait UncaughtError<E> {
    fn from_throwable(_throwable: &Error) -> Option<E> {
        None
    }
}

impl<E> UncaughtError<E> for ErrorOf<E> {}
