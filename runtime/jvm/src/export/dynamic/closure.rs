//! Closures as functional interfaces, in both directions.

// rustc tells `Fn(A)` from `Fn(&A)` only by a check that it warns of.
#![allow(coherence_leak_check)]

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ironjar_schema::Type;

use super::Dynamic;
use super::arguments::{Described, Returned, Signature, for_each_signature};
use crate::export::{Access, Owned, Referent, Target};
use crate::handle::{Kept, Word};

/// The vtables of proxies, as an open hash set. A `dyn Fn` has no method that could tell.
///
/// Once it is full, further kinds of lambda return to Java inside a wrapper.
static PROXY_VTABLES: [AtomicUsize; 512] = [const { AtomicUsize::new(0) }; 512];

fn slots_for(vtable: usize) -> impl Iterator<Item = &'static AtomicUsize> {
    let (before, from) = PROXY_VTABLES.split_at(vtable / 8 % PROXY_VTABLES.len());
    from.iter().chain(before)
}

fn note_proxy(closure: Target) {
    let vtable = closure.vtable();
    slots_for(vtable).any(|slot| {
        slot.load(Relaxed) == vtable
            || slot
                .compare_exchange(0, vtable, Relaxed, Relaxed)
                .err()
                .is_none_or(|other| other == vtable)
    });
}

fn proxied<T: ?Sized>(closure: &T) -> Option<&Kept> {
    let vtable = Target::of(closure).vtable();
    let mut known =
        slots_for(vtable).map(|slot| slot.load(Relaxed)).take_while(|&other| other != 0);
    // SAFETY: a proxy captures its `Kept` and nothing else.
    known.any(|other| other == vtable).then(|| unsafe { &*(&raw const *closure).cast::<Kept>() })
}

macro_rules! closures {
    ($generics:tt $params:tt) => {
        closures!(Fn, Shared, $generics $params, |_, this| &*this);
        closures!(FnMut, Exclusive, $generics $params, |_, this| &mut *this);
        closures!(FnOnce, Move, $generics $params, |is_taken, this| {
            *is_taken = true;
            Box::from_raw(this)
        });
    };
    ($Fn:ident, $access:ident, [$($generics:tt)*] [$($name:ident: $ty:ty,)*],
        |$is_taken:pat_param, $this:ident| $callable:expr) => {
        // SAFETY: a proxy holds only a handle, and its results are owned.
        unsafe impl<$($generics)* R: Returned> Dynamic for dyn $Fn($($ty),*) -> R + '_ {
            const TYPE: &'static Type = Signature::<($($ty,)*), R>::TYPE;
            const CALL_ACCESS: Access = Access::$access;

            type Yield = ();

            #[inline]
            fn proxy(object: Kept) -> Box<Self> {
                Box::new(move |$($name: $ty),*| {
                    Signature::<($($ty,)*), R>::call_java(object.word(), $($name),*)
                })
            }

            fn proxied(&self) -> Option<&Kept> {
                proxied(self)
            }

            fn note_proxy(&self) {
                note_proxy(Target::of(self));
            }

            unsafe fn call($is_taken: &mut bool, $this: *mut Self, _: Word, words: &[Word; 6]) -> Word {
                // SAFETY: the caller's promise, and the closure works for every lifetime.
                unsafe {
                    Signature::<($($ty,)*), R>::call_rust(words, |$($name),*| ($callable)($($name),*))
                }
            }
        }

        crate::__dyn_referents!([$($generics)* R: Returned] $Fn($($ty),*) -> R);
    };
}

for_each_signature!(closures);
