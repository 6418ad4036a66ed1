//! Running futures with no executor crate.

use std::panic::{self, AssertUnwindSafe};
use std::pin::{Pin, pin};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Wake, Waker};
use std::{fmt, future, thread};

use super::Deferred;
use crate::export::Departure;
use crate::handle::{Scope, Word};

runtime_class!("Futures" {
    "C-unwind" "detach" => safe fn detach(task: Word);
});

runtime_class!("Workers" {
    "C-unwind" "setBlocked" => safe fn set_blocked(is_blocked: bool);
});

/// Runs a future to its end, and parks this thread whenever that is pending.
pub fn block_on<F: IntoFuture>(future: F) -> F::Output {
    struct Unpark(thread::Thread);

    impl Wake for Unpark {
        fn wake(self: Arc<Self>) {
            self.0.unpark();
        }
    }

    let waker = Waker::from(Arc::new(Unpark(thread::current())));
    let _context = super::enter_executor();
    let mut future = pin!(future.into_future());
    loop {
        if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
            return output;
        }
        let tell_pool = |is_blocked| cfg!(target_os = "jvm").then(|| set_blocked(is_blocked));
        tell_pool(true);
        thread::park();
        tell_pool(false);
    }
}

/// Starts a future on the runtime's daemon threads, of which there is one for each processor.
///
/// It goes on if the handle is dropped. On a native target it gets a thread of its own.
pub fn spawn<F>(future: F) -> JoinHandle<F::Output>
where
    F: Future<Output: Send> + Send + 'static,
{
    let state = State { outcome: None, joiner: None, task: None, wish: Wish::Join };
    let shared = Arc::new(Shared(Mutex::new(state)));
    let task = run(future, shared.clone());
    if cfg!(target_os = "jvm") {
        let _scope = Scope::open();
        // SAFETY: it borrows nothing.
        detach(unsafe { Deferred::new(task) }.into_task(&Departure::default()));
    } else {
        thread::spawn(|| block_on(task));
    }
    JoinHandle(shared)
}

/// The output of a future that [`spawn`] started. If that panicked, awaiting this does too.
pub struct JoinHandle<T>(Arc<Shared<T>>);

struct Shared<T>(Mutex<State<T>>);

struct State<T> {
    outcome: Option<thread::Result<T>>,
    joiner: Option<Waker>,
    /// Only while there is a handle, which may abort it.
    task: Option<Waker>,
    wish: Wish,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Join,
    Detach,
    Abort,
}

impl<T> Shared<T> {
    fn lock(&self) -> MutexGuard<'_, State<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn run<F: Future>(future: F, shared: Arc<Shared<F::Output>>) {
    let outcome = {
        let mut future = pin!(future);
        future::poll_fn(|context| {
            match &mut *shared.lock() {
                State { wish: Wish::Abort, .. } => return Poll::Ready(None),
                State { wish: Wish::Join, task, .. } => *task = Some(context.waker().clone()),
                State { wish: Wish::Detach, .. } => {}
            }
            match panic::catch_unwind(AssertUnwindSafe(|| future.as_mut().poll(context))) {
                Ok(polled) => polled.map(|output| Some(Ok(output))),
                Err(payload) => Poll::Ready(Some(Err(payload))),
            }
        })
        .await
    };
    let mut state = shared.lock();
    let (joiner, wish) = (state.joiner.take(), state.wish);
    match outcome {
        // The runtime reports it, as nobody else will.
        Some(Err(payload)) if wish != Wish::Join => panic::resume_unwind(payload),
        outcome => (state.outcome, state.task) = (outcome, None),
    }
    drop(state);
    joiner.into_iter().for_each(Waker::wake);
}

impl<T> JoinHandle<T> {
    /// Has the future dropped in place of its next poll.
    pub fn abort(self) {
        let mut state = self.0.lock();
        state.wish = Wish::Abort;
        let task = state.task.take();
        drop(state);
        task.into_iter().for_each(Waker::wake);
    }

    /// Whether awaiting it would give the output at once.
    pub fn is_finished(&self) -> bool {
        self.0.lock().outcome.is_some()
    }
}

impl<T> Future for JoinHandle<T> {
    type Output = T;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        let mut state = self.0.lock();
        let Some(outcome) = state.outcome.take() else {
            state.joiner = Some(context.waker().clone());
            return Poll::Pending;
        };
        drop(state);
        Poll::Ready(outcome.unwrap_or_else(|payload| panic::resume_unwind(payload)))
    }
}

impl<T> Drop for JoinHandle<T> {
    fn drop(&mut self) {
        let mut state = self.0.lock();
        (state.joiner, state.task) = (None, None);
        if state.wish == Wish::Join {
            state.wish = Wish::Detach;
        }
    }
}

impl<T> fmt::Debug for JoinHandle<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("JoinHandle").field("is_finished", &self.is_finished()).finish()
    }
}
