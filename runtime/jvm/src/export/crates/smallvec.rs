//! `SmallVec`, which crosses as a `Vec` does.

use ironjar_schema::Type;
use smallvec::{Array, SmallVec};

use crate::export::{Arrival, Crossing, Departure, HolderOf, Within};
use crate::handle::Word;

// SAFETY: as for `Vec`.
unsafe impl<A: Array<Item: Crossing>> Crossing for SmallVec<A> {
    const TYPE: &'static Type = Vec::<A::Item>::TYPE;
    const CAN_GROW: bool = true;

    type Holder = HolderOf<Vec<A::Item>>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Vec::<A::Item>::hold(word, arrival)
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Vec::<A::Item>::take(holder) }.into()
    }

    unsafe fn put_back(self, holder: &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { self.into_vec().put_back(holder) }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        Crossing::lend_all(self, departure)
    }

    fn give(self, departure: &mut Departure) -> Word {
        self.into_vec().give(departure)
    }

    fn write_back(self, target: Word, holder: &Self::Holder) {
        self.into_vec().write_back(target, holder);
    }
}

// SAFETY: its only references are its elements'.
unsafe impl<'a, A: Array<Item: Within<'a>>> Within<'a> for SmallVec<A> {}
