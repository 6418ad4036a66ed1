//! The arguments for Java's arrays: slices, vectors, arrays and tuples.

use super::argument::give_away;
use super::arrays::{Element, read_element, read_primitives_into, write_objects, write_primitives};
use super::overloads::sorted;
use super::{Arg, Array, Call, Null, Nullable, Type};
use crate::Object;
use crate::export::refuse;
use crate::handle::Word;

/// A sequence that takes Java's changes to the array that it was passed as.
#[diagnostic::on_unimplemented(
    message = "Java's changes cannot be copied back into `{Self}`",
    note = "pass it with `&`, or write out the type of its elements"
)]
pub trait Writable<T>: Arg<T> {
    fn read_back(this: &mut Self, array: Word);
}

#[diagnostic::do_not_recommend]
impl<T, A: Writable<T> + ?Sized> Arg<T> for &mut A {
    const CLASSES: &'static [u64] = A::CLASSES;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        A::lend(this, call)
    }

    unsafe fn pass(this: &mut Self, call: &mut Call) -> Word {
        let array = A::lend(this, call);
        let target = &raw mut **this;
        // SAFETY: the target is borrowed until the call has ended.
        unsafe {
            call.departure.read_back_later(array, move |array| A::read_back(&mut *target, array));
        }
        array
    }
}

macro_rules! primitive_sequences {
    ($([$($generics:tt)*] $element:ty => $target:ty),*) => {$(
        primitive_sequences!(@one [$($generics)*] [$element] => $target);
        primitive_sequences!(@one [$($generics)*] Vec<$element> => $target);
        primitive_sequences!(@one [const N: usize, $($generics)*] [$element; N] => $target);
    )*};
    (@one [$($generics:tt)*] $ty:ty => $target:ty) => {
        #[diagnostic::do_not_recommend]
        impl<$($generics)*> Arg<$target> for $ty {
            #[inline]
            fn lend(this: &Self, call: &mut Call) -> Word {
                write_primitives(this, call)
            }
        }

        impl<$($generics)*> Writable<$target> for $ty {
            fn read_back(this: &mut Self, array: Word) {
                read_primitives_into(this, array);
            }
        }
    };
}

primitive_sequences!([E: Element] E => Vec<E>, [] u8 => Object, [] i8 => Vec<u8>);

/// `collections` passes them.
macro_rules! writable_as_objects {
    ($([$($generics:tt)*] $ty:ty),*) => {$(
        impl<E: Element + Arg<Object>, $($generics)*> Writable<Object> for $ty {
            fn read_back(this: &mut Self, array: Word) {
                read_primitives_into(this, array);
            }
        }
    )*};
}

writable_as_objects!([] [E], [] Vec<E>, [const N: usize] [E; N]);

/// Bytes may be `u8` or `i8`, so rustc makes a literal such as `[1, 2]` an array of `i32`.
#[diagnostic::do_not_recommend]
impl<const N: usize> Arg<Vec<u8>> for [i32; N] {
    fn lend(this: &Self, call: &mut Call) -> Word {
        let byte = |value: i32| match value {
            -128..=255 => value as u8,
            _ => refuse(&format!("{value} is no byte")),
        };
        write_primitives(&this.map(byte), call)
    }
}

macro_rules! object_sequences {
    ($($len:literal)*) => {
        object_sequences!([A]);
        object_sequences!(Vec<A>, owned);
        $(object_sequences!([A; $len], owned);)*
    };
    ($ty:ty $(, $owned:ident)?) => {
        #[diagnostic::do_not_recommend]
        impl<T: Type, A: Arg<T>> Arg<Array<T>> for $ty {
            fn lend(this: &Self, call: &mut Call) -> Word {
                write_objects::<T, _>(this.iter(), call, A::lend)
            }

            $(unsafe fn give($owned: &mut Option<Self>, call: &mut Call) -> Word {
                let Some(this) = $owned.take() else { return Word::NULL };
                // SAFETY: the caller's promise.
                let give = |value, call: &mut Call| unsafe { give_away(value, call) };
                write_objects::<T, A>(this.into_iter(), call, give)
            })?
        }

        impl<T: Type, A: Arg<T> + Nullable> Writable<Array<T>> for $ty {
            fn read_back(this: &mut Self, array: Word) {
                read_objects_into(this, array);
            }
        }
    };
}

// Length by length, so that `&[]` has one implementation, and needs no element type.
object_sequences!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24);

#[diagnostic::do_not_recommend]
impl<T: Type> Arg<Array<T>> for [Null; 0] {
    fn lend(this: &Self, call: &mut Call) -> Word {
        <[Null] as Arg<Array<T>>>::lend(this, call)
    }
}

fn read_objects_into<A: Nullable>(values: &mut [A], array: Word) {
    for (index, value) in values.iter_mut().enumerate() {
        *value = read_element(array, index);
    }
}

/// Tuples are the varargs whose elements differ in type.
macro_rules! tuples {
    ([$($A:ident $index:tt,)*] $Next:ident $next:tt, $($rest:tt)*) => {
        #[diagnostic::do_not_recommend]
        impl<T: Type, $($A: Arg<T>,)* $Next: Arg<T>> Arg<Array<T>> for ($($A,)* $Next,) {
            fn lend(this: &Self, call: &mut Call) -> Word {
                let words = [$($A::lend(&this.$index, call),)* $Next::lend(&this.$next, call)];
                write_objects::<T, _>(words.into_iter(), call, |word, _| word)
            }

            unsafe fn give(slot: &mut Option<Self>, call: &mut Call) -> Word {
                let Some(this) = slot.take() else { return Word::NULL };
                let words =
                    // SAFETY: the caller's promise.
                    unsafe { [$(give_away(this.$index, call),)* give_away(this.$next, call)] };
                write_objects::<T, _>(words.into_iter(), call, |word, _| word)
            }
        }

        sorted!([$($A,)* $Next] ($($A,)* $Next,), '(');

        tuples!([$($A $index,)* $Next $next,] $($rest)*);
    };
    ($done:tt) => {};
}

tuples!([] A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7, I 8, J 9, K 10, L 11,);
