//! A Java `CompletionStage` as a Rust future.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::error::{catch, throw};
use crate::export::slot::{self, Behaviour, SEND, SYNC};
use crate::export::{Departure, Outcome, Owned, Target, receive_boxed, while_dropping};
use crate::handle::{Kept, Scope, Word};
use crate::{Error, Result};

runtime_class!("Completion" {
    "C-unwind" "of" => safe fn completion_of(stage: Word) -> Word;
    "C" "isDone" => safe fn is_done(completion: Word) -> bool;
    "C-unwind" "listen" => safe fn listen(completion: Word, waker: Word) -> bool;
    "C-unwind" "result" => safe fn result_of(completion: Word) -> Word;
    "C-unwind" "abandon" => safe fn abandon(completion: Word, cancels: bool);
});

const WAKING: &Behaviour = &Behaviour {
    call: |_, target, _, _| {
        // SAFETY: the target is a waker, and it is borrowed.
        unsafe { &*target.cast::<Waker>() }.wake_by_ref();
        Word::NULL
    },
    ..Behaviour::inert(0)
};

/// One wait for a stage.
pub(crate) struct Completion {
    /// The runtime's `Completion`, or what was thrown instead. `None` once it has given its result.
    state: Option<Result<Kept>>,
    /// Whether dropping this cancels the stage.
    cancels: bool,
    /// The data and the table of the waker that Java has.
    listener: [usize; 2],
}

impl Completion {
    /// `stage` gives the stage, or throws.
    pub fn of(cancels: bool, stage: impl FnOnce() -> Word) -> Self {
        let _scope = Scope::open();
        let state = Some(catch(|| Kept::global(completion_of(stage()))));
        Self { state, cancels, listener: [0; 2] }
    }

    /// `read` gets the stage's value, under a local handle.
    pub fn poll<T>(
        &mut self,
        context: &Context<'_>,
        read: impl FnOnce(Result<Word>) -> T,
    ) -> Poll<T> {
        let _scope = Scope::open();
        if self.is_pending(context.waker()) {
            return Poll::Pending;
        }
        let state = self.state.take().expect("a future is not polled after it has completed");
        Poll::Ready(read(state.and_then(|completion| catch(|| result_of(completion.word())))))
    }

    fn is_pending(&mut self, waker: &Waker) -> bool {
        let Some(Ok(completion)) = &self.state else { return false };
        if is_done(completion.word()) {
            return false;
        }
        let listener = [waker.data().addr(), std::ptr::from_ref(waker.vtable()).addr()];
        if listener == self.listener {
            return true;
        }
        // A clone may differ from its original, and only the clone is known to stay alive.
        let waker = waker.clone();
        self.listener = [waker.data().addr(), std::ptr::from_ref(waker.vtable()).addr()];
        // SAFETY: the cell owns the waker, which is `Send` and `Sync`.
        let cell = unsafe { slot::own(waker, |it| Target::of(it), WAKING, SEND | SYNC, None) };
        listen(completion.word(), cell)
    }
}

impl Drop for Completion {
    fn drop(&mut self) {
        if let Some(Ok(completion)) = &self.state {
            while_dropping(|| abandon(completion.word(), self.cancels));
        }
    }
}

/// Gives the error that stands for an exception, or lets that unwind.
pub(super) type ToError<T> = fn(&Error) -> Option<<T as Outcome>::Error>;

/// A Java future in an exported signature. Dropping it cancels the stage.
pub struct Awaited<T: Outcome>(Completion, ToError<T>);

impl<T: Outcome<Value: Owned>> Awaited<T> {
    pub(super) fn new(stage: impl FnOnce() -> Word, to_error: ToError<T>) -> Self {
        Self(Completion::of(true, stage), to_error)
    }
}

impl<T: Outcome<Value: Owned>> Future for Awaited<T> {
    type Output = T;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        let Self(completion, to_error) = self.get_mut();
        completion.poll(context, |outcome| read_outcome(outcome, *to_error))
    }
}

pub(super) fn read_outcome<T: Outcome<Value: Owned>>(
    outcome: Result<Word>,
    to_error: ToError<T>,
) -> T {
    let outcome = outcome.map_err(|error| to_error(&error).unwrap_or_else(|| throw(error.word())));
    // SAFETY: the value is owned.
    T::join(outcome.map(|object| unsafe { receive_boxed(object) }))
}

/// Calls a trait's method that gives a future. What `call` lends ends when the method returns.
pub fn call_java_async<T: Outcome<Value: Owned>>(
    call: impl FnOnce(&mut Departure) -> Word,
    to_error: ToError<T>,
) -> Awaited<T> {
    Awaited::new(|| call(&mut Departure::default()), to_error)
}
