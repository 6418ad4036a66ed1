//! Kotlin's default arguments.

use super::{Arg, Call, Char};
use crate::handle::Word;

/// The type of [`DEFAULT`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct UseDefault;

/// Asks for the default of a Kotlin parameter. For one that has none, the build fails.
pub const DEFAULT: UseDefault = UseDefault;

#[diagnostic::do_not_recommend]
impl<T> Arg<T> for UseDefault {
    fn lend(_: &Self, _: &mut Call) -> Word {
        // It depends on `T`, so it fails only where this function is used.
        const { assert!(align_of::<T>() == 0, "`jvm::DEFAULT` is passed where there is no default") }
        Word::NULL
    }

    #[inline]
    fn is_default(_: &Self) -> bool {
        true
    }

    #[inline]
    unsafe fn pass_or_default(_: &mut Self, _: &mut Call) -> Word {
        Word::NULL
    }
}

/// An argument for a primitive parameter that has a default: a `P`, or [`DEFAULT`].
#[diagnostic::on_unimplemented(message = "`{Self}` is neither `{P}` nor `jvm::DEFAULT`")]
pub trait OrDefault<P> {
    #[doc(hidden)]
    fn value(this: Self) -> P;

    #[doc(hidden)]
    #[inline]
    fn is_default(_: &Self) -> bool {
        false
    }
}

impl<P: Default> OrDefault<P> for UseDefault {
    #[inline]
    fn value(_: Self) -> P {
        P::default()
    }

    #[inline]
    fn is_default(_: &Self) -> bool {
        true
    }
}

impl OrDefault<u16> for char {
    #[inline]
    fn value(this: Self) -> u16 {
        Char::code_unit(this)
    }
}

macro_rules! primitives {
    ($($ty:ty),*) => {$(
        impl OrDefault<$ty> for $ty {
            #[inline]
            fn value(this: Self) -> Self {
                this
            }
        }
    )*};
}

primitives!(bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64);
