//! The standard library's types, one family in each file.

mod kept_texts;
pub(super) mod lists;
mod maps;
mod numbers;
mod option;
mod pointers;
mod sequences;
mod text;
mod time;
mod tuples;
mod unsigned;

use ironjar_schema::Repr;

pub use self::kept_texts::Interned;
pub(crate) use self::kept_texts::KeptTexts;
pub(crate) use self::text::{read_string, string_of, text_of};
pub use self::unsigned::Bits;
use super::crossing::receive_unchecked;
use super::{Arrival, Crossing, Departure, glue};
use crate::handle::Word;
use crate::imports::Pointer;

runtime_class!("Values" {
    "C-unwind" "refuse" => unsafe fn refuse_text(text: Pointer, len: usize) -> !;
    "C-unwind" "refuseNull" => unsafe fn refuse_null(name: Pointer, len: usize) -> !;
});

runtime_class!("Boxes" {
    "C-unwind" "box" => safe fn box_bits(bits: u64, repr: i32) -> Word;
    "C-unwind" "unbox" => safe fn unbox_bits(object: Word, repr: i32) -> u64;
});

/// Throws `IllegalArgumentException`.
#[cold]
pub fn refuse(reason: &str) -> ! {
    // SAFETY: the text is readable.
    unsafe { refuse_text(reason.as_ptr(), reason.len()) }
}

#[inline]
pub(crate) fn non_null(word: Word, type_name: &str) -> Word {
    if word.is_null() {
        // SAFETY: the text is readable.
        unsafe { refuse_null(type_name.as_ptr(), type_name.len()) }
    }
    word
}

/// Holds a value from where Java can have only objects: a collection, a tuple or an `Option`.
#[inline(always)]
fn hold_boxed<T: Crossing>(object: Word, arrival: &mut Arrival) -> T::Holder {
    T::hold(unboxed::<T>(object), arrival)
}

#[inline(always)]
fn unboxed<T: Crossing>(object: Word) -> Word {
    match const { T::TYPE.repr() } {
        Repr::Reference | Repr::Void => object,
        _ => Word(unbox_bits(object, box_of::<T>())),
    }
}

/// The descriptor of the primitive in a `T`'s box.
#[inline(always)]
fn box_of<T: Crossing>() -> i32 {
    if const { T::TYPE.seen().kind.is_widened() } && glue::is_inferred() {
        return numbers::bits_of::<T>();
    }
    const { T::TYPE.repr() as i32 }
}

/// The opposite of [`hold_boxed`].
#[inline]
pub fn give_boxed<T: Crossing>(value: T, departure: &mut Departure) -> Word {
    let word = value.give(departure);
    match const { T::TYPE.repr() } {
        Repr::Reference | Repr::Void => word,
        _ => box_bits(word.0, box_of::<T>()),
    }
}

/// # Safety
/// `T` holds no references.
pub(crate) unsafe fn receive_boxed<T: Crossing>(object: Word) -> T {
    // SAFETY: the caller's promise.
    unsafe { receive_unchecked(unboxed::<T>(object)) }
}
