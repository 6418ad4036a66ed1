//! Ranges, as the runtime's classes of the same names.

use std::ops::{Bound, Range, RangeBounds, RangeInclusive};

use ironjar_schema::Type;

use crate::export::boxing::{give_boxed, hold_boxed};
use crate::export::{Arrival, Crossing, Departure, Within, non_null, refuse};
use crate::handle::Word;

macro_rules! ranges {
    ($($range:ident: $class:literal, $end:path, $join:tt, $split:expr;)*) => {$(
        const _: () = {
            java_class!($class {
                "new" "(Ljava/lang/Object;Ljava/lang/Object;)V" => fn new(start: Word, end: Word) -> Word;
                "virtual" "getStart:()Ljava/lang/Object;" => fn start(range: Word) -> Word;
                "virtual" "getEnd:()Ljava/lang/Object;" => fn end(range: Word) -> Word;
            });

            fn check<T>(range: &$range<T>) -> [&T; 2] {
                match (range.start_bound(), range.end_bound()) {
                    (Bound::Included(start), $end(end)) => [start, end],
                    _ => refuse("Java has no form for an inclusive range that was iterated to its end"),
                }
            }

            // SAFETY: the ends cross by their own implementation.
            unsafe impl<T: Crossing> Crossing for $range<T> {
                const TYPE: &'static Type = &Type::java_value($class).with_args(&[T::TYPE]);

                type Holder = [T::Holder; 2];

                fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
                    let word = non_null(word, "a range");
                    [start(word), end(word)].map(|bound| hold_boxed::<T>(bound, arrival))
                }

                unsafe fn take([start, end]: &mut Self::Holder) -> Self {
                    // SAFETY: the caller's promise.
                    unsafe { T::take(start) $join T::take(end) }
                }

                unsafe fn put_back(self, holder: &mut Self::Holder) {
                    // SAFETY: the caller's promise.
                    <[T; 2]>::from($split(self)).into_iter().zip(holder).for_each(|(bound, holder)| unsafe {
                        bound.put_back(holder);
                    });
                }

                fn lend(&self, departure: &mut Departure) -> Word {
                    let [start, end] = check(self).map(|bound| give_boxed(bound, departure));
                    new(start, end)
                }

                fn give(self, departure: &mut Departure) -> Word {
                    check(&self);
                    let (start, end) = $split(self);
                    new(give_boxed(start, departure), give_boxed(end, departure))
                }
            }

            // SAFETY: its only references are its ends'.
            unsafe impl<'a, T: Within<'a>> Within<'a> for $range<T> {}
        };
    )*};
}

ranges! {
    Range: "org/rustlang/runtime/Range", Bound::Excluded, .., |it: Self| (it.start, it.end);
    RangeInclusive: "org/rustlang/runtime/RangeInclusive", Bound::Included, ..=, Self::into_inner;
}
