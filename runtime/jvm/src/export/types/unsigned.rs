//! Unsigned integers, which Java has in a larger primitive.
//!
//! A word's unused bits are zero. So where Java has only the bits, these checks always pass.

use std::fmt;

use ironjar_schema::Type;

use crate::export::{Arrival, Crossing, Departure, Within, glue, refuse};
use crate::handle::Word;

#[inline]
pub fn to_u8(word: u64) -> u8 {
    word.try_into().unwrap_or_else(|_| refuse_number((word as i32).into(), "u8"))
}

#[inline]
pub fn to_u16(word: u64) -> u16 {
    word.try_into().unwrap_or_else(|_| refuse_number((word as i32).into(), "u16"))
}

#[inline]
pub fn to_u32(word: u64) -> u32 {
    word.try_into().unwrap_or_else(|_| refuse_number(word as i64, "u32"))
}

#[inline]
pub fn to_usize(word: u64) -> usize {
    if (word as i64) < 0 && !glue::is_inferred() {
        refuse_number(word as i64, "usize");
    }
    word as usize
}

#[cold]
fn refuse_number(number: i64, ty: &str) -> ! {
    refuse(&format!("{number} is outside the range of Rust's {ty}"))
}

/// Takes the place of an unsigned integer in an exact declaration, where Java has its bits.
#[repr(transparent)]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits<T>(T);

macro_rules! bits {
    ($($ty:ty),*) => {$(
        // SAFETY: the word has the number's bits.
        unsafe impl Crossing for Bits<$ty> {
            const TYPE: &'static Type = &Type::leaf(<$ty>::TYPE.kind.signed());

            type Holder = Self;

            #[inline]
            fn hold(word: Word, _: &mut Arrival) -> Self {
                Self(word.0 as $ty)
            }

            #[inline]
            unsafe fn take(holder: &mut Self) -> Self {
                *holder
            }

            #[inline]
            fn lend(&self, _: &mut Departure) -> Word {
                Word(self.0 as u64)
            }
        }
    )*};
}

bits!(u8, u16, u32, usize);

// SAFETY: it has no references.
unsafe impl<T> Within<'_> for Bits<T> {}

impl<T: fmt::Display> fmt::Display for Bits<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
