//! Maps and sets. Java gets ones that keep Rust's order, and find an array by its content.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, Hash};
use std::mem::ManuallyDrop;

#[cfg(feature = "indexmap")]
use indexmap::{IndexMap, IndexSet};
use ironjar_schema::{Kind, Type};

use crate::export::boxing::{give_boxed, hold_boxed};
use crate::export::lists::{add_each, element, hold_each};
use crate::export::{Arrival, Crossing, Departure, Within};
use crate::handle::Word;

runtime_class!("Sequences" {
    "C-unwind" "setElements" => safe fn set_elements(set: Word) -> Word;
    "C-unwind" "mapEntries" => pub safe fn map_entries(map: Word) -> Word;
    "C-unwind" "newSet" => safe fn empty_set(capacity: usize) -> Word;
    "C-unwind" "newMap" => safe fn empty_map(capacity: usize) -> Word;
    "C-unwind" "add" => safe fn add(set: Word, element: Word);
    "C-unwind" "put" => safe fn put(map: Word, key: Word, value: Word);
    "C-unwind" "writeBackSet" => safe fn write_back_set(new: Word, target: Word, old_len: usize);
    "C-unwind" "writeBackMap" => pub safe fn write_back_map(new: Word, target: Word, old_len: usize);
});

java_class!("org/rustlang/runtime/ContentMap" {
    "new" "()V" => fn empty_content_map() -> Word;
    "virtual" "put:(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;" =>
        fn put_by_content(map: Word, key: Word, value: Word) -> Word;
});

java_class!("org/rustlang/runtime/ContentSet" {
    "new" "()V" => fn empty_content_set() -> Word;
    "virtual" "add:(Ljava/lang/Object;)Z" => fn add_by_content(set: Word, element: Word) -> bool;
});

/// Whether Java's own `equals` would compare an array in the type by its identity.
pub(crate) const fn has_array(types: &[&Type]) -> bool {
    let [ty, rest @ ..] = types else { return false };
    let is_found = match ty.seen().kind {
        Kind::Array => true,
        Kind::List | Kind::Set | Kind::Map | Kind::Option => has_array(ty.seen().args),
        _ => false,
    };
    is_found || has_array(rest)
}

/// A map, or a set as a map to `()`.
trait Keyed<K, V>: Default + FromIterator<Self::Entry> {
    type Entry;

    fn entry(key: K, value: V) -> Self::Entry;

    fn take_entry(&mut self, key: &K) -> Option<(K, V)>;

    fn has(&self, key: &K) -> bool;

    fn add(&mut self, key: K, value: V);
}

pub struct Entries<K: Crossing, V: Crossing> {
    holders: Vec<(K::Holder, V::Holder)>,
    /// Whether objects are among them, which must each find their way back.
    has_objects: bool,
    /// If so, each key's bits and its holder's position. The map owns the keys themselves.
    keys: Vec<(ManuallyDrop<K>, usize)>,
}

impl<K: Crossing, V: Crossing> Entries<K, V> {
    fn hold(array: Word, has_values: bool, arrival: &mut Arrival) -> Self {
        let objects = arrival.objects();
        let holders = hold_each(array, 1 + usize::from(has_values), arrival, |index, arrival| {
            let key = hold_boxed::<K>(element(array, index), arrival);
            let value = if has_values { element(array, index + 1) } else { Word::NULL };
            (key, hold_boxed::<V>(value, arrival))
        });
        Self { holders, has_objects: arrival.objects() != objects, keys: Vec::new() }
    }

    /// # Safety
    /// As for [`Crossing::take`].
    unsafe fn take<M: Keyed<K, V>>(&mut self) -> M {
        // SAFETY: the caller's promise. A key's copy is only read, and only while the map has it.
        unsafe {
            let holders = self.holders.iter_mut();
            if !self.has_objects {
                return holders
                    .map(|(key, value)| M::entry(K::take(key), V::take(value)))
                    .collect();
            }
            let mut map = M::default();
            for (position, (key_holder, value_holder)) in holders.enumerate() {
                let key = K::take(key_holder);
                // Java may tell apart keys that Rust does not.
                if map.has(&key) {
                    key.put_back(key_holder);
                    // A holder that may end on another thread keeps no value.
                    V::take(value_holder).put_back(value_holder);
                    continue;
                }
                self.keys.push((ManuallyDrop::new(std::ptr::read(&key)), position));
                map.add(key, V::take(value_holder));
            }
            map
        }
    }

    /// # Safety
    /// As for [`Crossing::put_back`].
    unsafe fn put_back(&mut self, mut map: impl Keyed<K, V>) {
        for (key, position) in self.keys.drain(..) {
            if let Some((key, value)) = map.take_entry(&key) {
                let (key_holder, value_holder) = &mut self.holders[position];
                // SAFETY: the entry was taken from these holders.
                unsafe {
                    key.put_back(key_holder);
                    value.put_back(value_holder);
                }
            }
        }
    }
}

pub fn new_map<K: Crossing, V: Crossing>(
    entries: impl ExactSizeIterator<Item = (K, V)>,
    departure: &mut Departure,
) -> Word {
    map_of(entries, const { has_array(&[K::TYPE]) }, |(key, value)| {
        (give_boxed(key, departure), give_boxed(value, departure))
    })
}

