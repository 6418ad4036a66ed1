//! What may be passed where Java asks for a functional interface.

use std::marker::PhantomData;

use super::primitives::Primitive;
use super::{Arg, Call, Class, Nullable, Reply, Type, Upcall, local_handle, or_throw};
use crate::Result;
use crate::export::slot::{self, Behaviour, SEND};
use crate::export::{Access, Target};
use crate::handle::Word;

/// An interface with one abstract method.
pub trait Functional: Class {
    /// A tuple with a [`ByValue`] or a [`Reference`] for each parameter.
    type Params;
    type Output;

    fn instantiate(cell: Word) -> Result<Self>;
}

/// A parameter or result that is the primitive `P`, or `void`.
pub struct ByValue<P>(PhantomData<P>);

/// A parameter or result that is an object.
pub struct Reference<T>(PhantomData<T>);

/// An argument for the functional interface `T`.
///
/// | pass | |
/// |---|---|
/// | a closure | It is `FnMut + Send + 'static`. Calls from several threads take turns, and a re-entrant call throws |
/// | [`lend(&mut closure)`](lend) | It may borrow, and works on this thread until the call returns |
/// | [`nullable(closure)`](nullable) | It may take nulls |
/// | an [`Arg`] | Any implementation, such as one from `T::from_fn`, which threads can call at once |
///
/// A closure takes its parameters by value, and returns a [`Reply`]. Write out the type of each one
/// that it calls methods on.
///
/// `Form` is inferred. `Pattern` is `T` with its wildcards, which an object must fit.
#[diagnostic::on_unimplemented(
    message = "expected Java's `{T}`, found `{Self}`",
    note = "a closure takes the method's parameters by value, and returns its result, plain or in a `jvm::Result`",
    note = "to take a parameter as an `Option`, pass `jvm::nullable(closure)`",
    note = "a closure must be `Send` and `'static`, unless it is passed as `jvm::lend(&mut closure)`"
)]
pub trait Lambda<T, Form, Pattern = T>: Sized {
    /// # Safety
    /// What the value borrows outlives the call.
    #[doc(hidden)]
    unsafe fn pass(this: Self, call: &mut Call) -> Word;

    #[doc(hidden)]
    #[inline]
    fn is_default(_: &Self) -> bool {
        false
    }

    /// # Safety
    /// As for `pass`.
    #[doc(hidden)]
    #[inline]
    unsafe fn pass_or_default(this: Self, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        unsafe { Self::pass(this, call) }
    }
}

/// The forms of [`Lambda`], which keep its implementations apart.
pub mod form {
    pub struct Object;
    pub struct Owned<Params>(Params);
    pub struct Lent<Params>(Params);
    pub struct Nullable<Params>(Params);
}

impl<T, Pattern, A: Arg<Pattern>> Lambda<T, form::Object, Pattern> for A {
    #[inline]
    unsafe fn pass(this: Self, call: &mut Call) -> Word {
        let object = A::lend(&this, call);
        call.local(|| object.to_local())
    }

    #[inline]
    fn is_default(this: &Self) -> bool {
        A::is_default(this)
    }

    #[inline]
    unsafe fn pass_or_default(mut this: Self, call: &mut Call) -> Word {
        // SAFETY: the caller's promise.
        let object = unsafe { A::pass_or_default(&mut this, call) };
        call.local(|| object.to_local())
    }
}

impl<T: Functional, Params, Pattern: Functional, F> Lambda<T, form::Owned<Params>, Pattern> for F
where
    F: Closure<T::Params, Pattern::Output, Params> + Send + 'static,
{
    unsafe fn pass(this: Self, call: &mut Call) -> Word {
        // SAFETY: the cell owns the closure, which is `Send`.
        let cell = || unsafe { slot::own(this, |f| Target::of(f), F::BEHAVIOUR, SEND, None) };
        call.local(|| instantiate::<T>(cell()))
    }
}

/// A closure that [`lend`] lends.
pub struct Lent<'a, F>(&'a mut F);

/// Passes a closure that borrows, or that is not `Send`.
///
/// Java may call it on this thread, until the method that it is passed to returns. Any other call
/// throws `IllegalStateException`.
pub fn lend<F>(closure: &mut F) -> Lent<'_, F> {
    Lent(closure)
}

