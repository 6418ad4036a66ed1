//! Objects in an `Arc`. If the API has `Arc<T>` anywhere, every `T` that Java owns is in one, and
//! the Java object has one count of it.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;
use std::sync::Arc;

use super::object::cell_in;
use crate::export::arrival::Demand;
use crate::export::slot::{self, Behaviour, Header, SEND, SYNC};
use crate::export::{Access, Arrival, Crossing, Referent, Target, glue};
use crate::handle::Word;

runtime_class!("Identities" {
    "C-unwind" "find" => safe fn find(address: usize) -> Word;
    "C-unwind" "offer" => safe fn offer(address: usize, cell: Word, wrapper: Word) -> Word;
    "C" "forget" => safe fn forget(address: usize, slot: usize);
});

/// `T` is an exported object.
pub struct Counted<T: ?Sized>(PhantomData<T>);

impl<T: ?Sized + Referent> Counted<T> {
    const KEY: u64 = T::Owner::TYPE.key();
    const BEHAVIOUR: &'static Behaviour =
        &Behaviour { is_alone: Some(Self::is_alone), ..Behaviour::inert(Self::KEY) };
    /// Rust's threads share it with no regard for the cell, so it travels only if the `Arc` may.
    const FLAGS: i32 = match T::Owner::OBJECT_FLAGS {
        Some(flags) if flags == SEND | SYNC => flags,
        _ => 0,
    };

    pub fn hold(word: Word, arrival: &mut Arrival) -> *mut Header {
        arrival.borrow_if(cell_in::<T::Owner>(word), Access::Shared, Demand::Counted)
    }

    /// # Safety
    /// The header is from `hold`, and the arrival has acquired its objects.
    pub unsafe fn take(header: *mut Header) -> Arc<T> {
        // SAFETY: the arrival has checked that the slot has an `Arc`.
        unsafe { another_count(Header::view(header, Self::KEY)) }
    }

    /// Gives the Java object that has the `Arc` already, if there is one.
    pub fn give(object: Arc<T>) -> Word {
        let address = Arc::as_ptr(&object).addr();
        let known = find(address);
        if !known.is_null() {
            return known;
        }
        let cell = Self::new_cell(object);
        offer(address, cell, glue::wrap(Self::KEY, cell))
    }

    /// For a constructor, which then tells the runtime of its `this`.
    pub fn cell(object: Arc<T>) -> Word {
        let (address, cell) = (Arc::as_ptr(&object).addr(), Self::new_cell(object));
        offer(address, cell, Word::NULL);
        cell
    }

    fn new_cell(object: Arc<T>) -> Word {
        let target = Target::of(Arc::as_ptr(&object));
        // SAFETY: the `Arc` keeps the target alive, and in place.
        unsafe { slot::own_with(object, target, Self::BEHAVIOUR, Self::FLAGS, Self::free) }
    }

    unsafe fn is_alone(target: Target) -> bool {
        // SAFETY: the target is in the slot's `Arc`, whose count this does not use up.
        let mut object = ManuallyDrop::new(unsafe { Arc::<T>::from_raw(target.cast()) });
        Arc::get_mut(&mut object).is_some()
    }

    unsafe fn free(header: *mut Header) {
        // SAFETY: nothing uses the slot. If its value has moved out, it leaves the `Arc` to us.
        unsafe {
            let target: *mut T = Header::view(header, Self::KEY);
            forget(target.addr(), header.addr());
            if (*header).is_taken {
                drop(Arc::from_raw(target as *const ManuallyDrop<T>));
            }
            slot::free_slot::<Arc<T>>(header);
        }
    }
}

/// # Safety
/// The target is in an `Arc` that outlives this call.
pub unsafe fn another_count<T: ?Sized>(target: *const T) -> Arc<T> {
    // SAFETY: the caller's promise.
    Arc::clone(&ManuallyDrop::new(unsafe { Arc::from_raw(target) }))
}
