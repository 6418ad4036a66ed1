//! Tuples, as the runtime's `Tuple1` to `Tuple12`.

use ironjar_schema::{Kind, Type};

use crate::export::boxing::{give_boxed, hold_boxed};
use crate::export::{Arrival, Crossing, Departure, Within, non_null};
use crate::handle::Word;

macro_rules! tuple {
    ($len:literal: $($T:ident $member:ident $index:tt $component:literal),*) => {
        const _: () = {
            crate::__import!(
                "C",
                concat!("jvm:new:org/rustlang/runtime/Tuple", $len, ":(",
                    $(tuple!(@object $T),)* ")V"),
                safe fn new($($member: Word),*) -> Word
            );
            $(crate::__import!(
                "C-unwind",
                concat!("jvm:virtual:org/rustlang/runtime/Tuple", $len, ":component", $component,
                    ":()Ljava/lang/Object;"),
                safe fn $member(tuple: Word) -> Word
            );)*

            // SAFETY: the members cross by their own implementations.
            unsafe impl<$($T: Crossing),*> Crossing for ($($T,)*) {
                const TYPE: &'static Type = &Type::of(Kind::Tuple, &[$($T::TYPE),*]);

                type Holder = ($($T::Holder,)*);

                #[inline]
                fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
                    let word = non_null(word, "a tuple");
                    ($(hold_boxed::<$T>($member(word), arrival),)*)
                }

                #[inline]
                unsafe fn take(holder: &mut Self::Holder) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe { ($($T::take(&mut holder.$index),)*) }
                }

                #[inline]
                unsafe fn put_back(self, holder: &mut Self::Holder) {
                    // SAFETY: the caller's promise.
                    unsafe { $(self.$index.put_back(&mut holder.$index);)* }
                }

                #[inline]
                fn lend(&self, departure: &mut Departure) -> Word {
                    new($(give_boxed(&self.$index, departure)),*)
                }

                #[inline]
                fn give(self, departure: &mut Departure) -> Word {
                    new($(give_boxed(self.$index, departure)),*)
                }
            }

            // SAFETY: its only references are its members'.
            unsafe impl<'a, $($T: Within<'a>),*> Within<'a> for ($($T,)*) {}
        };
    };
    (@object $T:ident) => { "Ljava/lang/Object;" };
}

/// Calls `tuple!` for each start of the list.
macro_rules! tuples {
    ([$($done:tt)*]) => {};
    ([$($done:tt)*] $T:ident $member:ident $index:tt $len:literal $(, $($rest:tt)*)?) => {
        tuple!($len: $($done)* $T $member $index $len);
        tuples!([$($done)* $T $member $index $len,] $($($rest)*)?);
    };
}

tuples!([] A a 0 1, B b 1 2, C c 2 3, D d 3 4, E e 4 5, F f 5 6, G g 6 7, H h 7 8, I i 8 9,
    J j 9 10, K k 10 11, L l 11 12);
