//! What may be passed where Java asks for an object.

use super::types::receive;
use super::{Call, Is, Type};
use crate::export::{refuse, string_of};
use crate::handle::Word;

/// An argument for a Java parameter of type `T`.
///
/// | pass | for |
/// |---|---|
/// | `&object` | its class, and every supertype |
/// | `&str`, `String` | `String`, `CharSequence`, `Comparable`, `Object` |
/// | a number, `bool` or `char` | its box, `Number`, `Comparable`, `Object` |
/// | a slice, an array, a `Vec` or a tuple | an array or varargs. With `&mut`, Java's changes are copied back |
/// | [`NULL`], an `Option` | anything |
/// | [`DEFAULT`](super::DEFAULT) | a Kotlin parameter that has a default |
#[diagnostic::on_unimplemented(message = "`{Self}` cannot be passed to Java as `{T}`")]
pub trait Arg<T> {
    /// The handle lasts while both the value and the call do.
    #[doc(hidden)]
    fn lend(this: &Self, call: &mut Call) -> Word;

    /// As `lend`, and may arrange for the call to change what the value borrows.
    ///
    /// # Safety
    /// Those borrows outlive the call.
    #[doc(hidden)]
    #[inline]
    unsafe fn pass(this: &mut Self, call: &mut Call) -> Word {
        Self::lend(this, call)
    }

    #[doc(hidden)]
    #[inline]
    fn is_default(_: &Self) -> bool {
        false
    }

    /// As `pass`, for a parameter that has a default.
    ///
    /// # Safety
    /// As for `pass`.
    #[doc(hidden)]
    #[inline]
    unsafe fn pass_or_default(this: &mut Self, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        unsafe { Self::pass(this, call) }
    }
}

/// The type of [`NULL`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Null;

/// Java's `null`, for any parameter.
pub const NULL: Null = Null;

/// Converts anything that could be passed as a `T`: an object to its supertype, or to the type that
/// other bindings have for its class, and a string or a number to an [`Object`](crate::Object).
///
/// # Panics
/// With a `NullPointerException`, if the value is null.
pub fn upcast<T: Type>(value: impl Arg<T>) -> T {
    receive(Arg::lend(&value, &mut Call::new()))
}

impl<T> Arg<T> for Null {
    #[inline]
    fn lend(_: &Self, _: &mut Call) -> Word {
        Word::NULL
    }
}

impl<T, A: Arg<T>> Arg<T> for Option<A> {
    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        this.as_ref().map_or(Word::NULL, |value| A::lend(value, call))
    }

    #[inline]
    unsafe fn pass(this: &mut Self, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        this.as_mut().map_or(Word::NULL, |value| unsafe { A::pass(value, call) })
    }
}

impl<T, A: Arg<T> + ?Sized> Arg<T> for &A {
    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        A::lend(this, call)
    }
}

macro_rules! texts {
    ($($ty:ty),*) => {$(
        impl<T> Arg<T> for $ty
        where
            String: Is<T>,
        {
            #[inline]
            fn lend(this: &Self, call: &mut Call) -> Word {
                call.local(|| string_of(this))
            }
        }
    )*};
}

texts!(str, String, std::borrow::Cow<'_, str>);

impl<T> Arg<T> for char
where
    u16: Is<T>,
{
    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        Type::write(&Char::code_unit(*this), call)
    }
}

/// An argument for a Java `char`: a `u16`, or a `char` up to U+FFFF. A higher one panics with an
/// `IllegalArgumentException`.
pub trait Char {
    #[doc(hidden)]
    fn code_unit(this: Self) -> u16;
}

impl Char for u16 {
    #[inline]
    fn code_unit(this: Self) -> u16 {
        this
    }
}

impl Char for char {
    #[inline]
    fn code_unit(this: Self) -> u16 {
        u16::try_from(this).unwrap_or_else(|_| refuse(&format!("{this:?} is two Java chars")))
    }
}
