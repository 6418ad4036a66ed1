//! One call from Java to a Rust implementation of a method.

use std::marker::PhantomData;
use std::mem;

use super::arrays::element;
use super::class::wrap;
use super::primitives::{Primitive, unbox};
use super::types::receive;
use super::{Call, Class, Functional, Nullable, or_throw};
use crate::Result;
use crate::export::Target;
use crate::export::slot::{self, Behaviour, SEND, SYNC};
use crate::handle::{Kept, Word};

/// The most arguments that come as words. More are packed in an `Object[]`.
const MOST_UNPACKED: usize = 4;

/// The words of a call: the method's number, `this`, and the arguments.
#[derive(Clone, Copy)]
pub struct Upcall(pub(super) [Word; 6]);

impl Upcall {
    #[inline]
    pub fn method(self) -> u32 {
        self.0[0].0 as u32
    }

    /// It must not outlive the call.
    #[inline]
    pub fn this<C: Class>(self) -> C {
        wrap(Kept::local(self.0[1]))
    }

    /// The primitive that is argument `index` of `count`.
    #[inline]
    pub fn value<P: Primitive>(self, index: usize, count: usize) -> P {
        let word = self.word(index, count);
        if count > MOST_UNPACKED { unbox(word) } else { P::from_word(word) }
    }

    /// The object that is argument `index` of `count`.
    #[inline]
    pub fn object<T: Nullable>(self, index: usize, count: usize) -> T {
        receive(self.word(index, count))
    }

    #[inline]
    fn word(self, index: usize, count: usize) -> Word {
        if count > MOST_UNPACKED { element(self.0[2], index) } else { self.0[2 + index] }
    }

    #[inline]
    pub fn give_value<P: Primitive>(result: Result<P>) -> Word {
        P::to_word(or_throw(result))
    }

    #[inline]
    pub fn give_object<T: Nullable>(result: Result<T>) -> Word {
        let value = or_throw(result);
        lasting(|call| T::send(&value, call))
    }
}

/// A handle that lasts until the call from Java returns.
#[inline]
pub(super) fn lasting(write: impl FnOnce(&mut Call) -> Word) -> Word {
    let mut call = Call::new();
    let word = write(&mut call);
    mem::forget(call.scope.take());
    word.to_local()
}

/// The behaviour of a cell whose target is an `F`.
struct Calling<F>(PhantomData<F>);

impl<F: Fn(Upcall) -> Word> Calling<F> {
    const SHARED: &'static Behaviour = &Behaviour {
        // SAFETY: the target is an `F`, and it is borrowed.
        call: |_, target, _, words| unsafe { (*target.cast::<F>())(Upcall(*words)) },
        ..Behaviour::inert(0)
    };
}

/// A cell that any number of threads may call at once.
pub fn shared_cell<F>(methods: F, call: &mut Call) -> Word
where
    F: Fn(Upcall) -> Word + Send + Sync + 'static,
{
    let behaviour = Calling::<F>::SHARED;
    // SAFETY: the cell owns the closure, whose bounds agree with the flags.
    call.local(|| unsafe { slot::own(methods, |f| Target::of(f), behaviour, SEND | SYNC, None) })
}

pub fn from_fn<T: Functional>(
    method: impl Fn(Upcall) -> Word + Send + Sync + 'static,
) -> Result<T> {
    T::instantiate(shared_cell(method, &mut Call::new()))
}

/// The inherited implementation of every generated trait: inside an override,
/// `Super.paint(this, canvas)` is Java's `super.paint(canvas)`.
#[allow(non_upper_case_globals)]
// SAFETY: the type is a transparent wrapper around the slice.
pub const Super: &Inherited = unsafe { mem::transmute::<&[()], &Inherited>(&[]) };

/// The type of [`Super`]. It is unsized, which excuses it from a trait's abstract methods.
#[repr(transparent)]
pub struct Inherited([()]);