fn new_set<T: Crossing>(
    values: impl ExactSizeIterator<Item = T>,
    departure: &mut Departure,
) -> Word {
    set_of(values, const { has_array(&[T::TYPE]) }, |value| give_boxed(value, departure))
}

// Inlined, so that a JAR has the classes that go by content only if it needs them.
#[inline(always)]
pub(crate) fn map_of<E>(
    entries: impl ExactSizeIterator<Item = E>,
    is_by_content: bool,
    write: impl FnMut(E) -> (Word, Word),
) -> Word {
    if is_by_content {
        let map = empty_content_map();
        add_each(entries.map(write), |(key, value)| _ = put_by_content(map, key, value));
        return map;
    }
    let map = empty_map(entries.len());
    add_each(entries.map(write), |(key, value)| put(map, key, value));
    map
}

#[inline(always)]
pub(crate) fn set_of<T>(
    values: impl ExactSizeIterator<Item = T>,
    is_by_content: bool,
    write: impl FnMut(T) -> Word,
) -> Word {
    if is_by_content {
        let set = empty_content_set();
        add_each(values.map(write), |element| _ = add_by_content(set, element));
        return set;
    }
    let set = empty_set(values.len());
    add_each(values.map(write), |element| add(set, element));
    set
}

macro_rules! crossing {
    (
        [$($generics:tt)*] $ty:ty, $V:ty, $type:expr,
        $hold:expr, $new:ident, $write_back:ident
    ) => {
        // SAFETY: keys and values cross by their own implementations.
        unsafe impl<$($generics)*> Crossing for $ty {
            const TYPE: &'static Type = $type;

            type Holder = Entries<K, $V>;

            fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
                Entries::hold($hold(word), matches!(Self::TYPE.kind, Kind::Map), arrival)
            }

            unsafe fn take(holder: &mut Self::Holder) -> Self {
                // SAFETY: the caller's promise.
                unsafe { holder.take() }
            }

            unsafe fn put_back(self, holder: &mut Self::Holder) {
                // SAFETY: the caller's promise.
                unsafe { holder.put_back(self) }
            }

            fn lend(&self, departure: &mut Departure) -> Word {
                $new(self.iter(), departure)
            }

            fn give(self, departure: &mut Departure) -> Word {
                $new(self.into_iter(), departure)
            }

            fn write_back(self, target: Word, holder: &Self::Holder) {
                $write_back(self.give(&mut Departure::default()), target, holder.holders.len());
            }
        }
    };
}

macro_rules! maps {
    ($($map:ident $remove:ident, $set:ident $take:ident, [$($key:tt)*] $(, $S:ident: [$($hasher:tt)*])?;)*) => {$(
        impl<K: $($key)*, V $(, $S: $($hasher)*)?> Keyed<K, V> for $map<K, V $(, $S)?> {
            type Entry = (K, V);

            fn entry(key: K, value: V) -> (K, V) {
                (key, value)
            }

            fn take_entry(&mut self, key: &K) -> Option<(K, V)> {
                self.$remove(key)
            }

            fn has(&self, key: &K) -> bool {
                self.contains_key(key)
            }

            fn add(&mut self, key: K, value: V) {
                self.insert(key, value);
            }
        }

        impl<K: $($key)* $(, $S: $($hasher)*)?> Keyed<K, ()> for $set<K $(, $S)?> {
            type Entry = K;

            fn entry(key: K, (): ()) -> K {
                key
            }

            fn take_entry(&mut self, key: &K) -> Option<(K, ())> {
                self.$take(key).map(|key| (key, ()))
            }

            fn has(&self, key: &K) -> bool {
                self.contains(key)
            }

            fn add(&mut self, key: K, (): ()) {
                self.insert(key);
            }
        }

        crossing!(
            [K: Crossing + $($key)*, V: Crossing $(, $S: $($hasher)*)?] $map<K, V $(, $S)?>, V,
            &Type::of(Kind::Map, &[K::TYPE, V::TYPE]), map_entries, new_map, write_back_map
        );
        crossing!(
            [K: Crossing + $($key)* $(, $S: $($hasher)*)?] $set<K $(, $S)?>, (),
            &Type::of(Kind::Set, &[K::TYPE]), set_elements, new_set, write_back_set
        );

        // SAFETY: its only references are its entries'.
        unsafe impl<'a, K: Within<'a>, V: Within<'a> $(, $S)?> Within<'a> for $map<K, V $(, $S)?> {}

        // SAFETY: likewise.
        unsafe impl<'a, K: Within<'a> $(, $S)?> Within<'a> for $set<K $(, $S)?> {}
    )*};
}

maps! {
    BTreeMap remove_entry, BTreeSet take, [Ord];
    HashMap remove_entry, HashSet take, [Eq + Hash], S: [BuildHasher + Default];
}

#[cfg(feature = "indexmap")]
maps! {
    IndexMap swap_remove_entry, IndexSet swap_take, [Eq + Hash], S: [BuildHasher + Default];
}
