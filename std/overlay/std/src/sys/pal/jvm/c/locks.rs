//! The locks of pthreads, on std's. A lock whose owner was abandoned refuses later callers.

use libc::{EBUSY, EDEADLK, EINVAL, EPERM, ETIMEDOUT};

use super::c_functions;
use super::files::shorthands;
use super::threads::current;
use super::time::{duration_of, now};
use crate::cell::{Cell, RefCell};
use crate::sync::atomic::AtomicUsize;
use crate::sync::atomic::Ordering::Relaxed;
use crate::sys::sync::{Condvar, Mutex, RwLock};

const NORMAL: i32 = libc::PTHREAD_MUTEX_NORMAL;
const RECURSIVE: i32 = libc::PTHREAD_MUTEX_RECURSIVE;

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

/// The normal kind uses neither the count nor the owner.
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
    unsafe fn wait(&self, mutex: &PthreadMutex, deadline: Option<&libc::timespec>) -> i32 {
        let (lock, mut result) = (&mutex.counted, 0);
        if mutex.kind != NORMAL && !lock.is_ours() {
            return EPERM;
        }
        let Some(deadline) = deadline.map_or(Some(None), |it| duration_of(it).map(Some)) else {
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

#[repr(C)]
pub struct SharedLock {
    lock: RwLock,
    writer: AtomicUsize,
}

const _: () = assert!(size_of::<SharedLock>() <= size_of::<libc::pthread_rwlock_t>());

crate::thread_local! {
    /// The locks that the thread reads, once for each time. With std's, a second time could wait
    /// behind a writer.
    static READ: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

impl SharedLock {
    fn address(&self) -> usize {
        (&raw const *self).addr()
    }

    fn is_read(&self) -> bool {
        READ.try_with(|read| read.borrow().contains(&self.address())).unwrap_or(false)
    }

    fn enter(&self, writes: bool, waits: bool) -> i32 {
        match (writes, waits) {
            _ if waits && self.writer.load(Relaxed) == current() => return EDEADLK,
            (false, _) if self.is_read() => {}
            (false, true) => self.lock.read(),
            (true, true) => self.lock.write(),
            (false, false) if self.lock.try_read() => {}
            (true, false) if self.lock.try_write() => {}
            _ => return EBUSY,
        }
        if writes {
            self.writer.store(current(), Relaxed);
        } else {
            _ = READ.try_with(|read| read.borrow_mut().push(self.address()));
        }
        0
    }
}

/// Stores the one setting that attributes have here.
unsafe fn set(attributes: *mut i32, value: i32) -> i32 {
    attributes.write(value);
    0
}

shorthands! {
    pthread_mutexattr_init(attributes: *mut i32) = set(attributes, NORMAL);
    pthread_mutexattr_settype(attributes: *mut i32, kind: i32) = set(attributes, kind);
    pthread_mutexattr_destroy(_attributes: usize) = 0;
    pthread_condattr_init(attributes: *mut i32) = set(attributes, libc::CLOCK_REALTIME);
    pthread_condattr_setclock(attributes: *mut i32, clock: i32) = set(attributes, clock);
    pthread_condattr_destroy(_attributes: usize) = 0;
    pthread_rwlock_rdlock(lock: &SharedLock) = lock.enter(false, true);
    pthread_rwlock_tryrdlock(lock: &SharedLock) = lock.enter(false, false);
    pthread_rwlock_wrlock(lock: &SharedLock) = lock.enter(true, true);
    pthread_rwlock_trywrlock(lock: &SharedLock) = lock.enter(true, false);
    pthread_rwlock_destroy(_lock: usize) = 0;
}

c_functions! {
    fn pthread_rwlock_init(lock: *mut SharedLock, _: usize) -> i32 {
        lock.write_bytes(0, 1);
        0
    }

    fn pthread_rwlock_unlock(lock: &SharedLock) -> i32 {
        if lock.writer.compare_exchange(current(), 0, Relaxed, Relaxed).is_ok() {
            lock.lock.write_unlock();
            return 0;
        }
        _ = READ.try_with(|read| {
            let mut read = read.borrow_mut();
            read.iter().rposition(|&it| it == lock.address()).map(|index| read.swap_remove(index))
        });
        if !lock.is_read() {
            lock.lock.read_unlock();
        }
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
            NORMAL => mutex.counted.lock.lock(),
            kind if kind != RECURSIVE && mutex.counted.is_ours() => return EDEADLK,
            _ => _ = mutex.counted.enter(true),
        }
        0
    }

    fn pthread_mutex_trylock(mutex: &PthreadMutex) -> i32 {
        let is_taken = match mutex.kind {
            NORMAL => mutex.counted.lock.try_lock(),
            kind => (kind == RECURSIVE || !mutex.counted.is_ours()) && mutex.counted.enter(false),
        };
        if is_taken { 0 } else { EBUSY }
    }

    fn pthread_mutex_unlock(mutex: &PthreadMutex) -> i32 {
        match mutex.kind {
            NORMAL => mutex.counted.lock.unlock(),
            _ if mutex.counted.is_ours() => mutex.counted.leave(),
            _ => return EPERM,
        }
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

    fn pthread_cond_timedwait(
        condition: &Condition,
        mutex: &PthreadMutex,
        deadline: &libc::timespec,
    ) -> i32 {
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
