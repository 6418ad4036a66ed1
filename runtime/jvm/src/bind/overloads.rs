//! What lets rustc pick an overload as javac would.
//!
//! Each overload is an implementation of a generated trait, and rustc takes the only one that fits.
//! So an overload leaves out the sorts of argument for which another is better. Between those that
//! differ only in how narrow their classes are, a constant decides.

use std::borrow::Cow;

use super::{Char, Null, UseDefault};

/// Among the classes of null.
pub(super) const EVERY_CLASS: u64 = 0;

/// Whether an argument with these [`Arg::CLASSES`](super::Arg::CLASSES) is of the class `key`.
pub const fn has_class(classes: &[u64], key: u64) -> bool {
    match classes {
        [first, rest @ ..] => *first == key || *first == EVERY_CLASS || has_class(rest, key),
        [] => false,
    }
}

/// The index of the overload that fits, and that is narrower than all others that do. Each has a
/// bit for every overload that it is as narrow as.
pub const fn narrowest(overloads: &[(bool, u64)]) -> usize {
    let (mut fitting, mut index) = (0, 0);
    while index < overloads.len() {
        fitting |= (overloads[index].0 as u64) << index;
        index += 1;
    }
    while index > 0 {
        index -= 1;
        if overloads[index].0 && fitting & !overloads[index].1 == 0 {
            return index;
        }
    }
    panic!("the arguments fit several overloads equally well; call one by its name with a suffix")
}

/// A primitive by its descriptor, `N` for any integer, `T` for text, `(` for a tuple, or `[` for
/// any sequence.
pub struct Sort<const LETTER: char>;

/// A sequence of that sort.
pub struct SortOfElements<const LETTER: char>;

/// An argument that is not of the sort `S`.
pub trait Unlike<S> {}

pub trait Differs<const LETTER: char> {}

macro_rules! all_differ {
    ($first:literal $($rest:literal)*) => {
        $(impl Differs<$first> for Sort<$rest> {})*
        $(impl Differs<$rest> for Sort<$first> {})*
        all_differ!($($rest)*);
    };
    () => {};
}

// `W` is an integer that is wider than Java's.
all_differ!('Z' 'B' 'C' 'S' 'I' 'J' 'W' 'F' 'D' 'T' '(' '[');

macro_rules! no_integers {
    ($($letter:literal)*) => { $(impl Differs<'N'> for Sort<$letter> {})* };
}

no_integers!('Z' 'F' 'D' 'T' '(' '[');

/// Says that a type is of none of the sorts.
#[doc(hidden)]
#[macro_export]
macro_rules! __plain_argument {
    ([$($A:ident),*] $ty:ty) => {
        impl<__Sort, $($A),*> $crate::__bind::Unlike<__Sort> for $ty {}
    };
}

macro_rules! sorted {
    ([$($A:ident),*] $ty:ty, $letter:literal) => {
        const _: () = {
            use crate::bind::overloads::{Differs, Sort, SortOfElements, Unlike};

            impl<const OTHER: char, $($A),*> Unlike<Sort<OTHER>> for $ty where Sort<$letter>: Differs<OTHER> {}
            impl<const OTHER: char, $($A),*> Unlike<SortOfElements<OTHER>> for $ty {}
        };
    };
    ($($ty:ty: $letter:literal),*) => { $(sorted!([] $ty, $letter);)* };
}

pub(super) use sorted;

sorted!(bool: 'Z', i8: 'B', u8: 'B', char: 'C', u16: 'C', i16: 'S', i32: 'I', i64: 'J');
sorted!(u32: 'I', u64: 'J', i128: 'W', u128: 'W', f32: 'F', f64: 'D', str: 'T', String: 'T', Cow<'_, str>: 'T');

macro_rules! sequences {
    ($([$($generics:tt)*] $ty:ty),*) => {$(
        impl<const OTHER: char, A, $($generics)*> Unlike<Sort<OTHER>> for $ty where Sort<'['>: Differs<OTHER> {}
        impl<const OTHER: char, A: Unlike<Sort<OTHER>>, $($generics)*> Unlike<SortOfElements<OTHER>> for $ty {}
    )*};
}

sequences!([] [A], [] Vec<A>, [const N: usize] [A; N]);

impl<S, A: Unlike<S> + ?Sized> Unlike<S> for &A {}
impl<S, A: Unlike<S> + ?Sized> Unlike<S> for &mut A {}

crate::__plain_argument!([A] Option<A>);
crate::__plain_argument!([] Null);
crate::__plain_argument!([] UseDefault);

/// An argument that Java would widen to the primitive `P`, or that is one.
pub trait Widens<P> {
    fn widen(this: Self) -> P;
}

macro_rules! widening {
    ($($from:ty => $($to:ty),*;)*) => {$($(
        impl Widens<$to> for $from {
            #[inline]
            fn widen(this: Self) -> $to {
                this as $to
            }
        }
    )*)*};
}

widening! {
    i8 => i8, i16, i32, i64, f32, f64;
    i16 => i16, i32, i64, f32, f64;
    u16 => i32, i64, f32, f64;
    i32 => i32, i64, f32, f64;
    i64 => i64, f32, f64;
    f32 => f32, f64;
    f64 => f64;
}

impl<P> Widens<P> for char
where
    u16: Widens<P>,
{
    #[inline]
    fn widen(this: Self) -> P {
        Widens::widen(Char::code_unit(this))
    }
}
