//! `dyn` types: exported traits, closures and iterators.
//!
//! One from Java is always a proxy around the Java object, even if Rust made that object. So it
//! goes back as itself, and no chain of wrappers grows.

mod arguments;
mod closure;
mod function_pointer;
mod iterator;
mod lambda;
mod proxy;

use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::Arc;

use ironjar_schema::{Record, Type};

pub(crate) use self::arguments::result_type;
pub use self::arguments::{Returned, Signature};
pub use self::lambda::Lambda;
pub use self::proxy::Proxy;
use super::arrival::Demand;
use super::class::counted::another_count;
use super::slot::{self, Behaviour, Header, READ_ONLY, SEND, SYNC};
use super::{Access, Arrival, Crossing, Departure, Owned, Owner, Target, Within, glue, non_null};
use crate::handle::{Kept, Word};

/// A `dyn` type without auto traits.
///
/// # Safety
/// `THREADS` is true of every value, `proxy` gives one that is `Send` and `Sync`, and the values
/// that it gets from Java are `Yield`s or owned.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Java interface",
    note = "put `#[jvm::export]` on the trait"
)]
pub unsafe trait Dynamic {
    const TYPE: &'static Type;
    const KEY: u64 = Self::TYPE.key();
    /// What its supertraits promise, as a cell's flags.
    const THREADS: i32 = 0;
    const CALL_ACCESS: Access = Access::Shared;
    /// For a generic trait, its records with these type arguments.
    const INSTANCE: &'static [Record] = &[];

    /// What it may give to Rust that is not known to be owned.
    type Yield;

    fn proxy(object: Kept) -> Box<Self>;

    /// The Java object, if this is a proxy.
    fn proxied(&self) -> Option<&Kept>;

    /// Hears of a proxy that Rust may hand back.
    fn note_proxy(&self) {}

    /// Checks the class of a non-null object.
    #[inline]
    fn cast(object: Word) -> Word {
        glue::cast(Self::KEY, object)
    }

    fn wrap(cell: Word) -> Word {
        glue::wrap(Self::KEY, cell)
    }

    /// This as the trait or supertrait with that key.
    fn upcast(_this: *mut Self, _key: u64) -> Option<Target> {
        None
    }

    /// # Safety
    /// `this` is borrowed with `CALL_ACCESS`. For a move it came from a `Box`.
    unsafe fn call(_is_taken: &mut bool, _this: *mut Self, _cell: Word, _: &[Word; 6]) -> Word {
        unreachable!("only closures and iterators are called")
    }
}

/// Refuses null, and an object that lacks the interface.
#[inline]
fn instance_of<D: ?Sized + Dynamic>(word: Word) -> Word {
    D::cast(non_null(word, D::TYPE.name))
}

/// Owns a `dyn` value that Rust code knows as `V`: that is `D` with the auto traits in `THREADS`.
pub struct Implementation<D: ?Sized, V: ?Sized = D, const THREADS: i32 = 0> {
    /// From a `Box`. It is raw so that moving this value leaves other pointers to it valid.
    object: *mut D,
    threads: i32,
    view: PhantomData<V>,
}

impl<D: ?Sized, V: ?Sized, const THREADS: i32> Implementation<D, V, THREADS> {
    /// # Safety
    /// `threads` is true of the value. What it borrows is in the frame of the departure it gets.
    pub unsafe fn new(object: Box<D>, threads: i32) -> Self {
        Self { object: Box::into_raw(object), threads: threads | THREADS, view: PhantomData }
    }
}

impl<D: ?Sized, V: ?Sized, const THREADS: i32> Drop for Implementation<D, V, THREADS> {
    fn drop(&mut self) {
        // SAFETY: this value owns the box.
        drop(unsafe { Box::from_raw(self.object) });
    }
}

impl<D: ?Sized + Dynamic, V: ?Sized, const THREADS: i32> Implementation<D, V, THREADS> {
    const BEHAVIOUR: &'static Behaviour = &Behaviour {
        key: D::KEY,
        // SAFETY: a slot's target is a `D`.
        upcast: |target, key| D::upcast(unsafe { target.cast() }, key),
        call_access: D::CALL_ACCESS,
        // SAFETY: likewise, and the runtime refuses to move what is lent or shared.
        call: |is_taken, target, cell, words| unsafe {
            D::call(is_taken, target.cast(), cell, words)
        },
        is_alone: None,
    };
    /// It is read-only, so it need never be alone.
    const IN_ARC: &'static Behaviour = &Behaviour { is_alone: Some(|_| false), ..*Self::BEHAVIOUR };

    fn plain(view: *const V) -> *mut D {
        // SAFETY: auto traits do not change a `dyn` pointer.
        unsafe { Target::of(view).cast() }
    }

    /// # Safety
    /// The object is borrowed, as the flags allow, until the departure ends.
    unsafe fn lend_object(object: *mut D, flags: i32, departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        unsafe {
            if let Some(java) = (*object).proxied() {
                return java.word().to_local();
            }
            let flags = flags | THREADS | D::THREADS;
            D::wrap(slot::lend(Target::of(object), Self::BEHAVIOUR, flags, departure))
        }
    }
}