#[diagnostic::do_not_recommend]
impl<T: Functional, Params, Pattern: Functional, F> Lambda<T, form::Lent<Params>, Pattern>
    for Lent<'_, F>
where
    F: Closure<T::Params, Pattern::Output, Params>,
{
    unsafe fn pass(this: Self, call: &mut Call) -> Word {
        call.open_scope();
        let target = Target::of(std::ptr::from_mut(this.0));
        // SAFETY: the caller's promise.
        instantiate::<T>(unsafe { slot::lend(target, F::BEHAVIOUR, 0, &mut call.departure) })
    }
}

/// Gives a local handle.
fn instantiate<T: Functional>(cell: Word) -> Word {
    local_handle(&or_throw(T::instantiate(cell)))
}

/// A closure that [`nullable`] marks.
#[derive(Clone, Copy)]
pub struct Nullables<F>(F);

/// Passes a closure that says which of its parameters are `Option`s, by writing out their types.
///
/// Null for a parameter that is no `Option` throws `NullPointerException`.
pub fn nullable<F>(closure: F) -> Nullables<F> {
    Nullables(closure)
}

/// A closure that fits a method with the parameters `Slots`, and that takes them as `Params`.
pub trait Closure<Slots, Output, Params>: Sized {
    const BEHAVIOUR: &'static Behaviour = &Behaviour {
        call_access: Access::Exclusive,
        // SAFETY: the target is this closure, and it is borrowed exclusively.
        call: |_, target, _, words| Self::run(unsafe { &mut *target.cast() }, Upcall(*words)),
        ..Behaviour::inert(0)
    };

    fn run(this: &mut Self, upcall: Upcall) -> Word;
}

macro_rules! closures {
    ($($count:literal [$($A:ident $S:ident $index:literal),*])*) => {$(
        impl<F, Output, R: Reply<Output>, $($S: Slot),*> Closure<($($S,)*), Output, ()> for F
        where
            F: FnMut($($S::Value),*) -> R,
        {
            #[inline]
            fn run(this: &mut F, _upcall: Upcall) -> Word {
                R::reply(this($($S::take(_upcall, $index, $count)),*))
            }
        }

        impl<F, Output, R: Reply<Output>, $($A, $S: Fills<$A>),*>
            Closure<($($S,)*), Output, form::Nullable<($($A,)*)>> for Nullables<F>
        where
            F: FnMut($($A),*) -> R,
        {
            #[inline]
            fn run(this: &mut Self, _upcall: Upcall) -> Word {
                R::reply((this.0)($($S::fill(_upcall, $index, $count)),*))
            }
        }
    )*};
}

closures! {
    0 []
    1 [A SA 0]
    2 [A SA 0, B SB 1]
    3 [A SA 0, B SB 1, C SC 2]
    4 [A SA 0, B SB 1, C SC 2, D SD 3]
    5 [A SA 0, B SB 1, C SC 2, D SD 3, E SE 4]
    6 [A SA 0, B SB 1, C SC 2, D SD 3, E SE 4, G SG 5]
}

/// A Java parameter.
pub trait Slot {
    type Value;

    fn take(upcall: Upcall, index: usize, count: usize) -> Self::Value;
}

impl<P: Primitive> Slot for ByValue<P> {
    type Value = P;

    #[inline]
    fn take(upcall: Upcall, index: usize, count: usize) -> P {
        upcall.value(index, count)
    }
}

impl<T: Nullable> Slot for Reference<T> {
    type Value = T;

    #[inline]
    fn take(upcall: Upcall, index: usize, count: usize) -> T {
        upcall.object(index, count)
    }
}

/// A Java parameter that a closure can take as an `A`.
pub trait Fills<A> {
    fn fill(upcall: Upcall, index: usize, count: usize) -> A;
}

impl<P: Primitive> Fills<P> for ByValue<P> {
    #[inline]
    fn fill(upcall: Upcall, index: usize, count: usize) -> P {
        upcall.value(index, count)
    }
}

impl<T: Nullable> Fills<T> for Reference<T> {
    #[inline]
    fn fill(upcall: Upcall, index: usize, count: usize) -> T {
        upcall.object(index, count)
    }
}

impl<T: Type> Fills<Option<T>> for Reference<T> {
    #[inline]
    fn fill(upcall: Upcall, index: usize, count: usize) -> Option<T> {
        upcall.object(index, count)
    }
}
