//! Rust's iterators as Java's `Iterator`, `Enumeration` and `Stream`.

use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use ironjar_schema::name_key;

use super::jdk::java::util;
use super::{Nullable, Object, Upcall, object_of};
use crate::__bind::call;
use crate::{Error, Result};

/// `Spliterator.ORDERED`.
const ORDERED: i32 = 0x10;

/// A Java `Iterator` that is an `Enumeration` too.
#[repr(transparent)]
pub struct AnyIterator<T = Object, View = ()> {
    object: Object,
    types: PhantomData<fn() -> (T, View)>,
}

crate::__class!(
    AnyIterator[T],
    "java/util/Iterator" = { name_key("java/util/Iterator") },
    util::Iterator<T>,
    { name_key("java/util/Enumeration") }[T]
);

/// Takes each item when Java asks for it.
pub fn iterator<I>(items: I) -> Result<AnyIterator<I::Item>>
where
    I: IntoIterator<Item: Nullable + Send, IntoIter: Send + 'static>,
{
    let items = Mutex::new(items.into_iter().fuse().peekable());
    let step = move |upcall: Upcall| {
        let mut items = items.lock().unwrap_or_else(PoisonError::into_inner);
        match upcall.method() {
            0 | 1 => Upcall::give_value(Ok(items.peek().is_some())),
            _ => Upcall::give_object(items.next().ok_or_else(no_such_element)),
        }
    };
    call!(
        #[link_name = "jvm:try:implement:java/lang/Object:java/util/Iterator,java/util/Enumeration:()V:hasNext()Z,hasMoreElements()Z,next()Ljava/lang/Object;,nextElement()Ljava/lang/Object;"]
        [methods step] -> object
    )
}

/// A sequential Java `Stream`, which takes each item when it needs it.
pub fn stream<I>(items: I) -> Result<util::stream::Stream<I::Item>>
where
    I: IntoIterator<Item: Nullable + Send, IntoIter: Send + 'static>,
{
    let (iterator, is_parallel) = (iterator(items)?, false);
    let iterator = object_of(&iterator);
    let spliterator: Result<Object> = call!(
        #[link_name = "jvm:try:static:java/util/Spliterators:spliteratorUnknownSize:(Ljava/util/Iterator;I)Ljava/util/Spliterator;"]
        (object iterator, i32 ORDERED) -> object
    );
    let spliterator = &spliterator?;
    call!(
        #[link_name = "jvm:try:static:java/util/stream/StreamSupport:stream:(Ljava/util/Spliterator;Z)Ljava/util/stream/Stream;"]
        (object spliterator, bool is_parallel) -> object
    )
}

fn no_such_element() -> Error {
    let made: Result<Object> =
        call!(#[link_name = "jvm:try:new:java/util/NoSuchElementException:()V"] () -> object);
    Error::made(made)
}
