//! pthreads, on std's threads and locks. A lock whose owner was abandoned refuses later callers.

use super::time::{Timespec, now};
use super::{EBUSY, EINVAL, EPERM, c_functions};
use crate::cell::Cell;
use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sync::atomic::{AtomicU32, AtomicUsize};
use crate::sync::{self, Arc, Once, PoisonError};
use crate::sys::sync::{Condvar, Mutex};
use crate::thread::{self, JoinHandle};

const EAGAIN: i32 = 11;
const EDEADLK: i32 = 35;
const ETIMEDOUT: i32 = 110;

const NORMAL: i32 = 0;
const RECURSIVE: i32 = 1;

/// The record of a thread that C started, or 0.
#[thread_local]
static STARTED: Cell<usize> = Cell::new(0);

fn current() -> usize {
    match STARTED.get() {
        0 => STARTED.as_ptr().addr(),
        record => record,
    }
}

type Started = sync::Mutex<Option<JoinHandle<usize>>>;

/// All zeros at first, as is each type here.
#[repr(C)]
pub struct CountedLock {
    lock: Mutex,
    count: Cell<u32>,
    owner: AtomicUsize,
}

impl CountedLock {
    fn is_ours(&self) -> bool {
        // Our own earlier call may have been abandoned.
        self.owner.load(Relaxed) == current() && !self.lock.refuse_if_dead()
    }

    fn enter(&self, waits: bool) -> bool {
        if !self.is_ours() {
            if waits {
                self.lock.lock();
            } else if !self.lock.try_lock() {
                return false;
            }
            self.owner.store(current(), Relaxed);
        }
        self.count.update(|count| count + 1);
        true
    }

    unsafe fn leave(&self) {
        self.count.update(|count| count - 1);
        if self.count.get() == 0 {
            self.owner.store(0, Relaxed);
            self.lock.unlock();
        }
    }
}

#[repr(C)]
pub struct PthreadMutex {
    kind: i32,
    counted: CountedLock,
}

#[repr(C)]
pub struct Condition {
    waiters: Condvar,
    clock: i32,
}

impl Condition {
    unsafe fn wait(&self, mutex: &PthreadMutex, deadline: Option<&Timespec>) -> i32 {
        let (lock, mut result) = (&mutex.counted, 0);
        if !lock.is_ours() {
            return EPERM;
        }
        let Some(deadline) = deadline.map_or(Some(None), |it| it.duration().map(Some)) else {
            return EINVAL;
        };
        let left = deadline.map(|it| it.saturating_sub(now(self.clock).unwrap_or_default()));
        let count = lock.count.take();
        lock.owner.store(0, Relaxed);
        match left {
            None => self.waiters.wait(&lock.lock),
            Some(left) if !self.waiters.wait_timeout(&lock.lock, left) => result = ETIMEDOUT,
            Some(_) => {}
        }
        lock.owner.store(current(), Relaxed);
        lock.count.set(count);
        result
    }
}

