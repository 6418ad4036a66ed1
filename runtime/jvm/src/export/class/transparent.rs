//! Newtypes that cross as what they wrap.

use ironjar_schema::Type;

use crate::export::Owned;

/// # Panics
/// With a way out, if the content is an object.
#[track_caller]
pub const fn transparent_type<T: Owned>() -> &'static Type {
    assert!(
        T::OBJECT_FLAGS.is_none(),
        "a `transparent` type cannot wrap an object; remove the option, or wrap an `Arc` of it"
    );
    T::TYPE
}

/// Implements the crossing of a type with the layout of `$carried`.
#[doc(hidden)]
#[macro_export]
macro_rules! __transparent {
    ([$($generics:tt)*] $ty:ty [$($bounds:tt)*], $carried:ty, $gate:ty, $holder:ty) => {
        use ::std::vec::Vec as __Vec;
        use $crate::__private::{
            Arrival as __Arrival, Crossing as __Crossing, Departure as __Departure, Word as __Word,
            remap as __remap,
        };

        unsafe impl $($generics)* $crate::__private::Within<'_> for $ty $($bounds)* {}

        unsafe impl $($generics)* __Crossing for $ty $($bounds)* {
            const TYPE: &'static $crate::__private::Type = $crate::__private::transparent_type::<$carried>();
            const SEQUENCE: &'static $crate::__private::Type = <$carried as __Crossing>::SEQUENCE;
            const CAN_GROW: bool = <$carried as __Crossing>::CAN_GROW;

            type Holder = $holder;

            #[inline]
            fn hold(word: __Word, arrival: &mut __Arrival) -> $holder {
                <$gate>::wrap(<$carried as __Crossing>::hold(word, arrival))
            }

            #[inline]
            unsafe fn take(holder: &mut $holder) -> Self {
                unsafe { __remap(<$carried as __Crossing>::take(<$gate>::holder_mut(holder))) }
            }

            #[inline]
            unsafe fn put_back(self, holder: &mut $holder) {
                unsafe { <$carried as __Crossing>::put_back(__remap(self), <$gate>::holder_mut(holder)) }
            }

            #[inline]
            fn lend(&self, departure: &mut __Departure) -> __Word {
                <$carried as __Crossing>::lend(unsafe { __remap(self) }, departure)
            }

            #[inline]
            fn give(self, departure: &mut __Departure) -> __Word {
                <$carried as __Crossing>::give(unsafe { __remap(self) }, departure)
            }

            fn write_back(self, target: __Word, holder: &$holder) {
                <$carried as __Crossing>::write_back(unsafe { __remap(self) }, target, <$gate>::holder(holder))
            }

            fn hold_all(list: __Word, arrival: &mut __Arrival) -> __Vec<$holder> {
                <$carried as __Crossing>::hold_all(list, arrival).into_iter().map(<$gate>::wrap).collect()
            }

            fn lend_all(values: &[Self], departure: &mut __Departure) -> __Word {
                <$carried as __Crossing>::lend_all(unsafe { __remap(values) }, departure)
            }

            fn give_all(values: __Vec<Self>, departure: &mut __Departure) -> __Word {
                let values = values.into_iter().map(|value| unsafe { __remap(value) });
                <$carried as __Crossing>::give_all(values.collect(), departure)
            }

            fn write_back_all(values: __Vec<Self>, target: __Word, old_len: usize) {
                let values = values.into_iter().map(|value| unsafe { __remap(value) });
                <$carried as __Crossing>::write_back_all(values.collect(), target, old_len)
            }
        }
    };
}
