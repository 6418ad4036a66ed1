//! pthreads, on std's threads.

use libc::{EAGAIN, EDEADLK, EINVAL};

use super::c_functions;
use crate::collections::BTreeMap;
use crate::sync::Once;
use crate::sync::atomic::AtomicU32;
use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sync::nonpoison::Mutex;
use crate::sys::pal::abort_internal;
use crate::thread::{self, ThreadId};

/// Waits for a thread, and gives its result. Dropping it detaches the thread.
type Join = Box<dyn FnOnce() -> usize + Send>;

/// By their ids.
pub static JOINABLE: Mutex<BTreeMap<usize, Join>> = Mutex::new(BTreeMap::new());

/// C's `pthread_t`.
pub fn id_of(thread: ThreadId) -> usize {
    thread.as_u64().get() as usize
}

pub fn current() -> usize {
    id_of(thread::current_id())
}

#[derive(Default)]
pub struct Attributes {
    stack_size: Option<usize>,
    is_detached: bool,
}

c_functions! {
    fn pthread_self() -> usize {
        current()
    }

    fn pthread_equal(first: usize, second: usize) -> i32 {
        (first == second).into()
    }

    fn sched_yield() -> i32 {
        thread::yield_now();
        0
    }

    fn pthread_attr_init(attributes: *mut Attributes) -> i32 {
        attributes.write(Attributes::default());
        0
    }

    fn pthread_attr_setstacksize(attributes: &mut Attributes, size: usize) -> i32 {
        attributes.stack_size = Some(size);
        0
    }

    fn pthread_attr_setdetachstate(attributes: &mut Attributes, state: i32) -> i32 {
        attributes.is_detached = state == libc::PTHREAD_CREATE_DETACHED;
        0
    }

    fn pthread_attr_destroy(_: usize) -> i32 {
        0
    }

    /// No process forks.
    fn pthread_atfork(_: usize, _: usize, _: usize) -> i32 {
        0
    }

    fn pthread_create(
        id: *mut usize,
        attributes: Option<&Attributes>,
        run: extern "C" fn(usize) -> usize,
        data: usize,
    ) -> i32 {
        // The new thread may detach itself at once.
        let (mut joinable, mut builder) = (JOINABLE.lock(), thread::Builder::new());
        if let Some(size) = attributes.and_then(|it| it.stack_size) {
            builder = builder.stack_size(size);
        }
        let Ok(handle) = builder.spawn(move || {
            drop(JOINABLE.lock());
            run(data)
        }) else {
            return EAGAIN;
        };
        *id = id_of(handle.thread().id());
        if !attributes.is_some_and(|it| it.is_detached) {
            joinable.insert(*id, Box::new(|| handle.join().unwrap_or_else(|_| abort_internal())));
        }
        0
    }

    fn pthread_join(id: usize, result: Option<&mut usize>) -> i32 {
        if id == current() {
            return EDEADLK;
        }
        let Some(join) = JOINABLE.lock().remove(&id) else { return EINVAL };
        let value = join();
        result.map(|result| *result = value);
        0
    }

    fn pthread_detach(id: usize) -> i32 {
        JOINABLE.lock().remove(&id).map_or(EINVAL, |_| 0)
    }

    /// The word has no room for a `Once`, so it numbers one in a list until the work is done.
    fn pthread_once(word: &AtomicU32, run: extern "C" fn()) -> i32 {
        const DONE: u32 = u32::MAX;
        static ALL: Mutex<Vec<&Once>> = Mutex::new(Vec::new());
        if word.load(Acquire) == DONE {
            return 0;
        }
        let mut all = ALL.lock();
        if word.load(Relaxed) == 0 {
            all.push(Box::leak(Box::new(Once::new())));
            word.store(all.len() as u32, Relaxed);
        }
        let once = all.get(word.load(Acquire) as usize - 1).copied();
        drop(all);
        once.map(|once| once.call_once(|| run()));
        word.store(DONE, Release);
        0
    }
}
