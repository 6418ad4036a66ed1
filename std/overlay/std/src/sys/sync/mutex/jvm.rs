//! A futex lock whose word names its owner, so that nobody waits for one who will never release it.

use crate::hint;
use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sys::futex::{Futex, futex_wake, futex_wake_all};
use crate::sys::pal::owner::{self, NOBODY};

const UNLOCKED: u32 = 0;
const CONTENDED: u32 = owner::FREE_BIT;
const SPINS: u32 = 100;

pub struct Mutex {
    state: Futex,
}

impl Mutex {
    #[inline]
    pub const fn new() -> Self {
        Self { state: Futex::new(UNLOCKED) }
    }

    #[inline]
    pub fn try_lock(&self) -> bool {
        self.try_take() || self.refuse_if_dead()
    }

    #[inline]
    pub fn lock(&self) {
        if !self.try_take() {
            self.lock_contended();
        }
    }

    /// # Safety
    /// The caller holds the lock, or was refused it on waking from a condition variable.
    #[inline]
    pub unsafe fn unlock(&self) {
        if !self.try_release() {
            self.unlock_slowly(true);
        }
    }

    /// For data that no sudden end can harm. It takes the lock over from a dead owner.
    #[inline]
    pub fn lock_regardless(&self) {
        if !self.try_take() {
            self.wait(true);
        }
    }

    /// # Safety
    /// The caller holds the lock.
    #[inline]
    pub unsafe fn unlock_regardless(&self) {
        if !self.try_release() {
            self.unlock_slowly(false);
        }
    }

    #[inline]
    pub fn try_take(&self) -> bool {
        let mark = owner::own_mark();
        let is_taken = self.state.compare_exchange(UNLOCKED, mark, Acquire, Relaxed).is_ok();
        if is_taken {
            owner::note_lock();
        }
        is_taken
    }

    /// Whether its holder's `unlock` would leave it dead.
    #[inline]
    pub fn is_doomed(&self) -> bool {
        let state = self.state.load(Relaxed);
        state & !CONTENDED != owner::own_mark() && owner::was_interrupted(state)
    }

    #[cold]
    #[inline(never)]
    pub fn refuse_if_dead(&self) -> bool {
        let state = self.state.load(Relaxed);
        if state != UNLOCKED && owner::is_dead(state) {
            owner::refuse();
        }
        false
    }

    #[inline]
    fn try_release(&self) -> bool {
        let mark = owner::own_mark();
        let is_released = self.state.compare_exchange(mark, UNLOCKED, Release, Relaxed).is_ok();
        if is_released {
            owner::note_unlock();
        }
        is_released
    }

    #[cold]
    #[inline(never)]
    fn lock_contended(&self) {
        if !self.wait(false) {
            owner::refuse();
        }
    }

    /// Gives whether it has the lock.
    #[cold]
    #[inline(never)]
    fn wait(&self, takes_over: bool) -> bool {
        // Once it has slept, others may be asleep too.
        let mut mark = owner::own_mark();
        loop {
            let deaths = owner::deaths();
            let state = self.spin();
            let is_dead = state != UNLOCKED && owner::is_dead(state);
            if is_dead && !takes_over {
                return false;
            }
            if state == UNLOCKED || is_dead {
                let taken = mark | state & CONTENDED;
                if self.state.compare_exchange(state, taken, Acquire, Relaxed).is_ok() {
                    owner::note_lock();
                    return true;
                }
            } else if self
                .state
                .compare_exchange(state, state | CONTENDED, Relaxed, Relaxed)
                .is_ok()
            {
                owner::await_lock(&self.state, state | CONTENDED, deaths);
                mark |= CONTENDED;
            }
        }
    }

    fn spin(&self) -> u32 {
        for _ in 0..SPINS {
            let state = self.state.load(Relaxed);
            if state == UNLOCKED || state & CONTENDED != 0 {
                return state;
            }
            hint::spin_loop();
        }
        self.state.load(Relaxed)
    }

    #[cold]
    #[inline(never)]
    fn unlock_slowly(&self, may_die: bool) {
        let state = self.state.load(Relaxed);
        if owner::is_dead(state) {
            return;
        }
        owner::note_unlock();
        if may_die && owner::was_interrupted(state) {
            self.state.store(NOBODY, Release);
            futex_wake_all(&self.state);
        } else if self.state.swap(UNLOCKED, Release) & CONTENDED != 0 {
            futex_wake(&self.state);
        }
    }
}
