//! Rust's sequences, sets and maps as arguments. Java gets the collections that exports give.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

#[cfg(feature = "indexmap")]
use indexmap::{IndexMap, IndexSet};
use ironjar_schema::name_key;

use super::argument::give_away;
use super::stand_ins::{AsList, AsMap, AsSet, Classes};
use super::{Arg, Call, Class, Extends, Nullable, Object, Type};
use crate::export::{has_array, list_of, map_of, set_of};
use crate::handle::Word;

/// The type arguments of a collection's class. One that has none takes any objects.
pub trait Content {
    type First: Type;
    type Second: Type;
}

impl Content for () {
    type First = Object;
    type Second = Object;
}

impl<E: Nullable, Rest: Content> Content for (E, Rest) {
    type First = E::Present;
    type Second = Rest::First;
}

type Key<T> = <<T as Class>::Args as Content>::First;
type Value<T> = <<T as Class>::Args as Content>::Second;

/// # Safety
/// As for [`Arg::pass`], here and below.
unsafe fn list<E, A: Arg<E>>(values: impl ExactSizeIterator<Item = A>, call: &mut Call) -> Word {
    call.open_scope();
    // SAFETY: the caller's promise.
    list_of(values, |value| unsafe { give_away(value, call) })
}

unsafe fn set<E: Type, A: Arg<E>>(
    values: impl ExactSizeIterator<Item = A>,
    call: &mut Call,
) -> Word {
    call.open_scope();
    // SAFETY: the caller's promise.
    set_of(values, const { has_array(&[E::SCHEMA]) }, |value| unsafe { give_away(value, call) })
}

unsafe fn map<K: Type, V, A: Arg<K>, B: Arg<V>>(
    entries: impl ExactSizeIterator<Item = (A, B)>,
    call: &mut Call,
) -> Word {
    call.open_scope();
    // SAFETY: the caller's promise.
    let write = |(key, value)| unsafe { (give_away(key, call), give_away(value, call)) };
    map_of(entries, const { has_array(&[K::SCHEMA]) }, write)
}

/// Whether a slice of `A` passes for `T` as a primitive array.
const fn is_array<T: Class<Args: Content>, A: Arg<Key<T>>>() -> bool {
    A::AS_ARRAY.is_some() && name_key(T::SCHEMA.name) == name_key("java/lang/Object")
}

macro_rules! slices {
    ($([$($generics:tt)*] $ty:ty $(, $owned:ident)?;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Class<Args: Content>, A: Arg<Key<T>>, $($generics)*> Arg<T> for $ty
        where
            AsList: Extends<T::Id>,
        {
            const CLASSES: &'static [u64] = if is_array::<T, A>() { &[] } else { AsList::KEYS };

            fn lend(this: &Self, call: &mut Call) -> Word {
                // SAFETY: it is a slice of `A`, and shared references are not read back.
                unsafe {
                    match A::AS_ARRAY.filter(|_| const { is_array::<T, A>() }) {
                        Some(as_array) => as_array(this.as_ptr().cast(), this.len(), call),
                        None => list::<Key<T>, _>(this.iter(), call),
                    }
                }
            }

            $(unsafe fn give($owned: &mut Option<Self>, call: &mut Call) -> Word {
                $owned.take().map_or(Word::NULL, |this| match const { is_array::<T, A>() } {
                    true => <Self as Arg<T>>::lend(&this, call),
                    // SAFETY: the caller's promise.
                    false => unsafe { list::<Key<T>, A>(this.into_iter(), call) },
                })
            })?
        }
    )*};
}

slices! {
    [] [A];
    [] Vec<A>, slot;
    [const N: usize] [A; N], slot;
}

macro_rules! collections {
    ($([$($generics:tt)*] $ty:ty: $stand_in:ty, $write:expr;)*) => {$(
        #[diagnostic::do_not_recommend]
        impl<T: Class<Args: Content>, $($generics)*> Arg<T> for $ty
        where
            $stand_in: Extends<T::Id>,
        {
            const CLASSES: &'static [u64] = <$stand_in>::KEYS;

            fn lend(this: &Self, call: &mut Call) -> Word {
                // SAFETY: shared references are not read back.
                unsafe { $write(this.iter(), call) }
            }

            unsafe fn give(slot: &mut Option<Self>, call: &mut Call) -> Word {
                // SAFETY: the caller's promise.
                slot.take().map_or(Word::NULL, |this| unsafe { $write(this.into_iter(), call) })
            }
        }
    )*};
}

macro_rules! keyed {
    ($($set:ident, $map:ident $(, $S:ident)?;)*) => {$(
        collections! {
            [A: Arg<Key<T>> $(, $S)?] $set<A $(, $S)?>: AsSet, set::<Key<T>, _>;
            [A: Arg<Key<T>>, B: Arg<Value<T>> $(, $S)?] $map<A, B $(, $S)?>: AsMap,
                map::<Key<T>, Value<T>, _, _>;
        }
        crate::__plain_argument!([A $(, $S)?] $set<A $(, $S)?>);
        crate::__plain_argument!([A, B $(, $S)?] $map<A, B $(, $S)?>);
    )*};
}

collections!([A: Arg<Key<T>>] VecDeque<A>: AsList, list::<Key<T>, _>;);
crate::__plain_argument!([A] VecDeque<A>);

keyed! {
    BTreeSet, BTreeMap;
    HashSet, HashMap, S;
}

#[cfg(feature = "indexmap")]
keyed!(IndexSet, IndexMap, S;);
