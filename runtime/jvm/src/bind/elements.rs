//! Java's `Iterable` and `Iterator` in `for` loops.

use std::marker::PhantomData;

use super::{Nullable, Type, or_throw};
use crate::__bind::call;
use crate::{Object, Result};

/// The elements of a Java `Iterable` or `Iterator`.
///
/// A `for` loop has no room for errors, so an exception unwinds as a panic, and so does a null
/// element. [`checked`](Self::checked) gives both as values.
pub struct Elements<T>(CheckedElements<T>);

/// The elements of a Java `Iterable` or `Iterator`, with nulls. An exception is the last item.
pub struct CheckedElements<T> {
    iterator: Option<Result<Object>>,
    element: PhantomData<fn() -> T>,
}

impl<T: Type> Elements<T> {
    #[doc(hidden)]
    pub fn of_iterable(iterable: &Object) -> Self {
        Self::new(call!(
            #[link_name = "jvm:try:interface:java/lang/Iterable:iterator:()Ljava/util/Iterator;"]
            (object iterable) -> object
        ))
    }

    #[doc(hidden)]
    pub fn of_iterator(iterator: &Object) -> Self {
        Self::new(Ok(iterator.clone()))
    }

    fn new(iterator: Result<Object>) -> Self {
        Self(CheckedElements { iterator: Some(iterator), element: PhantomData })
    }

    /// Gives nulls and exceptions as items.
    pub fn checked(self) -> CheckedElements<T> {
        self.0
    }
}

impl<T> CheckedElements<T> {
    fn step<Item: Nullable>(&mut self) -> Option<Result<Item>> {
        let iterator = match self.iterator.take()? {
            Ok(iterator) => iterator,
            Err(error) => return Some(Err(error)),
        };
        let item = next(&iterator).transpose()?;
        self.iterator = item.is_ok().then_some(Ok(iterator));
        Some(item)
    }
}

fn next<Item: Nullable>(iterator: &Object) -> Result<Option<Item>> {
    let has_next: Result<bool> = call!(
        #[link_name = "jvm:try:interface:java/util/Iterator:hasNext:()Z"]
        (object iterator) -> bool
    );
    if !has_next? {
        return Ok(None);
    }
    let item = call!(
        #[link_name = "jvm:try:interface:java/util/Iterator:next:()Ljava/lang/Object;"]
        (object iterator) -> object
    );
    item.map(Some)
}

impl<T: Type> Iterator for Elements<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.step().map(or_throw)
    }
}

impl<T: Type> Iterator for CheckedElements<T> {
    type Item = Result<Option<T>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}

/// Lets `for` take a class. `$start` is `of_iterable` or `of_iterator`.
#[doc(hidden)]
#[macro_export]
macro_rules! __iterable {
    ($name:ident [$($T:ident),*], $start:ident, $item:ty) => {
        $crate::__iterable!(@for $name<$($T),*>, [$($T),*], $start, $item);
        $crate::__iterable!(@for &$name<$($T),*>, [$($T),*], $start, $item);
    };
    (@for $ty:ty, [$($T:ident),*], $start:ident, $item:ty) => {
        impl<$($T: $crate::Type),*> ::core::iter::IntoIterator for $ty {
            type Item = $item;
            type IntoIter = $crate::Elements<$item>;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                $crate::Elements::$start(&self.object)
            }
        }
    };
}