// SAFETY: the word implements the interface. Only `hold_borrowed` ties the proxy to the call.
unsafe impl<D: ?Sized + Dynamic, V: ?Sized, const THREADS: i32> Crossing
    for Implementation<D, V, THREADS>
{
    const TYPE: &'static Type = D::TYPE;

    type Holder = Option<Kept>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Option<Kept> {
        arrival.meet_java_object();
        Some(Kept::global(instance_of::<D>(word)))
    }

    #[inline]
    fn hold_borrowed(word: Word, arrival: &mut Arrival, _: Access) -> Option<Kept> {
        Some(arrival.keep(instance_of::<D>(word)))
    }

    #[inline]
    unsafe fn take(holder: &mut Option<Kept>) -> Self {
        // SAFETY: a proxy is `Send` and `Sync`, and borrows nothing.
        unsafe { Self::new(D::proxy(holder.take().expect("a holder is taken once")), SEND | SYNC) }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        // SAFETY: what is lent outlives the departure.
        unsafe { Self::lend_object(self.object, READ_ONLY, departure) }
    }

    fn give(self, departure: &mut Departure) -> Word {
        let (object, threads) = (self.object, self.threads | D::THREADS);
        // SAFETY: this value owns the object, which borrows only from the departure's frame.
        unsafe {
            if let Some(java) = (*object).proxied() {
                return java.word().to_local();
            }
            let target = |_| Target::of(object);
            D::wrap(slot::own(self, target, Self::BEHAVIOUR, threads, departure.keeper()))
        }
    }
}

// SAFETY: a proxy borrows nothing, and gives only owned values.
unsafe impl<D: ?Sized + Dynamic<Yield: Owned>, V: ?Sized, const THREADS: i32> Within<'_>
    for Implementation<D, V, THREADS>
{
}

impl<D: ?Sized + Dynamic, V: ?Sized, const THREADS: i32> Owner<V>
    for Implementation<D, V, THREADS>
{
    #[inline]
    unsafe fn target(this: *mut Self) -> *mut V {
        // SAFETY: only a proxy is ever seen as `V`, and it has every auto trait.
        unsafe { Target::of((*this).object).cast() }
    }

    fn into_box(self) -> Box<V> {
        let mut this = std::mem::ManuallyDrop::new(self);
        // SAFETY: the box passes from this value to the result.
        unsafe {
            (*this.object).note_proxy();
            Box::from_raw(<Self as Owner<V>>::target(&mut *this))
        }
    }

    fn from_box(target: Box<V>) -> Self {
        // SAFETY: `THREADS` is true of every `V`, and boxes that cross are `'static`.
        unsafe { Self::new(Box::from_raw(Self::plain(Box::into_raw(target))), 0) }
    }

    fn lend_target(target: &V, departure: &mut Departure) -> Word {
        // SAFETY: what is lent outlives the departure.
        unsafe { Self::lend_object(Self::plain(target), READ_ONLY, departure) }
    }

    unsafe fn lend_target_mut(target: *mut V, departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        unsafe { Self::lend_object(Self::plain(target), 0, departure) }
    }

    fn share<P: Deref<Target = V> + 'static>(
        pointer: P,
        is_atomic: bool,
        _: &mut Departure,
    ) -> Word {
        let object = Self::plain(&*pointer);
        let is_shareable = is_atomic && THREADS | D::THREADS == SEND | SYNC;
        let flags = READ_ONLY | if is_shareable { SEND | SYNC } else { 0 };
        // SAFETY: the pointer keeps the object alive, and in place.
        unsafe {
            if let Some(java) = (*object).proxied() {
                return java.word().to_local();
            }
            let is_counted = is_atomic && glue::has_counted();
            let behaviour = if is_counted { Self::IN_ARC } else { Self::BEHAVIOUR };
            D::wrap(slot::own(pointer, |_| Target::of(object), behaviour, flags, None))
        }
    }
}

/// The receiver of a call from Java to a trait's Rust implementation.
pub struct This<D: ?Sized>(*mut Header, PhantomData<D>);

impl<D: ?Sized + Dynamic> This<D> {
    #[inline]
    pub fn hold(word: Word, arrival: &mut Arrival, access: Access) -> Self {
        Self(arrival.borrow(glue::cell(D::KEY, word), access), PhantomData)
    }

    /// For `self: Arc<Self>`.
    pub fn hold_counted(word: Word, arrival: &mut Arrival) -> Self {
        Self(
            arrival.borrow_if(glue::cell(D::KEY, word), Access::Shared, Demand::Counted),
            PhantomData,
        )
    }

    /// # Safety
    /// It is from `hold_counted`, and the arrival has acquired its objects.
    pub unsafe fn counted(&self) -> Arc<D> {
        // SAFETY: the arrival has checked that the slot has an `Arc`.
        unsafe { another_count(self.target()) }
    }

    /// # Safety
    /// The arrival has acquired its objects.
    #[inline]
    pub unsafe fn target(&self) -> *mut D {
        // SAFETY: the caller's promise.
        unsafe { Header::view(self.0, D::KEY) }
    }
}

/// Lets references and boxes point to a [`Dynamic`] type, with or without `Send` and `Sync`.
#[doc(hidden)]
#[macro_export]
macro_rules! __dyn_referents {
    ([$($generics:tt)*] $($bound:tt)*) => {
        $crate::__dyn_referents!(@one 0 [] [$($generics)*] $($bound)*);
        $crate::__dyn_referents!(@one 1 [+ ::core::marker::Send] [$($generics)*] $($bound)*);
        $crate::__dyn_referents!(@one 2 [+ ::core::marker::Sync] [$($generics)*] $($bound)*);
        $crate::__dyn_referents!(@one 3 [+ ::core::marker::Send + ::core::marker::Sync]
            [$($generics)*] $($bound)*);
    };
    (@one $threads:literal [$($auto:tt)*] [$($generics:tt)*] $($bound:tt)*) => {
        impl<'object, $($generics)*> $crate::__private::Referent
            for dyn $($bound)* $($auto)* + 'object
        {
            type Owner = $crate::__private::Implementation<dyn $($bound)* + 'object, Self, $threads>;
        }
    };
}
