//! Primitives, and the integers that Java has only as `BigInteger`.

use std::cmp::Ordering;

use ironjar_schema::{Kind, Type};

use super::unsigned;
use crate::export::boxing::bits_of;
use crate::export::{Arrival, Crossing, Departure, Within, refuse};
use crate::handle::Word;
use crate::primitive_arrays::{self, checked_length, copy_to_java, new_array};

runtime_class!("Values" {
    "C-unwind" "lowBits" => safe fn low_bits(number: Word, is_signed: bool) -> u64;
    "C-unwind" "highBits" => safe fn high_bits(number: Word) -> u64;
    "C-unwind" "bigInteger" => safe fn big_integer(high: u64, low: u64, is_signed: bool) -> Word;
});

/// # Safety
/// `T` has the size of the array's elements, and any of them is a valid `T`.
#[inline]
pub(super) unsafe fn read_array<T: Crossing>(array: Word) -> Vec<T> {
    let repr = bits_of::<T>();
    // SAFETY: the caller's promise.
    unsafe { primitive_arrays::read(array, repr, checked_length(array, repr)) }
}

pub fn write_bytes(bytes: &[u8]) -> Word {
    u8::lend_all(bytes, &mut Departure::default())
}

macro_rules! primitives {
    ($($ty:ty: $kind:ident, $from_bits:expr, $to_bits:expr, $read_array:expr;)*) => {$(
        // SAFETY: the word has the primitive's bits.
        unsafe impl Crossing for $ty {
            const TYPE: &'static Type = &Type::leaf(Kind::$kind);
            const SEQUENCE: &'static Type = &Type::of(Kind::Array, &[Self::TYPE]);

            const IS_ANY_BITS: bool = !matches!(Kind::$kind, Kind::Bool | Kind::Char);

            type Holder = Self;

            #[inline]
            fn hold(word: Word, _: &mut Arrival) -> Self {
                $from_bits(word.0)
            }

            #[inline]
            unsafe fn take(holder: &mut Self) -> Self {
                *holder
            }

            #[inline]
            fn lend(&self, _: &mut Departure) -> Word {
                Word($to_bits(*self))
            }

            #[inline]
            fn hold_all(array: Word, _: &mut Arrival) -> Vec<Self> {
                // SAFETY: the runtime stores booleans as 0 and 1, and `read_chars` checks.
                unsafe { $read_array(array) }
            }

            #[inline]
            unsafe fn take_all(holders: &mut Vec<Self>) -> Vec<Self> {
                std::mem::take(holders)
            }

            #[inline]
            fn lend_all(values: &[Self], _: &mut Departure) -> Word {
                let repr = bits_of::<Self>();
                // SAFETY: the slice is readable, and its elements have Java's size.
                unsafe { new_array(repr, values.as_ptr().cast(), values.len()) }
            }

            #[inline]
            fn give_all(values: Vec<Self>, departure: &mut Departure) -> Word {
                Self::lend_all(&values, departure)
            }

            #[inline]
            fn write_back_all(values: Vec<Self>, array: Word, _: usize) {
                let repr = bits_of::<Self>();
                assert_eq!(values.len(), checked_length(array, repr));
                // SAFETY: the lengths agree.
                unsafe { copy_to_java(array, repr, values.as_ptr().cast(), 0, values.len()) }
            }
        }

        // SAFETY: it has no references.
        unsafe impl Within<'_> for $ty {}
    )*};
}

macro_rules! integers {
    ($($ty:ty: $kind:ident),*) => {
        primitives! { $($ty: $kind, |bits| bits as $ty, |value| value as u64, read_array;)* }
    };
}

integers!(i8: I8, i16: I16, i32: I32, i64: I64, u64: U64, isize: I64);

primitives! {
    u8: U8, unsigned::to_u8, u64::from, read_array;
    u16: U16, unsigned::to_u16, u64::from, read_array;
    u32: U32, unsigned::to_u32, u64::from, read_array;
    usize: Size, unsigned::to_usize, |size| size as u64, read_array;
    bool: Bool, |bits| bits & 1 != 0, u64::from, read_array;
    f32: F32, |bits| f32::from_bits(bits as u32), |value: f32| value.to_bits().into(), read_array;
    f64: F64, f64::from_bits, f64::to_bits, read_array;
    char: Char, |bits| to_char(bits as u32), u64::from, read_chars;
}

#[inline]
fn to_char(code: u32) -> char {
    char::from_u32(code).unwrap_or_else(|| refuse_char(code))
}

#[cold]
fn refuse_char(code: u32) -> ! {
    refuse(&format!("{code:#X} is a surrogate or not a code point, so it is no Rust `char`"))
}

unsafe fn read_chars(array: Word) -> Vec<char> {
    // SAFETY: any `int` is a `u32`.
    unsafe { read_array::<u32>(array) }.into_iter().map(to_char).collect()
}

macro_rules! big_integers {
    ($($ty:ty),*) => {$(
        // SAFETY: the word is a `BigInteger`.
        unsafe impl Crossing for $ty {
            const TYPE: &'static Type = &Type::java_value("java/math/BigInteger");

            type Holder = Self;

            fn hold(word: Word, _: &mut Arrival) -> Self {
                let low = low_bits(word, Self::MIN != 0);
                (high_bits(word) as Self) << 64 | low as Self
            }

            unsafe fn take(holder: &mut Self) -> Self {
                *holder
            }

            fn lend(&self, _: &mut Departure) -> Word {
                big_integer((*self >> 64) as u64, *self as u64, Self::MIN != 0)
            }
        }

        // SAFETY: it has no references.
        unsafe impl Within<'_> for $ty {}
    )*};
}

big_integers!(i128, u128);

// SAFETY: the word is an `int`, with the meaning that `Comparator` gives it.
unsafe impl Crossing for Ordering {
    const TYPE: &'static Type = &Type::of(Kind::Boxed, &[i32::TYPE]);

    type Holder = Self;

    #[inline]
    fn hold(word: Word, _: &mut Arrival) -> Self {
        (word.0 as i32).cmp(&0)
    }

    #[inline]
    unsafe fn take(holder: &mut Self) -> Self {
        *holder
    }

    #[inline]
    fn lend(&self, _: &mut Departure) -> Word {
        Word(*self as u64)
    }
}

// SAFETY: it has no references.
unsafe impl Within<'_> for Ordering {}

// SAFETY: the word is 0, which is also null.
unsafe impl Crossing for () {
    const TYPE: &'static Type = &Type::leaf(Kind::Unit);

    type Holder = ();

    #[inline]
    fn hold(_: Word, _: &mut Arrival) {}

    #[inline]
    unsafe fn take((): &mut ()) {}

    #[inline]
    fn lend(&self, _: &mut Departure) -> Word {
        Word::NULL
    }
}

// SAFETY: it has no references.
unsafe impl Within<'_> for () {}
