//! Java's `Iterable`, `Iterator`, `Enumeration`, `Stream` and `Map` in `for` loops.

use std::marker::PhantomData;

use super::{Nullable, or_throw};
use crate::__bind::call;
use crate::{Object, Result};

/// The elements of a Java `Iterable`, `Iterator`, `Enumeration` or `Stream`.
///
/// A `for` loop has no room for errors, so an exception unwinds as a panic, and so does a null
/// element, unless `T` is an `Option`. [`checked`](Self::checked) gives both as values.
pub struct Elements<T>(CheckedElements<T>);

/// As [`Elements`], with nulls. An exception is the last item.
pub struct CheckedElements<T> {
    iterator: Option<Result<Object>>,
    is_enumeration: bool,
    element: PhantomData<fn() -> T>,
}

impl<T> Elements<T> {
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

    #[doc(hidden)]
    pub fn of_enumeration(enumeration: &Object) -> Self {
        Self(CheckedElements { is_enumeration: true, ..Self::of_iterator(enumeration).0 })
    }

    #[doc(hidden)]
    pub fn of_stream(stream: &Object) -> Self {
        Self::new(call!(
            #[link_name = "jvm:try:interface:java/util/stream/BaseStream:iterator:()Ljava/util/Iterator;"]
            (object stream) -> object
        ))
    }

    fn new(iterator: Result<Object>) -> Self {
        Self(CheckedElements {
            iterator: Some(iterator),
            is_enumeration: false,
            element: PhantomData,
        })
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
        let item = if self.is_enumeration { next_element(&iterator) } else { next(&iterator) };
        let item = item.transpose()?;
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

fn next_element<Item: Nullable>(enumeration: &Object) -> Result<Option<Item>> {
    let has_more: Result<bool> = call!(
        #[link_name = "jvm:try:interface:java/util/Enumeration:hasMoreElements:()Z"]
        (object enumeration) -> bool
    );
    let item = has_more?.then(|| {
        call!(
            #[link_name = "jvm:try:interface:java/util/Enumeration:nextElement:()Ljava/lang/Object;"]
            (object enumeration) -> object
        )
    });
    item.transpose()
}

impl<T: Nullable> Iterator for Elements<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        self.0.step().map(or_throw)
    }
}

impl<T: Nullable> Iterator for CheckedElements<T> {
    type Item = Result<Option<T::Present>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.step()
    }
}

/// The keys and values of a Java `Map`. It panics where [`Elements`] does.
pub struct Entries<K, V>(Elements<Object>, PhantomData<fn() -> (K, V)>);

impl<K, V> Entries<K, V> {
    #[doc(hidden)]
    pub fn of_map(map: &Object) -> Self {
        let entries: Object = or_throw(call!(
            #[link_name = "jvm:try:interface:java/util/Map:entrySet:()Ljava/util/Set;"]
            (object map) -> object
        ));
        Self(Elements::of_iterable(&entries), PhantomData)
    }
}

impl<K: Nullable, V: Nullable> Iterator for Entries<K, V> {
    type Item = (K, V);

    fn next(&mut self) -> Option<(K, V)> {
        let entry = &self.0.next()?;
        let key = or_throw(call!(
            #[link_name = "jvm:try:interface:java/util/Map$Entry:getKey:()Ljava/lang/Object;"]
            (object entry) -> object
        ));
        let value = or_throw(call!(
            #[link_name = "jvm:try:interface:java/util/Map$Entry:getValue:()Ljava/lang/Object;"]
            (object entry) -> object
        ));
        Some((key, value))
    }
}

/// Lets `for` take a class. `$start` is the function that makes the iterator.
#[doc(hidden)]
#[macro_export]
macro_rules! __iterable {
    ($name:ident $generics:tt, $start:ident, $item:ty) => {
        $crate::__iterable!(@both $name $generics, $start, $item, $crate::Elements<$item>);
    };
    ($name:ident $generics:tt, $start:ident, $key:ty, $value:ty) => {
        $crate::__iterable!(@both $name $generics, $start, ($key, $value), $crate::Entries<$key, $value>);
    };
    (@both $name:ident [$($T:ident),*], $($rest:tt)*) => {
        $crate::__iterable!(@for $name<$($T),*>, [$($T),*], $($rest)*);
        $crate::__iterable!(@for &$name<$($T),*>, [$($T),*], $($rest)*);
    };
    (@for $ty:ty, [$($T:ident),*], $start:ident, $item:ty, $iterator:ty) => {
        impl<$($T: $crate::Nullable),*> ::core::iter::IntoIterator for $ty {
            type Item = $item;
            type IntoIter = $iterator;

            #[inline]
            fn into_iter(self) -> Self::IntoIter {
                <$iterator>::$start(&self.object)
            }
        }
    };
}
