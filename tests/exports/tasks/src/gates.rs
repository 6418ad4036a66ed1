//! Futures that the caller wakes and completes by hand.

use std::future;
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::task::{Poll, Waker};

use crate::census::Witness;

#[jvm::export]
#[derive(Default)]
pub struct Gate {
    state: Mutex<State>,
    polls: AtomicI32,
}

#[derive(Default)]
struct State {
    value: Option<i32>,
    wakers: Vec<Waker>,
}

#[jvm::export]
impl Gate {
    pub fn new() -> Self {
        Self::default()
    }

    pub async fn pass(&self) -> i32 {
        let _witness = Witness::new();
        future::poll_fn(|context| {
            self.polls.fetch_add(1, SeqCst);
            let mut state = self.state.lock().unwrap();
            let Some(value) = state.value else {
                state.wakers.push(context.waker().clone());
                return Poll::Pending;
            };
            Poll::Ready(value)
        })
        .await
    }

    /// Wakes under the lock, which a wake that polled would deadlock on.
    pub fn open(&self, value: i32) {
        let mut state = self.state.lock().unwrap();
        state.value = Some(value);
        state.wakers.drain(..).for_each(Waker::wake);
    }

    /// Wakes for no reason.
    pub fn rattle(&self) {
        let wakers = self.state.lock().unwrap().wakers.clone();
        wakers.iter().for_each(Waker::wake_by_ref);
    }

    pub fn shut(&self) {
        *self.state.lock().unwrap() = State::default();
    }

    pub fn polls(&self) -> i32 {
        self.polls.load(SeqCst)
    }
}
