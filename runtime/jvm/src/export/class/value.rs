//! Value structs and enums, whose fields cross one by one.

use ironjar_schema::{Kind, Mark, Record};

use super::Exported;
use crate::export::{Arrival, Departure, glue, non_null};
use crate::handle::Word;

runtime_class!("Values" {
    "C-unwind" "refuseForeignVariant" => safe fn refuse_foreign_variant(value: Word) -> !;
});

/// A value struct or an enum, which may be generic over types that cannot cross.
pub trait Defined {
    const KIND: Kind;
    const MARK: Mark;
}

/// The fields of a value struct or an enum. The methods are as in [`crate::export::Crossing`].
///
/// # Safety
/// As for [`crate::export::Crossing`].
pub unsafe trait Shape: Exported {
    const DEFINITION: &'static [Record];

    type Fields: 'static;

    /// `word` is of the type's class.
    fn hold_fields(word: Word, arrival: &mut Arrival) -> Self::Fields;

    /// # Safety
    /// As for [`crate::export::Crossing::take`].
    unsafe fn take_fields(fields: &mut Self::Fields) -> Self;

    /// # Safety
    /// As for [`crate::export::Crossing::put_back`].
    unsafe fn put_back_fields(self, fields: &mut Self::Fields);

    fn lend_fields(&self, departure: &mut Departure) -> Word;

    fn give_fields(self, departure: &mut Departure) -> Word;

    fn write_back_fields(self, _target: Word) {}
}

// Each level of a nested value should cost a debug build few frames.
#[inline(always)]
pub fn hold_value<T: Shape>(word: Word, arrival: &mut Arrival) -> T::Fields {
    let word = glue::cast(T::KEY, non_null(word, T::TYPE.name));
    arrival.descend();
    let fields = T::hold_fields(word, arrival);
    arrival.ascend();
    fields
}

#[inline]
pub fn variant_index<T: Exported>(value: Word) -> u32 {
    glue::index(T::KEY, value).0 as u32
}

pub fn foreign_variant(value: Word) -> ! {
    refuse_foreign_variant(value)
}

/// Implements the crossing of a type that has a [`Shape`].
#[doc(hidden)]
#[macro_export]
macro_rules! __value_class {
    ($ty:ty, $name:literal) => {
        $crate::__exported!($ty);

        unsafe impl $crate::__private::Crossing for $ty {
            const TYPE: &'static $crate::__private::Type = &$crate::__private::Type::named(
                <$ty as $crate::__private::Defined>::KIND,
                concat!(module_path!(), "::", $name),
            )
            .marked(<$ty as $crate::__private::Defined>::MARK);

            type Holder = <Self as $crate::__private::Shape>::Fields;

            #[inline(always)]
            fn hold(
                word: $crate::__private::Word,
                arrival: &mut $crate::__private::Arrival,
            ) -> $crate::__private::HolderOf<Self> {
                $crate::__private::hold_value::<Self>(word, arrival)
            }

            #[inline(always)]
            unsafe fn take(holder: &mut $crate::__private::HolderOf<Self>) -> Self {
                unsafe { $crate::__private::Shape::take_fields(holder) }
            }

            #[inline(always)]
            unsafe fn put_back(self, holder: &mut $crate::__private::HolderOf<Self>) {
                unsafe { $crate::__private::Shape::put_back_fields(self, holder) }
            }

            #[inline(always)]
            fn lend(
                &self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                $crate::__private::Shape::lend_fields(self, departure)
            }

            #[inline(always)]
            fn give(self, departure: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::Shape::give_fields(self, departure)
            }

            #[inline(always)]
            fn write_back(
                self,
                target: $crate::__private::Word,
                _: &$crate::__private::HolderOf<Self>,
            ) {
                $crate::__private::Shape::write_back_fields(self, target)
            }
        }
    };
}
