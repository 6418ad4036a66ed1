//! A state beside a mutex, which the initialiser holds. One that was abandoned counts as having panicked.

use crate::cell::Cell;
use crate::sync as public;
use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use crate::sync::once::OnceExclusiveState;
use crate::sys::futex::{Futex, futex_wait, futex_wake_all};
use crate::sys::sync::Mutex;

const COMPLETE: u32 = 0;
/// Also while an initialiser runs, so that one which never ends leaves this behind.
const POISONED: u32 = 1;
const INCOMPLETE: u32 = 2;
/// Added while threads are in `wait`.
const AWAITED: u32 = 4;

pub struct OnceState {
    is_poisoned: bool,
    outcome: Cell<u32>,
}

impl OnceState {
    #[inline]
    pub fn is_poisoned(&self) -> bool {
        self.is_poisoned
    }

    #[inline]
    pub fn poison(&self) {
        self.outcome.set(POISONED);
    }
}

pub struct Once {
    state: Futex,
    running: Mutex,
}

struct Turn<'a>(&'a Mutex);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        // SAFETY: `Once::turn` locked it.
        unsafe { self.0.unlock_regardless() }
    }
}

impl Once {
    #[inline]
    pub const fn new() -> Once {
        Once { state: Futex::new(INCOMPLETE), running: Mutex::new() }
    }

    #[inline]
    #[allow(dead_code, reason = "Rust 1.95 has no use for it")]
    pub const fn new_complete() -> Once {
        Once { state: Futex::new(COMPLETE), running: Mutex::new() }
    }

    #[inline]
    pub fn is_completed(&self) -> bool {
        self.state.load(Acquire) == COMPLETE
    }

    #[inline]
    pub(crate) fn state(&mut self) -> OnceExclusiveState {
        match *self.state.get_mut() & !AWAITED {
            COMPLETE => OnceExclusiveState::Complete,
            POISONED => OnceExclusiveState::Poisoned,
            _ => OnceExclusiveState::Incomplete,
        }
    }

    #[inline]
    pub(crate) fn set_state(&mut self, state: OnceExclusiveState) {
        *self.state.get_mut() = match state {
            OnceExclusiveState::Complete => COMPLETE,
            OnceExclusiveState::Poisoned => POISONED,
            OnceExclusiveState::Incomplete => INCOMPLETE,
        };
    }

    /// Waits for any initialiser, and gives the state that it left.
    #[track_caller]
    fn turn(&self, ignores_poison: bool) -> (Turn<'_>, u32) {
        self.running.lock_regardless();
        let turn = Turn(&self.running);
        let state = self.state.load(Relaxed) & !AWAITED;
        if state == POISONED && !ignores_poison {
            drop(turn);
            panic!("Once instance has previously been poisoned");
        }
        (turn, state)
    }

    #[cold]
    #[track_caller]
    pub fn wait(&self, ignores_poison: bool) {
        while !self.is_completed() {
            let (turn, state) = self.turn(ignores_poison);
            if state != COMPLETE {
                self.state.store(state | AWAITED, SeqCst);
                drop(turn);
                futex_wait(&self.state, state | AWAITED, None);
            }
        }
    }

    #[cold]
    #[track_caller]
    pub fn call(&self, ignores_poison: bool, initialise: &mut dyn FnMut(&public::OnceState)) {
        let (_turn, state) = self.turn(ignores_poison);
        if state == COMPLETE {
            return;
        }
        // From here on, waiters wait for their turn.
        if self.state.swap(POISONED, Relaxed) & AWAITED != 0 {
            futex_wake_all(&self.state);
        }
        let inner = OnceState { is_poisoned: state == POISONED, outcome: Cell::new(COMPLETE) };
        let once_state = public::OnceState { inner };
        initialise(&once_state);
        self.state.store(once_state.inner.outcome.get(), Release);
    }
}
