//! A Java `RustStream` as a Rust stream.

use std::marker::PhantomData;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use futures_core::Stream;

use super::awaited::{Completion, read_outcome};
use crate::Result;
use crate::error::catch;
use crate::export::{Outcome, Owned, Thrown, receive_boxed, while_dropping};
use crate::handle::{Kept, Scope, Word};

runtime_class!("TaskStream" {
    "C-unwind" "advanceOf" => safe fn advance(stream: Word) -> Word;
    "C-unwind" "currentOf" => safe fn current(stream: Word) -> Word;
    "C-unwind" "closeOf" => safe fn close(stream: Word);
});

/// Reads a stream, and closes it when dropped. An exception is the last item.
pub(crate) struct Reader {
    stream: Kept,
    request: Option<Completion>,
    has_ended: bool,
}

impl Reader {
    pub fn new(stream: Kept) -> Self {
        Self { stream, request: None, has_ended: false }
    }

    /// `read` gets the item, under a local handle.
    pub fn poll_next<T>(
        &mut self,
        context: &Context<'_>,
        read: impl FnOnce(Result<Word>) -> T,
    ) -> Poll<Option<T>> {
        if self.has_ended {
            return Poll::Ready(None);
        }
        let stream = self.stream.word();
        let request = self.request.get_or_insert_with(|| Completion::of(false, || advance(stream)));
        // SAFETY: a `bool` holds no references.
        let read_answer = |answer: Result<Word>| answer.map(|it| unsafe { receive_boxed(it) });
        let has_item: Result<bool> = ready!(request.poll(context, read_answer));
        self.request = None;
        let _scope = Scope::open();
        let item = has_item.and_then(|has_item| catch(|| has_item.then(|| current(stream))));
        self.has_ended = !matches!(item, Ok(Some(_)));
        Poll::Ready(item.transpose().map(read))
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.request = None;
        while_dropping(|| close(self.stream.word()));
    }
}

/// A Java stream in an exported signature.
pub(super) struct Items<T>(pub Reader, pub PhantomData<fn() -> T>);

impl<T: Outcome<Value: Owned, Error: Thrown>> Stream for Items<T> {
    type Item = T;

    fn poll_next(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<T>> {
        self.get_mut().0.poll_next(context, |item| read_outcome(item, Thrown::from_throwable))
    }
}
