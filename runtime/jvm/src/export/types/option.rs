//! `Option`, which is null or its boxed content.

use ironjar_schema::{Kind, Type};

use crate::export::boxing::{give_boxed, hold_boxed};
use crate::export::{Arrival, Crossing, Departure, Within};
use crate::handle::Word;

// SAFETY: the content crosses by its own implementation.
unsafe impl<T: Crossing> Crossing for Option<T> {
    const TYPE: &'static Type = &Type::of(Kind::Option, &[T::TYPE]);

    type Holder = Option<T::Holder>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        if word.is_null() { None } else { Some(hold_boxed::<T>(word, arrival)) }
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        Some(unsafe { T::take(holder.as_mut()?) })
    }

    #[inline]
    unsafe fn put_back(self, holder: &mut Self::Holder) {
        if let (Some(value), Some(holder)) = (self, holder) {
            // SAFETY: the caller's promise.
            unsafe { value.put_back(holder) }
        }
    }

    #[inline]
    fn lend(&self, departure: &mut Departure) -> Word {
        self.as_ref().map_or(Word::NULL, |value| give_boxed(value, departure))
    }

    #[inline]
    fn give(self, departure: &mut Departure) -> Word {
        self.map_or(Word::NULL, |value| give_boxed(value, departure))
    }
}

// SAFETY: its only references are the content's.
unsafe impl<'a, T: Within<'a>> Within<'a> for Option<T> {}
