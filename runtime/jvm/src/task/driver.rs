//! A Rust future or stream as the runtime's `Task`.

use std::task::{Context, Poll};

use super::waker::{NewLink, Wakers};
use crate::error::catch_any;
use crate::export::slot::{self, Behaviour, SEND};
use crate::export::{Access, Departure, Keeper, Target};
use crate::handle::Word;

runtime_class!("Task" {
    "C-unwind" "create" => safe fn create_task(cell: Word, is_stream: bool) -> Word;
});

runtime_class!("Futures" {
    "C-unwind" "failure" => safe fn new_failure(throwable: Word) -> Word;
});

/// Polls, and converts what is ready. `None` is the end of a stream.
pub(super) type Step<'a> =
    Box<dyn FnMut(&mut Context<'_>, &mut Departure) -> Poll<Option<Word>> + Send + 'a>;

struct Driver<'a> {
    /// It drops first, so that the future's own `Drop` wakes nothing.
    wakers: Wakers,
    step: Step<'a>,
    keeper: Option<Keeper>,
}

const DRIVING: &Behaviour = &Behaviour {
    call_access: Access::Exclusive,
    call: |_, target, cell, &[task, ..]| {
        // SAFETY: the target is a driver, and it is borrowed exclusively.
        let Driver { wakers, step, keeper } = unsafe { &mut *target.cast() };
        let _context = super::enter_executor();
        let departure = &mut Departure::keeping(keeper.clone());
        match wakers.poll(task, |context| step(context, departure)) {
            Poll::Pending => cell,
            Poll::Ready(word) => word.unwrap_or(task),
        }
    },
    ..Behaviour::inert(0)
};

/// `link` is from a poll that has happened already.
///
/// # Safety
/// `step` borrows only from the departure's frame.
#[inline(never)]
pub(super) unsafe fn new_task(
    step: Step<'_>,
    is_stream: bool,
    link: NewLink,
    departure: &Departure,
) -> Word {
    let driver = Driver { wakers: Wakers::default(), step, keeper: departure.keeper() };
    let mut place = std::ptr::null_mut();
    let target = |driver| {
        place = driver;
        Target::of(driver)
    };
    // SAFETY: the step is `Send`, and the driver keeps what that borrows, which `frame_is_send` has
    // checked. Nothing polls the task before the caller has handed it on.
    unsafe {
        let task = create_task(slot::own(driver, target, DRIVING, SEND, None), is_stream);
        (*place).wakers.attach(link, task);
        task
    }
}

/// The end of an `async fn`'s shim. `finish` boxes the output, or throws.
#[inline]
pub fn poll_once<F: Future + Send + 'static>(
    future: F,
    departure: Departure,
    finish: impl Fn(F::Output, &mut Departure) -> Word + Send + 'static,
) -> Word {
    // SAFETY: it borrows nothing.
    unsafe { poll_once_borrowing(future, departure, finish) }
}

/// # Safety
/// The future borrows only from the departure's frame.
#[inline]
pub unsafe fn poll_once_borrowing<F: Future + Send>(
    future: F,
    mut departure: Departure,
    finish: impl Fn(F::Output, &mut Departure) -> Word + Send,
) -> Word {
    let polled = catch_any(|| {
        let (mut future, link) = (Box::pin(future), NewLink::default());
        if let Poll::Ready(output) = link.poll(|context| future.as_mut().poll(context)) {
            drop(future);
            return finish(output, &mut departure);
        }
        let step: Step<'_> = Box::new(move |context, departure| {
            future.as_mut().poll(context).map(|output| Some(finish(output, departure)))
        });
        // SAFETY: the caller's promise.
        unsafe { new_task(step, false, link, &departure) }
    });
    polled.unwrap_or_else(|thrown| new_failure(thrown.word()))
}
