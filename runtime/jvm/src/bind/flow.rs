//! A Kotlin `Flow` as a stream.

use std::marker::PhantomData;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::{fmt, future};

use futures_core::Stream;

use super::types::receive;
use super::{Call, Nullable};
use crate::error::catch;
use crate::handle::{Kept, Scope, Word};
use crate::task::Reader;
use crate::{Object, Result};

runtime_class!("FlowStream" {
    "C-unwind" "of" => safe fn stream_of(flow: Word, conversion: i32) -> Word;
});

const NO_CONVERSION: i32 = 'L' as i32;

/// One collection of a flow. The first poll starts it, each `emit` waits until the next item is asked
/// for, and dropping this cancels it. An exception is the last item.
#[must_use = "a flow runs only while it is polled"]
pub struct Items<T>(Reader, PhantomData<fn() -> T>);

impl<T: Nullable> Items<T> {
    #[doc(hidden)]
    pub fn of_flow(flow: &Object) -> Self {
        let _scope = Scope::open();
        let stream = Kept::global(stream_of(Call::handle(flow), NO_CONVERSION));
        Self(Reader::new(stream), PhantomData)
    }

    /// Gives a null item as `None`, which is otherwise an error.
    pub fn nullable(self) -> Items<Option<T::Present>> {
        Items(self.0, PhantomData)
    }

    /// As `StreamExt::next`, with no crate to add.
    pub async fn next(&mut self) -> Option<Result<T>> {
        future::poll_fn(|context| Pin::new(&mut *self).poll_next(context)).await
    }
}

impl<T: Nullable> Stream for Items<T> {
    type Item = Result<T>;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<T>>> {
        self.get_mut().0.poll_next(context, |item| item.and_then(|it| catch(|| receive(it))))
    }
}

impl<T> fmt::Debug for Items<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Items").finish_non_exhaustive()
    }
}
