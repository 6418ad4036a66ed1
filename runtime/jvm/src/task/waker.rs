//! The wakers of a future that the runtime's `Task` polls.
//!
//! Only wakers keep the task alive, so one that nothing can wake is collected. They are made when a
//! poll first asks for one, so a future that is ready at once allocates nothing here.

use std::mem::{self, ManuallyDrop};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::task::{Context, RawWaker, RawWakerVTable, Wake, Waker};

use crate::handle::{Kept, Scope, Word};

runtime_class!("Task" {
    "C-unwind" "wake" => safe fn wake_task(task: Word);
});

pub(super) struct Link(Mutex<State>);

enum State {
    /// The poll that made the link is still running.
    Unattached {
        is_woken: bool,
    },
    Attached(Kept),
    Ended,
}

impl Link {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wake for Link {
    fn wake(self: Arc<Self>) {
        self.wake_by_ref();
    }

    fn wake_by_ref(self: &Arc<Self>) {
        let _scope = Scope::open();
        let task = match &mut *self.state() {
            State::Unattached { is_woken } => return *is_woken = true,
            State::Attached(task) => task.word().to_local(),
            State::Ended => return,
        };
        wake_task(task);
    }
}

/// The link that a poll may have made.
#[derive(Default)]
pub(super) struct NewLink(OnceLock<Arc<Link>>);

impl NewLink {
    const VTABLE: &'static RawWakerVTable = &RawWakerVTable::new(
        // SAFETY: the data is a `NewLink`, which outlives the one waker that has this table.
        |this| unsafe { Self::link_at(this) }.clone().into(),
        |_| unreachable!("this waker is only borrowed"),
        // SAFETY: likewise.
        |this| unsafe { Self::link_at(this) }.wake_by_ref(),
        |_| {},
    );

    /// # Safety
    /// `this` points to a `NewLink` that lives for `'a`.
    unsafe fn link_at<'a>(this: *const ()) -> &'a Arc<Link> {
        let unattached = || Arc::new(Link(Mutex::new(State::Unattached { is_woken: false })));
        // SAFETY: the caller's promise.
        unsafe { &*this.cast::<Self>() }.0.get_or_init(unattached)
    }

    #[inline]
    pub fn poll<R>(&self, poll: impl FnOnce(&mut Context<'_>) -> R) -> R {
        let raw = RawWaker::new(std::ptr::from_ref(self).cast(), Self::VTABLE);
        // SAFETY: the table's functions are thread-safe, and a clone does not borrow from `self`.
        let waker = ManuallyDrop::new(unsafe { Waker::from_raw(raw) });
        poll(&mut Context::from_waker(&waker))
    }
}

/// A future's hold on its wakers. When it drops, those that are left let go of the task.
#[derive(Default)]
pub(super) struct Wakers(Weak<Link>);

impl Wakers {
    pub fn poll<R>(&mut self, task: Word, poll: impl FnOnce(&mut Context<'_>) -> R) -> R {
        if let Some(link) = self.0.upgrade() {
            return poll(&mut Context::from_waker(&link.into()));
        }
        let new = NewLink::default();
        let result = new.poll(poll);
        self.attach(new, task);
        result
    }

    pub fn attach(&mut self, new: NewLink, task: Word) {
        let Some(link) = new.0.into_inner() else { return };
        self.0 = Arc::downgrade(&link);
        let before = mem::replace(&mut *link.state(), State::Attached(Kept::global(task)));
        if matches!(before, State::Unattached { is_woken: true }) {
            wake_task(task);
        }
    }
}

impl Drop for Wakers {
    fn drop(&mut self) {
        if let Some(link) = self.0.upgrade() {
            *link.state() = State::Ended;
        }
    }
}
