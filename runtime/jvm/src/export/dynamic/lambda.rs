//! A functional interface where Rust takes `impl Fn`. The shim wraps it in a closure of its own,
//! which needs no box, and may have any parameters.

use std::marker::PhantomData;

use ironjar_schema::Type;

use super::arguments::Described;
use crate::export::{Arrival, Crossing, Departure, Within, glue, non_null};
use crate::handle::{Kept, Word};

/// `S` is its `Signature`. Unless `MAY_OUTLIVE_CALL`, its handle is a local one.
pub struct Lambda<S, const MAY_OUTLIVE_CALL: bool>(Kept, PhantomData<fn() -> S>);

impl<S, const MAY_OUTLIVE_CALL: bool> Lambda<S, MAY_OUTLIVE_CALL> {
    #[inline]
    pub fn word(&self) -> Word {
        self.0.word()
    }
}

impl<S, const MAY_OUTLIVE_CALL: bool> Clone for Lambda<S, MAY_OUTLIVE_CALL> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

// SAFETY: the word implements the interface, and the runtime checks the handle.
unsafe impl<S: Described, const MAY_OUTLIVE_CALL: bool> Crossing for Lambda<S, MAY_OUTLIVE_CALL> {
    const TYPE: &'static Type = S::TYPE;

    type Holder = Option<Kept>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Option<Kept> {
        let word = glue::cast(const { S::TYPE.key() }, non_null(word, ""));
        Some(if MAY_OUTLIVE_CALL { Kept::global(word) } else { arrival.keep(word) })
    }

    #[inline]
    unsafe fn take(holder: &mut Option<Kept>) -> Self {
        Self(holder.take().expect("a holder is taken once"), PhantomData)
    }

    fn lend(&self, _: &mut Departure) -> Word {
        self.word().to_local()
    }
}

// SAFETY: it has no references.
unsafe impl<S, const MAY_OUTLIVE_CALL: bool> Within<'_> for Lambda<S, MAY_OUTLIVE_CALL> {}
