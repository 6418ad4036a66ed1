//! The state of one conversion to Java: what was lent, and what a lazy result borrows from.

use std::cell::UnsafeCell;
use std::mem;
use std::sync::Arc;

use super::Arrival;
use super::slot::{self, Header};
use crate::handle::{Kept, Word};
use crate::imports::stack_pointer;

runtime_class!("Cell" {
    "C" "revoke" => safe fn revoke(cell: Word, sp: u64);
});

/// What was lent is revoked when this drops.
#[derive(Default)]
pub struct Departure {
    /// Boxed, so that a departure which needs none of it costs nothing.
    extras: Option<Box<Extras>>,
}

#[derive(Default)]
struct Extras {
    keeper: Option<Keeper>,
    loans: Vec<Loan>,
    read_backs: Vec<Box<dyn FnOnce()>>,
}

struct Loan {
    cell: Kept,
    header: *mut Header,
}

/// Keeps the arguments of a call for as long as its result may borrow from them.
#[derive(Clone)]
pub(crate) struct Keeper {
    _frame: Arc<dyn Opaque>,
    /// If not, whatever holds this must stay on the thread of the call.
    pub is_send: bool,
}

trait Opaque {}

impl<T> Opaque for T {}

impl Departure {
    pub(crate) fn keeping(keeper: Option<Keeper>) -> Self {
        let extras = |keeper| Box::new(Extras { keeper: Some(keeper), ..Extras::default() });
        Self { extras: keeper.map(extras) }
    }

    pub(crate) fn keeper(&self) -> Option<Keeper> {
        self.extras.as_ref()?.keeper.clone()
    }

    pub(crate) fn revoke_later(&mut self, cell: Word, header: *mut Header) {
        self.extras.get_or_insert_default().loans.push(Loan { cell: Kept::global(cell), header });
    }

    /// # Safety
    /// What `read` borrows outlives the departure.
    pub(crate) unsafe fn read_back_later(&mut self, copy: Word, read: impl FnOnce(Word)) {
        let copy = Kept::global(copy);
        let read: Box<dyn FnOnce() + '_> = Box::new(move || read(copy.word()));
        // SAFETY: the caller's promise.
        let read = unsafe { mem::transmute::<Box<dyn FnOnce() + '_>, Box<dyn FnOnce()>>(read) };
        self.extras.get_or_insert_default().read_backs.push(read);
    }

    /// Copies Java's changes into the `&mut` arguments of a callback.
    #[inline]
    pub(crate) fn read_back(&mut self) {
        if let Some(extras) = &mut self.extras {
            extras.read_backs.drain(..).for_each(|read| read());
        }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        revoke(self.cell.word(), stack_pointer());
        // SAFETY: Java can no longer reach the slot.
        unsafe { slot::free(self.header) }
    }
}

/// The arguments of a call whose result is lazy, as an iterator or a future is, and borrows them.
pub struct Frame<H> {
    content: Arc<UnsafeCell<(H, Arrival)>>,
    is_send: bool,
}

impl<H> Frame<H> {
    /// `arrival` is a lasting one.
    ///
    /// # Safety
    /// `is_send` is what `frame_is_send` says of the arguments and the result.
    #[allow(clippy::arc_with_non_send_sync, reason = "`is_send` decides who may drop it")]
    pub unsafe fn new(holders: H, mut arrival: Arrival, is_send: bool) -> Self {
        arrival.acquire();
        Self { content: Arc::new(UnsafeCell::new((holders, arrival))), is_send }
    }

    /// # Safety
    /// It is called once.
    #[allow(clippy::mut_from_ref)]
    pub unsafe fn holders(&self) -> &mut H {
        // SAFETY: the other owners never look inside.
        unsafe { &mut (*self.content.get()).0 }
    }

    /// A departure whose objects keep the frame alive.
    pub fn departure(&self) -> Departure {
        let frame: Arc<dyn Opaque + '_> = self.content.clone();
        // SAFETY: holders own their data, whatever lifetimes their types mention.
        let _frame = unsafe { mem::transmute::<Arc<dyn Opaque + '_>, Arc<dyn Opaque>>(frame) };
        Departure::keeping(Some(Keeper { _frame, is_send: self.is_send }))
    }
}
