//! Primitives where Java can have only objects.

use ironjar_schema::Repr;

use super::crossing::receive_unchecked;
use super::{Arrival, Crossing, Departure, glue};
use crate::handle::Word;

runtime_class!("Boxes" {
    "C-unwind" "box" => safe fn box_bits(bits: u64, repr: i32) -> Word;
    "C-unwind" "unbox" => safe fn unbox_bits(object: Word, repr: i32) -> u64;
});

/// Holds a value from where Java can have only objects: a collection, a tuple or an `Option`.
#[inline(always)]
pub(super) fn hold_boxed<T: Crossing>(object: Word, arrival: &mut Arrival) -> T::Holder {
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
        return bits_of::<T>();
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

/// The descriptor of the primitive that has just the bits of a `T`.
#[inline(always)]
pub(super) const fn bits_of<T: Crossing>() -> i32 {
    const {
        match T::TYPE.seen().kind.signed().repr() {
            Some(repr) => repr as i32,
            None => 0,
        }
    }
}
