//! The Rust memory behind a Java object. The runtime's `Cell` holds its address and guards it.

use std::mem::{self, ManuallyDrop};

use super::departure::Keeper;
use super::{Access, Arrival, Departure};
use crate::handle::Word;
use crate::imports::stack_pointer;

pub const SEND: i32 = 1;
pub const SYNC: i32 = 2;
const LOAN: i32 = 4;
pub const READ_ONLY: i32 = 8;
/// The flags from here up say how a closure or an iterator is borrowed for a call.
const CALL_SHIFT: i32 = 4;

runtime_class!("Cell" {
    "C-unwind" "create" => unsafe fn create(address: usize, flags: i32, sp: u64) -> Word;
    "C" "flags" => safe fn flags(cell: Word) -> i32;
});

/// A thin or a wide pointer, without its type.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Target(*mut (), *mut ());

impl Target {
    #[inline]
    #[allow(clippy::not_unsafe_ptr_arg_deref, reason = "it only stores the pointer")]
    pub fn of<T: ?Sized>(pointer: *const T) -> Self {
        let mut target = Self(std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: no pointer is wider than two words.
        unsafe { (&raw mut target).cast::<*const T>().write(pointer) };
        target
    }

    /// # Safety
    /// It was made from a pointer to `T`, give or take auto traits and lifetimes.
    #[inline]
    pub unsafe fn cast<T: ?Sized>(self) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe { mem::transmute_copy(&self) }
    }

    pub(crate) fn vtable(self) -> usize {
        self.1.addr()
    }
}

/// What can be done with a slot's target.
pub struct Behaviour {
    pub key: u64,
    /// The target as the supertrait with this key.
    pub upcast: unsafe fn(Target, u64) -> Option<Target>,
    pub call_access: Access,
    /// Calls a closure, or steps an iterator. It gets the cell and the arguments.
    pub call: unsafe fn(&mut bool, Target, Word, &[Word; 6]) -> Word,
    /// If the target is in an `Arc`: whether the slot has its only count.
    pub is_alone: Option<unsafe fn(Target) -> bool>,
}

impl Behaviour {
    pub const fn inert(key: u64) -> Self {
        let call =
            |_: &mut bool, _, _, _: &_| unreachable!("only closures and iterators are called");
        Self { key, upcast: |_, _| None, call_access: Access::Shared, call, is_alone: None }
    }
}

#[repr(C)]
pub struct Header {
    behaviour: &'static Behaviour,
    free: unsafe fn(*mut Header),
    target: Target,
    /// Whether the value has moved out.
    pub is_taken: bool,
}

#[repr(C)]
struct Slot<P> {
    header: Header,
    /// Drops before the keeper, from which it may borrow.
    owner: ManuallyDrop<P>,
    keeper: Option<Keeper>,
}

impl Header {
    /// `None` if the target is in no `Arc`.
    ///
    /// # Safety
    /// The slot is borrowed.
    pub unsafe fn is_alone(this: *const Self) -> Option<bool> {
        // SAFETY: the caller's promise.
        unsafe { (*this).behaviour.is_alone.map(|is_alone| is_alone((*this).target)) }
    }

    /// The generated classes pass only the right cell, but reflection can pass any.
    ///
    /// # Safety
    /// The slot is borrowed, and `key` stands for `T`.
    #[inline]
    pub unsafe fn view<T: ?Sized>(this: *const Self, key: u64) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe {
            let (behaviour, target) = ((*this).behaviour, (*this).target);
            if behaviour.key == key { target } else { upcast(behaviour, target, key) }.cast()
        }
    }
}

#[inline(never)]
unsafe fn upcast(behaviour: &Behaviour, target: Target, key: u64) -> Target {
    // SAFETY: the behaviour is the target's.
    let viewed = unsafe { (behaviour.upcast)(target, key) };
    viewed.unwrap_or_else(|| super::refuse("an object holds the Rust state of another class"))
}

