//! Awaiting a `CompletionStage`, or a call of a Kotlin suspend function.

use std::fmt;
use std::pin::Pin;
use std::task::{Context, Poll};

use super::types::receive;
use super::{Call, Nullable, or_throw};
use crate::error::catch;
use crate::handle::Word;
use crate::task::Completion;
use crate::{Object, Result};

runtime_class!("SuspendCall" {
    "C-unwind" "create" => safe fn new_continuation() -> Word;
    "C-unwind" "stageOf" => safe fn stage_of(continuation: Word, returned: Word) -> Word;
});

/// The future of work that the JVM has already started. Dropping it cancels the work, unless it
/// came from a reference to a stage.
#[must_use = "dropping it cancels the call"]
pub struct Pending<T> {
    completion: Completion,
    read: fn(Word) -> T,
}

impl<T> Pending<T> {
    /// `call` gets the continuation.
    fn calling(read: fn(Word) -> T, call: impl FnOnce(Word) -> Result<Option<Object>>) -> Self {
        let completion = Completion::of(true, || {
            let continuation = new_continuation();
            let returned = or_throw(call(continuation));
            stage_of(continuation, returned.as_ref().map_or(Word::NULL, Call::handle))
        });
        Self { completion, read }
    }
}

impl<T: Nullable> Pending<T> {
    #[doc(hidden)]
    pub fn of_stage(stage: &Object, cancels: bool) -> Self {
        Self { completion: Completion::of(cancels, || Call::handle(stage)), read: receive }
    }

    #[doc(hidden)]
    pub fn of_call(call: impl FnOnce(Word) -> Result<Option<Object>>) -> Self {
        Self::calling(receive, call)
    }
}

impl Pending<()> {
    /// A function that gives `Unit` may resume with the result of its last call.
    #[doc(hidden)]
    pub fn of_unit_call(call: impl FnOnce(Word) -> Result<Option<Object>>) -> Self {
        Self::calling(drop, call)
    }
}

impl<T> Future for Pending<T> {
    type Output = Result<T>;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Result<T>> {
        let Self { completion, read } = self.get_mut();
        completion.poll(context, |outcome| outcome.and_then(|object| catch(|| read(object))))
    }
}

impl<T> fmt::Debug for Pending<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pending").finish_non_exhaustive()
    }
}

/// Lets `.await` take a `CompletionStage` of `$value`.
#[doc(hidden)]
#[macro_export]
macro_rules! __awaitable {
    ($name:ident [$($T:ident),*], $value:ty) => {
        $crate::__awaitable!(@for $name<$($T),*>, [$($T),*], $value, true);
        $crate::__awaitable!(@for &$name<$($T),*>, [$($T),*], $value, false);
    };
    (@for $ty:ty, [$($T:ident),*], $value:ty, $cancels:literal) => {
        impl<$($T: $crate::Nullable),*> ::core::future::IntoFuture for $ty {
            type Output = $crate::Result<$crate::__bind::Option<<$value as $crate::Nullable>::Present>>;
            type IntoFuture = $crate::Pending<$crate::__bind::Option<<$value as $crate::Nullable>::Present>>;

            #[inline]
            fn into_future(self) -> Self::IntoFuture {
                $crate::Pending::of_stage(&self.object, $cancels)
            }
        }
    };
}
