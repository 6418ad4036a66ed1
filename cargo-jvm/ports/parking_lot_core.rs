//! Parks on std's condition variable.

use std::sync::{Arc, Condvar, Mutex};
use std::time::Instant;

/// Whether the thread is parked. It is shared, as the thread may leave before it is notified.
type Signal = Arc<(Mutex<bool>, Condvar)>;

pub struct ThreadParker(Signal);

pub struct UnparkHandle(Signal);

impl super::ThreadParkerT for ThreadParker {
    type UnparkHandle = UnparkHandle;

    const IS_CHEAP_TO_CONSTRUCT: bool = true;

    fn new() -> Self {
        Self(Signal::default())
    }

    unsafe fn prepare_park(&self) {
        *self.0.0.lock().unwrap() = true;
    }

    unsafe fn timed_out(&self) -> bool {
        *self.0.0.lock().unwrap()
    }

    unsafe fn park(&self) {
        drop(self.0.1.wait_while(self.0.0.lock().unwrap(), |is_parked| *is_parked));
    }

    unsafe fn park_until(&self, deadline: Instant) -> bool {
        let left = deadline.saturating_duration_since(Instant::now());
        let waited = self.0.1.wait_timeout_while(self.0.0.lock().unwrap(), left, |it| *it);
        !*waited.unwrap().0
    }

    unsafe fn unpark_lock(&self) -> UnparkHandle {
        let handle = UnparkHandle(self.0.clone());
        *handle.0.0.lock().unwrap() = false;
        handle
    }
}

impl super::UnparkHandleT for UnparkHandle {
    unsafe fn unpark(self) {
        self.0.1.notify_one();
    }
}

pub fn thread_yield() {
    std::thread::yield_now();
}
