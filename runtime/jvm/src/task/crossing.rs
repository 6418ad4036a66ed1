//! Boxed futures and streams, wherever a type may stand.

use std::marker::PhantomData;
use std::pin::Pin;

use futures_core::Stream;
use futures_core::future::BoxFuture;
use futures_core::stream::BoxStream;
use ironjar_schema::{Kind, Type};

use super::awaited::Awaited;
use super::driver::{Step, new_task};
use super::items::{Items, Reader};
use super::waker::NewLink;
use crate::export::{
    Arrival, Crossing, Departure, Outcome, Returned, Thrown, Within, give_outcome, refuse,
    result_type,
};
use crate::handle::{Kept, Word};

runtime_class!("Completion" {
    "C-unwind" "checked" => safe fn checked_stage(object: Word) -> Word;
});

runtime_class!("Futures" {
    "C-unwind" "start" => safe fn start(task: Word) -> Word;
});

runtime_class!("TaskStream" {
    "C-unwind" "checked" => safe fn checked_stream(object: Word) -> Word;
    "C-unwind" "of" => safe fn stream_of(task: Word) -> Word;
});

/// A future in a result, which may borrow from the call's arguments.
pub struct Deferred<'a, T>(BoxFuture<'a, T>);

/// A stream in a result, likewise.
pub struct DeferredStream<'a, T>(BoxStream<'a, T>);

impl<'a, T: Outcome<Error: Thrown>> Deferred<'a, T> {
    /// # Safety
    /// What it borrows is in the frame of the departure that it gets.
    pub unsafe fn new(future: impl Future<Output = T> + Send + 'a) -> Self {
        Self(Box::pin(future))
    }

    /// Gives a task that nothing has polled.
    pub(super) fn into_task(self, departure: &Departure) -> Word {
        let Self(mut future) = self;
        let step: Step<'_> = Box::new(move |context, departure| {
            future.as_mut().poll(context).map(|output| Some(give_outcome(output, departure)))
        });
        // SAFETY: the promise of `new`.
        unsafe { new_task(step, false, NewLink::default(), departure) }
    }

    fn into_java(self, departure: &Departure) -> Word {
        start(self.into_task(departure))
    }
}

impl<'a, T: Outcome<Error: Thrown>> DeferredStream<'a, T> {
    /// # Safety
    /// What it borrows is in the frame of the departure that it gets.
    pub unsafe fn new(stream: impl Stream<Item = T> + Send + 'a) -> Self {
        Self(Box::pin(stream))
    }

    fn into_java(self, departure: &Departure) -> Word {
        let Self(mut stream) = self;
        let step: Step<'_> = Box::new(move |context, departure| {
            let polled = stream.as_mut().poll_next(context);
            polled.map(|item| item.map(|item| give_outcome(item, departure)))
        });
        // SAFETY: the promise of `new`.
        stream_of(unsafe { new_task(step, true, NewLink::default(), departure) })
    }
}

fn await_stage<T: Returned>(stage: Kept) -> Awaited<T> {
    Awaited::new(|| stage.word(), Thrown::from_throwable)
}

fn read_stream<T>(stream: Kept) -> Items<T> {
    Items(Reader::new(stream), PhantomData)
}

fn refuse_lending() -> ! {
    refuse("a future or a stream can only be given to Java, but this one is borrowed or shared")
}

macro_rules! crossings {
    ($deferred:ident, $Trait:ident<$Yield:ident>, $checked:ident, $adapt:ident) => {
        // SAFETY: the word is of the kind's Java type, and none is ever taken.
        unsafe impl<T: Outcome<Error: Thrown>> Crossing for $deferred<'_, T> {
            const TYPE: &'static Type = &Type::of(Kind::$Trait, &[result_type::<T>()]);

            type Holder = std::convert::Infallible;

            fn hold(_: Word, _: &mut Arrival) -> Self::Holder {
                unreachable!("only a result has this type")
            }

            unsafe fn take(holder: &mut Self::Holder) -> Self {
                match *holder {}
            }

            fn lend(&self, _: &mut Departure) -> Word {
                refuse_lending()
            }

            fn give(self, departure: &mut Departure) -> Word {
                self.into_java(departure)
            }
        }

        crossings!(@boxed $deferred, dyn $Trait<$Yield = T> + Send, $checked, $adapt);
        crossings!(@boxed $deferred, dyn $Trait<$Yield = T> + Send + Sync, $checked, $adapt);
    };
    (@boxed $deferred:ident, $object:ty, $checked:ident, $adapt:ident) => {
        // SAFETY: the word is of the kind's Java type, and nothing is borrowed.
        unsafe impl<T: Returned> Crossing for Pin<Box<$object>> {
            const TYPE: &'static Type = $deferred::<T>::TYPE;

            type Holder = Option<Kept>;

            fn hold(word: Word, _: &mut Arrival) -> Option<Kept> {
                Some(Kept::global($checked(word)))
            }

            unsafe fn take(holder: &mut Option<Kept>) -> Self {
                Box::pin($adapt(holder.take().expect("a holder is taken once")))
            }

            fn lend(&self, _: &mut Departure) -> Word {
                refuse_lending()
            }

            fn give(self, departure: &mut Departure) -> Word {
                $deferred(self).into_java(departure)
            }
        }

        // SAFETY: it has no references.
        unsafe impl<T: Returned> Within<'_> for Pin<Box<$object>> {}
    };
}

crossings!(Deferred, Future<Output>, checked_stage, await_stage);
crossings!(DeferredStream, Stream<Item>, checked_stream, read_stream);