c_functions! {
    fn pthread_self() -> usize {
        current()
    }

    fn pthread_equal(first: usize, second: usize) -> i32 {
        (first == second).into()
    }

    /// No function here makes attributes, so there are none.
    fn pthread_create(id: *mut usize, _: usize, run: extern "C" fn(usize) -> usize, data: usize) -> i32 {
        let record = Arc::new(Started::new(None));
        let (own, mut handle) = (record.clone(), record.lock().unwrap_or_else(PoisonError::into_inner));
        *id = Arc::as_ptr(&record).expose_provenance();
        let Ok(thread) = thread::Builder::new().spawn(move || {
            STARTED.set(Arc::as_ptr(&own).addr());
            run(data)
        }) else {
            return EAGAIN;
        };
        // The id owns one count, until the thread is joined or detached.
        crate::mem::forget(record.clone());
        *handle = Some(thread);
        0
    }

    fn pthread_join(id: *const Started, result: Option<&mut usize>) -> i32 {
        if id.addr() == current() {
            return EDEADLK;
        }
        let Some(Ok(value)) = take_handle(id).map(JoinHandle::join) else { super::abort_internal() };
        result.map(|result| *result = value);
        0
    }

    fn pthread_detach(id: *const Started) -> i32 {
        // Another kind of thread is detached already.
        if id.addr() == STARTED.as_ptr().addr() || take_handle(id).is_none() { EINVAL } else { 0 }
    }

    /// The word has no room for a `Once`, so it numbers one in a list until the work is done.
    fn pthread_once(word: &AtomicU32, run: extern "C" fn()) -> i32 {
        const DONE: u32 = u32::MAX;
        static ALL: sync::Mutex<Vec<&Once>> = sync::Mutex::new(Vec::new());
        if word.load(Acquire) == DONE {
            return 0;
        }
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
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

    fn pthread_mutex_init(mutex: *mut PthreadMutex, kind: Option<&i32>) -> i32 {
        mutex.write_bytes(0, 1);
        (*mutex).kind = kind.copied().unwrap_or(NORMAL);
        0
    }

    fn pthread_mutex_destroy(_: usize) -> i32 {
        0
    }

    fn pthread_mutex_lock(mutex: &PthreadMutex) -> i32 {
        match mutex.kind {
            NORMAL if mutex.counted.is_ours() => mutex.counted.lock.lock(),
            kind if kind != RECURSIVE && mutex.counted.is_ours() => return EDEADLK,
            _ => _ = mutex.counted.enter(true),
        }
        0
    }

    fn pthread_mutex_trylock(mutex: &PthreadMutex) -> i32 {
        let may_enter = mutex.kind == RECURSIVE || !mutex.counted.is_ours();
        if may_enter && mutex.counted.enter(false) { 0 } else { EBUSY }
    }

    fn pthread_mutex_unlock(mutex: &PthreadMutex) -> i32 {
        if mutex.counted.count.get() == 0 || mutex.kind != NORMAL && !mutex.counted.is_ours() {
            return EPERM;
        }
        mutex.counted.leave();
        0
    }

    fn pthread_cond_init(condition: *mut Condition, clock: Option<&i32>) -> i32 {
        condition.write(Condition { waiters: Condvar::new(), clock: clock.copied().unwrap_or(0) });
        0
    }

    fn pthread_cond_destroy(_: usize) -> i32 {
        0
    }

    fn pthread_cond_wait(condition: &Condition, mutex: &PthreadMutex) -> i32 {
        condition.wait(mutex, None)
    }

    fn pthread_cond_timedwait(condition: &Condition, mutex: &PthreadMutex, deadline: &Timespec) -> i32 {
        condition.wait(mutex, Some(deadline))
    }

    fn pthread_cond_signal(condition: &Condition) -> i32 {
        condition.waiters.notify_one();
        0
    }

    fn pthread_cond_broadcast(condition: &Condition) -> i32 {
        condition.waiters.notify_all();
        0
    }

    /// musl's lock for its own lists.
    fn __lock(lock: &Mutex) {
        lock.lock_regardless()
    }

    fn __unlock(lock: &Mutex) {
        lock.unlock_regardless()
    }

    fn __ironjar_lockAgain(lock: &CountedLock) {
        lock.enter(true);
    }

    fn __ironjar_tryLockAgain(lock: &CountedLock) -> bool {
        lock.enter(false)
    }

    fn __ironjar_unlockOnce(lock: &CountedLock) {
        lock.leave()
    }
}

unsafe fn take_handle(id: *const Started) -> Option<JoinHandle<usize>> {
    // The lock first, since the thread may come here before its starter has added the count.
    let handle = (*id).lock().unwrap_or_else(PoisonError::into_inner).take()?;
    drop(Arc::from_raw(id));
    Some(handle)
}
