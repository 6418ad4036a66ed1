//! Lazy iterators, in both directions.

use std::marker::PhantomData;

use ironjar_schema::{Kind, Type};

use super::Dynamic;
use super::arguments::result_type;
use crate::error::{catch, throw};
use crate::export::{Access, Departure, Outcome, Thrown, give_outcome, receive_boxed};
use crate::handle::{Kept, Scope, Word};

runtime_class!("CellIterator" {
    "C-unwind" "of" => safe fn new_iterator(cell: Word) -> Word;
});

runtime_class!("Sequences" {
    "C-unwind" "iterator" => safe fn checked_iterator(object: Word) -> Word;
    "C-unwind" "hasNext" => safe fn has_next(iterator: Word) -> bool;
    "C-unwind" "next" => safe fn next(iterator: Word) -> Word;
});

struct JavaIterator<T>(Kept, PhantomData<fn() -> T>);

impl<T: Outcome<Error: Thrown>> Iterator for JavaIterator<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let _scope = Scope::open();
        let iterator = self.0.word();
        let step = catch(|| has_next(iterator).then(|| next(iterator))).transpose()?;
        let to_error =
            |error| T::Error::from_throwable(&error).unwrap_or_else(|| throw(error.word()));
        // SAFETY: an iterator comes from Java only if its `Yield` is owned.
        Some(T::join(step.map(|item| unsafe { receive_boxed(item) }).map_err(to_error)))
    }
}

// SAFETY: a proxy holds only a handle, and gives `Yield`s.
unsafe impl<'a, T: Outcome<Error: Thrown> + 'a> Dynamic for dyn Iterator<Item = T> + 'a {
    const TYPE: &'static Type = &Type::of(Kind::Iterator, &[result_type::<T>()]);
    const CALL_ACCESS: Access = Access::Exclusive;

    type Yield = T::Value;

    fn proxy(object: Kept) -> Box<Self> {
        Box::new(JavaIterator(object, PhantomData))
    }

    fn proxied(&self) -> Option<&Kept> {
        None
    }

    fn cast(object: Word) -> Word {
        checked_iterator(object)
    }

    fn wrap(cell: Word) -> Word {
        new_iterator(cell)
    }

    unsafe fn call(_: &mut bool, this: *mut Self, cell: Word, _: &[Word; 6]) -> Word {
        // SAFETY: the caller's promise.
        unsafe { (*this).next() }.map_or(cell, |item| give_outcome(item, &mut Departure::default()))
    }
}

crate::__dyn_referents!([T: Outcome<Error: Thrown> + 'object] Iterator<Item = T>);
