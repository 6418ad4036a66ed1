//! The types that are converted whole, and hold no objects.

/// Implements their crossing. Each has its `Type`, what reads one from a word that is not null,
/// and what makes the word for a reference to one. Both refuse what the other side cannot hold.
macro_rules! by_content {
    ($($ty:ty: $type:expr, $read:expr, $write:expr;)*) => {$(
        const _: () = {
            use ironjar_schema::{Repr, Type};
            use $crate::export::{Arrival, Crossing, Departure, Within, non_null};
            use $crate::handle::Word;

            // SAFETY: the word is of the type's class, and the value borrows nothing.
            unsafe impl Crossing for $ty {
                const TYPE: &'static Type = &$type;

                type Holder = Option<Self>;

                #[inline]
                fn hold(word: Word, _: &mut Arrival) -> Option<Self> {
                    let read: fn(Word) -> Self = $read;
                    let is_object = const { matches!(Self::TYPE.repr(), Repr::Reference) };
                    Some(read(if is_object { non_null(word, stringify!($ty)) } else { word }))
                }

                #[inline]
                unsafe fn take(holder: &mut Option<Self>) -> Self {
                    holder.take().expect("a holder is taken once")
                }

                #[inline]
                fn lend(&self, _: &mut Departure) -> Word {
                    let write: fn(&Self) -> Word = $write;
                    write(self)
                }
            }

            // SAFETY: it has no references.
            unsafe impl Within<'_> for $ty {}

            $crate::__value_argument!([] $ty, <$ty as Crossing>::TYPE);
        };
    )*};
}