/// Gives a cell that owns `owner`.
///
/// # Safety
/// `target` leads to a value that `behaviour` and `flags` describe, and that lives as long as the
/// owner does. The owner borrows from nothing but `keeper`.
pub unsafe fn own<P>(
    owner: P,
    target: impl FnOnce(*mut P) -> Target,
    behaviour: &'static Behaviour,
    flags: i32,
    keeper: Option<Keeper>,
) -> Word {
    let is_confined = keeper.as_ref().is_some_and(|keeper| !keeper.is_send);
    let flags = if is_confined { flags & !SEND } else { flags };
    // SAFETY: the caller's promise.
    unsafe { new_cell(owner, target, behaviour, flags, keeper, free_slot::<P>).0 }
}

/// As [`own`], with a function that frees the slot, and ends in [`free_slot`].
///
/// # Safety
/// As for [`own`].
pub unsafe fn own_with<P>(
    owner: P,
    target: Target,
    behaviour: &'static Behaviour,
    flags: i32,
    free: unsafe fn(*mut Header),
) -> Word {
    // SAFETY: the caller's promise.
    unsafe { new_cell(owner, |_| target, behaviour, flags, None, free).0 }
}

/// Gives a cell that works until the departure ends.
///
/// # Safety
/// `target` is borrowed for that long, and `behaviour` and `flags` describe it.
pub unsafe fn lend(
    target: Target,
    behaviour: &'static Behaviour,
    flags: i32,
    departure: &mut Departure,
) -> Word {
    // SAFETY: the caller's promise.
    let (cell, header) =
        unsafe { new_cell((), |_| target, behaviour, flags | LOAN, None, free_slot::<()>) };
    departure.revoke_later(cell, header);
    cell
}

unsafe fn new_cell<P>(
    owner: P,
    target: impl FnOnce(*mut P) -> Target,
    behaviour: &'static Behaviour,
    flags: i32,
    keeper: Option<Keeper>,
    free: unsafe fn(*mut Header),
) -> (Word, *mut Header) {
    let unset = Target::of(std::ptr::null::<()>());
    let header = Header { behaviour, free, target: unset, is_taken: false };
    let slot = Box::into_raw(Box::new(Slot { header, owner: ManuallyDrop::new(owner), keeper }));
    let flags = flags | (behaviour.call_access as i32) << CALL_SHIFT;
    // SAFETY: the slot is new, and the cell becomes its only owner.
    unsafe {
        (*slot).header.target = target((&raw mut (*slot).owner).cast());
        let unowned = Unowned(slot.cast());
        let cell = create(slot.expose_provenance(), flags, stack_pointer());
        mem::forget(unowned);
        (cell, slot.cast())
    }
}

/// Frees a slot for whose cell Java had no memory.
struct Unowned(*mut Header);

impl Drop for Unowned {
    fn drop(&mut self) {
        // SAFETY: nothing else knows the slot.
        unsafe { free(self.0) }
    }
}

/// # Safety
/// The slot's owner is a `P`, and nothing uses the slot any more.
pub unsafe fn free_slot<P>(header: *mut Header) {
    // SAFETY: `new_cell` made this slot, and nothing else uses it.
    unsafe {
        let mut slot = Box::from_raw(header.cast::<Slot<P>>());
        if !slot.header.is_taken {
            ManuallyDrop::drop(&mut slot.owner);
        }
    }
}

/// # Safety
/// Nothing uses the slot any more.
#[cfg_attr(target_os = "jvm", unsafe(export_name = "__ironjar_freeObject"))]
pub unsafe extern "C-unwind" fn free(header: *mut Header) {
    // SAFETY: the caller's promise.
    unsafe { ((*header).free)(header) }
}

#[cfg_attr(target_os = "jvm", unsafe(export_name = "__ironjar_callObject"))]
#[cfg_attr(not(target_os = "jvm"), allow(dead_code))]
extern "C-unwind" fn call(
    cell: Word,
    a: Word,
    b: Word,
    c: Word,
    d: Word,
    e: Word,
    f: Word,
) -> Word {
    let access =
        [Access::Shared, Access::Exclusive, Access::Move][flags(cell) as usize >> CALL_SHIFT];
    let mut arrival = Arrival::default();
    let header = arrival.borrow(cell, access);
    arrival.acquire();
    let mut never_taken = false;
    // SAFETY: the slot is borrowed as its behaviour asks.
    unsafe {
        let is_taken =
            if access == Access::Move { &mut (*header).is_taken } else { &mut never_taken };
        ((*header).behaviour.call)(is_taken, (*header).target, cell, &[a, b, c, d, e, f])
    }
}
