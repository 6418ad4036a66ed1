//! What may be passed where Java asks for an object.

use ironjar_schema::name_key;

use super::overloads::EVERY_CLASS;
use super::subtyping::{COMPARABLE, SERIALIZABLE};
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
/// | a sequence, a set or a map | `List`, `Set` or `Map`, and their supertypes. Java gets a copy |
/// | a `Duration`, a `Path` and the like | the class that it has in exports, and its supertypes |
/// | an exported type | `Object` |
/// | an `Option` | what its content passes for, and `Optional` |
/// | [`NULL`] | anything |
/// | [`DEFAULT`](super::DEFAULT) | a Kotlin parameter that has a default |
#[diagnostic::on_unimplemented(
    message = "expected Java's `{T}`, found `{Self}`",
    label = "this cannot be passed as a `{T}`",
    note = "a call gives a `Result`, which needs a `?`; `cast::<T>()` narrows an object; `jvm::to_java` converts what exports can"
)]
pub trait Arg<T> {
    /// The keys of its class and that one's supertypes, by which an overload is picked.
    #[doc(hidden)]
    const CLASSES: &'static [u64] = &[];

    /// Makes the primitive array that stands for a slice of these, where Java takes any object.
    #[doc(hidden)]
    const AS_ARRAY: Option<AsArray> = None;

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

    /// As `pass`, and may take the value, so that Java gets the exported objects in it for good.
    ///
    /// # Safety
    /// As for `pass`.
    #[doc(hidden)]
    #[inline]
    unsafe fn give(slot: &mut Option<Self>, call: &mut Call) -> Word
    where
        Self: Sized,
    {
        // SAFETY: the caller's promise.
        slot.as_mut().map_or(Word::NULL, |this| unsafe { Self::pass(this, call) })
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

/// Takes the address of some primitives, and their number.
pub type AsArray = unsafe fn(*const u8, usize, &mut Call) -> Word;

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
    let (slot, call) = (&mut Some(value), &mut Call::new());
    // SAFETY: the call ends before the value does.
    receive(unsafe { Arg::give(slot, call) })
}

/// Gives a handle that outlasts the value, and ends with the call.
///
/// # Safety
/// As for [`Arg::pass`].
#[inline]
pub(super) unsafe fn give_away<T, A: Arg<T>>(value: A, call: &mut Call) -> Word {
    call.open_scope();
    // SAFETY: the caller's promise.
    unsafe { A::give(&mut Some(value), call).to_local() }
}

#[diagnostic::do_not_recommend]
impl<T> Arg<T> for Null {
    const CLASSES: &'static [u64] = &[EVERY_CLASS];

    #[inline]
    fn lend(_: &Self, _: &mut Call) -> Word {
        Word::NULL
    }
}

#[diagnostic::do_not_recommend]
impl<T: Type, A: Arg<T>> Arg<T> for Option<A> {
    const CLASSES: &'static [u64] = A::CLASSES;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        this.as_ref().map_or(Word::NULL, |value| A::lend(value, call))
    }

    #[inline]
    unsafe fn pass(this: &mut Self, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        this.as_mut().map_or(Word::NULL, |value| unsafe { A::pass(value, call) })
    }

    #[inline]
    unsafe fn give(slot: &mut Option<Self>, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        slot.as_mut().map_or(Word::NULL, |this| unsafe { A::give(this, call) })
    }
}

#[diagnostic::do_not_recommend]
impl<T, A: Arg<T> + ?Sized> Arg<T> for &A {
    const CLASSES: &'static [u64] = A::CLASSES;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        A::lend(this, call)
    }
}

macro_rules! texts {
    ($($ty:ty),*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T> Arg<T> for $ty
        where
            String: Is<T>,
        {
            const CLASSES: &'static [u64] =
                &[name_key("java/lang/String"), name_key("java/lang/CharSequence"), COMPARABLE, SERIALIZABLE];

            #[inline]
            fn lend(this: &Self, call: &mut Call) -> Word {
                call.local(|| string_of(this))
            }
        }
    )*};
}

texts!(str, String, std::borrow::Cow<'_, str>);

#[diagnostic::do_not_recommend]
impl<T> Arg<T> for char
where
    u16: Is<T>,
{
    const CLASSES: &'static [u64] = <u16 as Arg<u16>>::CLASSES;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        Type::write(&Char::code_unit(*this), call)
    }
}

/// An argument for a Java `char`: a `u16`, or a `char` up to U+FFFF. A higher one panics with an
/// `IllegalArgumentException`.
#[diagnostic::on_unimplemented(message = "expected Java's `char`, found `{Self}`")]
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
