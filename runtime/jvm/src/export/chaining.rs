//! A method's result that is `&mut Self`, as a builder gives it.

use std::convert::Infallible;
use std::marker::PhantomData;

use ironjar_schema::{Mark, Type};

use super::{Arrival, Crossing, Departure};
use crate::handle::Word;

/// Java gets the object that it called the method on.
pub struct Same<T>(Word, PhantomData<T>);

impl<T> Same<T> {
    #[inline]
    pub fn new(result: &mut T, receiver: *const (), this: Word) -> Self {
        assert!(
            std::ptr::addr_eq(result, receiver),
            "an exported method gave a `&mut` to another value than `self`, which Java cannot keep"
        );
        Self(this, PhantomData)
    }
}

// SAFETY: the word is of `T`'s class, and none is ever taken.
unsafe impl<T: Crossing> Crossing for Same<T> {
    const TYPE: &'static Type = &T::TYPE.marked(Mark::Plain);

    type Holder = Infallible;

    fn hold(_: Word, _: &mut Arrival) -> Infallible {
        unreachable!("only a result has this type")
    }

    unsafe fn take(holder: &mut Infallible) -> Self {
        match *holder {}
    }

    #[inline]
    fn lend(&self, _: &mut Departure) -> Word {
        self.0
    }
}
