//! What a closure may return to Java.

use ironjar_schema as schema;

use super::primitives::Primitive;
use super::upcall::lasting;
use super::{Arg, ByValue, Null, Nullable, Reference, or_throw};
use crate::export::{Arrival, Crossing, Departure, refuse};
use crate::handle::Word;
use crate::{Object, Result};

/// What a closure may return to Java: the method's primitive, or an [`Arg`] of its result type.
///
/// Either may be in a [`Result`], whose error is thrown.
#[diagnostic::on_unimplemented(
    message = "a closure cannot return `{Self}` to Java here",
    note = "the error of a `Result` must be `jvm::Error`; `map_err(jvm::Error::other)` converts any"
)]
pub trait Reply<Output> {
    #[doc(hidden)]
    fn reply(this: Self) -> Word;
}

// `Crossing` only tells a value from a `Result`.
impl<Output: Gives<V>, V: Crossing> Reply<Output> for V {
    #[inline]
    fn reply(this: V) -> Word {
        Output::give(this)
    }
}

impl<Output: Gives<V>, V> Reply<Output> for Result<V> {
    #[inline]
    fn reply(this: Self) -> Word {
        Output::give(or_throw(this))
    }
}

/// Names `!`, the result of a closure that only panics.
pub trait Function {
    type Output;
}

impl<T> Function for fn() -> T {
    type Output = T;
}

impl<Output> Reply<Output> for <fn() -> ! as Function>::Output {
    fn reply(this: Self) -> Word {
        this
    }
}

/// A Java result that can be made from a `V`.
pub trait Gives<V> {
    fn give(value: V) -> Word;
}

impl<P: Primitive> Gives<P> for ByValue<P> {
    #[inline]
    fn give(value: P) -> Word {
        P::to_word(value)
    }
}

impl<T: Nullable, V: Arg<T::Present>> Gives<V> for Reference<T> {
    #[inline]
    fn give(value: V) -> Word {
        let mut slot = Some(value);
        // SAFETY: nothing is read back.
        lasting(|call| unsafe { V::give(&mut slot, call) })
    }
}

// SAFETY: the word is null. This lets a closure return it.
unsafe impl Crossing for Null {
    const TYPE: &'static schema::Type = Option::<Object>::TYPE;

    type Holder = ();

    fn hold(word: Word, _: &mut Arrival) {
        if !word.is_null() {
            refuse("Rust needs null");
        }
    }

    unsafe fn take((): &mut ()) -> Self {
        Self
    }

    fn lend(&self, _: &mut Departure) -> Word {
        Word::NULL
    }
}
