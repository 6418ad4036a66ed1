//! A count of readers beside a mutex, which a writer holds and at which readers wait for it.
//! So the lock dies as a mutex does, and a waiting writer keeps new readers out.

use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sys::futex::{Futex, futex_wake};
use crate::sys::pal::owner;
use crate::sys::sync::Mutex;

/// Set by the holder of the gate. The lower bits count readers.
const WRITER: u32 = 1 << 31;
const MOST_READERS: u32 = WRITER - 1;

pub struct RwLock {
    state: Futex,
    gate: Mutex,
}

impl RwLock {
    #[inline]
    pub const fn new() -> Self {
        Self { state: Futex::new(0), gate: Mutex::new() }
    }

    #[inline]
    pub fn try_read(&self) -> bool {
        self.try_add_reader() || self.gate.refuse_if_dead()
    }

    #[inline]
    pub fn read(&self) {
        if !self.try_add_reader() {
            self.read_contended();
        }
    }

    #[inline]
    fn try_add_reader(&self) -> bool {
        let add = |state| (state < MOST_READERS).then_some(state + 1);
        let is_added = self.state.fetch_update(Acquire, Relaxed, add).is_ok();
        if is_added {
            owner::note_read(&self.state);
        }
        is_added
    }

    #[cold]
    #[inline(never)]
    fn read_contended(&self) {
        self.gate.lock();
        let is_added = self.try_add_reader();
        // SAFETY: it was just locked.
        unsafe { self.gate.unlock() };
        assert!(is_added, "too many active read locks on RwLock");
    }

    /// # Safety
    /// The caller holds a read lock.
    #[inline]
    pub unsafe fn read_unlock(&self) {
        owner::note_read_end(&self.state);
        if self.state.fetch_sub(1, Release) & WRITER != 0 {
            futex_wake(&self.state);
        }
    }

    #[inline]
    pub fn try_write(&self) -> bool {
        if !self.gate.try_lock() {
            return false;
        }
        self.state.compare_exchange(0, WRITER, Acquire, Relaxed).is_ok() || self.give_up()
    }

    #[inline]
    pub fn write(&self) {
        self.gate.lock();
        if self.state.fetch_or(WRITER, Acquire) != 0 {
            self.await_readers();
        }
    }

    #[cold]
    #[inline(never)]
    fn await_readers(&self) {
        loop {
            let deaths = owner::deaths();
            let state = self.state.load(Acquire);
            if state == WRITER {
                return;
            }
            if self.has_only_dead_readers() {
                self.give_up();
                owner::refuse();
            }
            owner::await_lock(&self.state, state, deaths);
        }
    }

    fn has_only_dead_readers(&self) -> bool {
        (1..=owner::dead_readers(&self.state)).contains(&(self.state.load(Relaxed) & !WRITER))
    }

    /// For the holder of the gate, who has met readers.
    #[cold]
    #[inline(never)]
    fn give_up(&self) -> bool {
        self.state.fetch_and(!WRITER, Relaxed);
        // SAFETY: the caller holds it.
        unsafe { self.gate.unlock() };
        if self.has_only_dead_readers() {
            owner::refuse();
        }
        false
    }

    /// # Safety
    /// The caller holds the write lock.
    #[inline]
    pub unsafe fn write_unlock(&self) {
        if !self.gate.is_doomed() {
            self.state.store(0, Release);
        }
        // SAFETY: a writer holds the gate.
        unsafe { self.gate.unlock() }
    }

    /// # Safety
    /// The caller holds the write lock.
    #[inline]
    pub unsafe fn downgrade(&self) {
        owner::note_read(&self.state);
        self.state.store(1, Release);
        // SAFETY: a writer holds the gate.
        unsafe { self.gate.unlock_regardless() }
    }
}
