//! A closure's parameters, as a tuple.

use std::marker::PhantomData;

use ironjar_schema::{Kind, Type};

use crate::export::{
    Arrival, Callback, Crossing, Departure, Outcome, Owned, Thrown, call_java, may_alias, throw,
};
use crate::handle::Word;

/// What a closure that crosses may return.
pub trait Returned: Outcome<Value: Owned, Error: Thrown> + 'static {}

impl<R: Outcome<Value: Owned, Error: Thrown> + 'static> Returned for R {}

pub(crate) const fn result_type<R: Outcome<Error: Thrown>>() -> &'static Type {
    const { &Type::of(Kind::Result, &[R::Value::TYPE, R::Error::ERROR]) }
}

/// The closures with the parameters `A` and the result `R`.
pub struct Signature<A, R>(PhantomData<(A, R)>);

#[diagnostic::on_unimplemented(
    message = "this closure cannot cross between Rust and Java",
    note = "it may have up to six parameters; they and its result need Java types, and the result must be owned"
)]
pub trait Described {
    const TYPE: &'static Type;
}

macro_rules! signatures {
    ($([$($A:ident $arg:ident $index:tt),*])*) => {$(
        const _: () = {
            crate::__import!("C-unwind", "jvm:api:invoke",
                safe fn invoke(key: u64, target: Word $(, $arg: Word)*) -> Word);

            impl<$($A: Crossing,)* R: Returned> Described for Signature<($($A,)*), R> {
                const TYPE: &'static Type =
                    &Type::of(Kind::Closure, &[result_type::<R>() $(, $A::TYPE)*]);
            }

            #[allow(unused_variables, unused_unsafe, unused_mut, reason = "with no parameters")]
            impl<$($A: Crossing,)* R: Returned> Signature<($($A,)*), R> {
                /// Rust calls a functional interface.
                #[inline]
                pub fn call_java(target: Word, $($arg: $A),*) -> R {
                    call_java(
                        const { Callback::of(Self::TYPE.args) },
                        |departure| invoke(const { Self::TYPE.key() }, target $(, $arg.give(departure))*),
                        Thrown::from_throwable,
                    )
                }

                /// Java calls a Rust closure.
                ///
                /// # Safety
                /// `closure` keeps no reference that it gets.
                #[inline]
                pub unsafe fn call_rust(words: &[Word; 6], closure: impl FnOnce($($A),*) -> R) -> Word {
                    let mut arrival = Arrival::new(const { may_alias(&[$($A::TYPE),*]) }, false);
                    $(let mut $arg = $A::hold(words[$index], &mut arrival);)*
                    arrival.acquire();
                    // SAFETY: the holders outlive the call.
                    match unsafe { closure($($A::take(&mut $arg)),*) }.split() {
                        Ok(value) => value.give(&mut Departure::default()),
                        Err(error) => throw(error.into_throwable()),
                    }
                }
            }
        };
    )*};
}

signatures! {
    []
    [A a 0]
    [A a 0, B b 1]
    [A a 0, B b 1, C c 2]
    [A a 0, B b 1, C c 2, D d 3]
    [A a 0, B b 1, C c 2, D d 3, E e 4]
    [A a 0, B b 1, C c 2, D d 3, E e 4, F f 5]
}

/// Calls `$implement!([generics] (name: type, ..))` for each list of parameters that can cross.
///
/// `Fn(&A)` is generic over a lifetime, so it is no `Fn(A)`, and each mix needs its own `impl`.
macro_rules! for_each_signature {
    ($implement:ident) => {
        for_each_signature!(@mix $implement [] []);
        for_each_signature!(@mix $implement [] [] (A a own shared mutable));
        for_each_signature!(@mix $implement [] [] (A a own shared mutable) (B b own shared mutable));
        for_each_signature!(@mix $implement [] []
            (A a own shared mutable) (B b own shared) (C c own shared));
        for_each_signature!(@mix $implement [] []
            (A a own shared) (B b own shared) (C c own shared) (D d own shared));
        for_each_signature!(@mix $implement [] [] (A a own) (B b own) (C c own) (D d own) (E e own));
        for_each_signature!(@mix $implement [] []
            (A a own) (B b own) (C c own) (D d own) (E e own) (F f own));
    };
    (@mix $implement:ident $generics:tt $params:tt) => { $implement!($generics $params); };
    (@mix $implement:ident $generics:tt $params:tt ($T:ident $name:ident) $($rest:tt)*) => {};
    (@mix $implement:ident $generics:tt $params:tt
        ($T:ident $name:ident $mode:ident $($other:ident)*) $($rest:tt)*) => {
        for_each_signature!(@$mode $implement $generics $params $T $name $($rest)*);
        for_each_signature!(@mix $implement $generics $params ($T $name $($other)*) $($rest)*);
    };
    (@own $implement:ident [$($generics:tt)*] [$($params:tt)*] $T:ident $name:ident $($rest:tt)*) => {
        for_each_signature!(@mix $implement [$($generics)* $T: Owned,] [$($params)* $name: $T,] $($rest)*);
    };
    (@shared $implement:ident [$($generics:tt)*] [$($params:tt)*] $T:ident $name:ident $($rest:tt)*) => {
        for_each_signature!(@mix $implement
            [$($generics)* $T: ?Sized + Referent<Owner: Owned> + 'static,]
            [$($params)* $name: &$T,] $($rest)*);
    };
    (@mutable $implement:ident [$($generics:tt)*] [$($params:tt)*] $T:ident $name:ident $($rest:tt)*) => {
        for_each_signature!(@mix $implement
            [$($generics)* $T: ?Sized + Referent<Owner: Owned> + 'static,]
            [$($params)* $name: &mut $T,] $($rest)*);
    };
}

pub(super) use for_each_signature;
