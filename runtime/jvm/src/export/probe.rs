//! Asking whether a known type has a trait. An inherent constant exists only if it does, and goes
//! before the one of [`Lacking`].

use std::cmp::Ord;
use std::error::Error;
use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::marker::PhantomData;
use std::ops::Deref;

use ironjar_schema::{Address, Kind, Mark, Record};

use super::causes::SourceOf;
use super::slot::{SEND, SYNC};
use super::{
    Access, Arrival, Codec, Crossing, Defined, Departure, Dynamic,
    ExportOnlyOneGenericImplBlockPerType, GenericMembers, HasClass, Shape, This,
};
use crate::handle::Word;

pub struct Traits<T: ?Sized>(PhantomData<T>);

pub trait Lacking<T: ?Sized> {
    const SEND: i32 = 0;
    const SYNC: i32 = 0;
    const DISPLAY: Option<fn(&T) -> String> = None;
    const TO_STRING: Address = Address::NONE;
    const EQUALS: Address = Address::NONE;
    const HASH_CODE: Address = Address::NONE;
    const COMPARE_TO: Address = Address::NONE;
    const DERIVES_EQUALS: bool = false;
    const CROSSES: bool = false;
    const SOURCE: SourceOf<T> = None;
    const SOURCE_OF_TARGET: SourceOf<T> = None;
    const KIND: Kind = Kind::Object;
    const MARK: Mark = Mark::Plain;
    const CODEC: Option<Codec<T>> = None;
    const DEFINITION: &'static [Record] = &[];
    const HAS_MEMBERS: bool = false;
    const MEMBERS_CAN_CROSS: bool = false;
    const MEMBERS: &'static [Record] = &[];
}

impl<T: ?Sized> Lacking<T> for Traits<T> {}

impl<T: ?Sized + Send> Traits<T> {
    pub const SEND: i32 = SEND;
}

impl<T: ?Sized + Sync> Traits<T> {
    pub const SYNC: i32 = SYNC;
}

impl<T: HasClass + Display> Traits<T> {
    pub const DISPLAY: Option<fn(&T) -> String> = Some(T::to_string);
    pub const TO_STRING: Address = Address(to_string::<T> as *const ());
}

impl<T: HasClass + PartialEq> Traits<T> {
    pub const EQUALS: Address = Address(equals::<T> as *const ());
}

impl<T: HasClass + Hash> Traits<T> {
    pub const HASH_CODE: Address = Address(hash_code::<T> as *const ());
}

impl<T: HasClass + Ord> Traits<T> {
    pub const COMPARE_TO: Address = Address(compare_to::<T> as *const ());
}

#[cfg(target_os = "jvm")]
impl<T: Defined + std::marker::StructuralPartialEq> Traits<T> {
    pub const DERIVES_EQUALS: bool = true;
}

impl<T: Defined> Traits<T> {
    pub const KIND: Kind = T::KIND;
    pub const MARK: Mark = T::MARK;
}

impl<T: Crossing> Traits<T> {
    pub const CROSSES: bool = true;
}

impl<T: Error> Traits<T> {
    pub const SOURCE: SourceOf<T> = Some(T::source);
}

impl<T: Deref<Target: Error + 'static>> Traits<T> {
    pub const SOURCE_OF_TARGET: SourceOf<T> = Some(|error| (**error).source());
}

impl<T: Shape> Traits<T> {
    pub const CODEC: Option<Codec<T>> = Some(Codec::new());
    pub const DEFINITION: &'static [Record] = T::DEFINITION;
}

impl<T: ExportOnlyOneGenericImplBlockPerType> Traits<T> {
    pub const HAS_MEMBERS: bool = true;
}

impl<T: GenericMembers> Traits<T> {
    pub const MEMBERS_CAN_CROSS: bool = true;
    pub const MEMBERS: &'static [Record] = T::MEMBERS;
}

/// Asks the same of a value, whose type may have no name: `Traits::of(&value).send()`.
pub trait ValueTraits: Sized {
    fn send(self) -> i32 {
        0
    }

    fn sync(self) -> i32 {
        0
    }
}

impl<T> ValueTraits for Traits<T> {}

impl<T> Traits<T> {
    pub fn of(_value: &T) -> Self {
        Self(PhantomData)
    }
}

impl<T: Send> Traits<T> {
    pub fn send(self) -> i32 {
        SEND
    }
}

impl<T: Sync> Traits<T> {
    pub fn sync(self) -> i32 {
        SYNC
    }
}

fn with_borrowed<T: HasClass, R: Crossing, const N: usize>(
    words: [Word; N],
    function: impl FnOnce([&T; N]) -> R,
) -> Word {
    let mut arrival = Arrival::default();
    let mut holders = words.map(|word| <&T>::hold(word, &mut arrival));
    arrival.acquire();
    // SAFETY: the references end before their holders.
    let values = holders.each_mut().map(|holder| unsafe { <&T>::take(holder) });
    function(values).give(&mut Departure::default())
}

extern "C-unwind" fn to_string<T: HasClass + Display>(this: Word) -> Word {
    with_borrowed([this], |[this]: [&T; 1]| this.to_string())
}

extern "C-unwind" fn equals<T: HasClass + PartialEq>(this: Word, other: Word) -> Word {
    with_borrowed([this, other], |[this, other]: [&T; 2]| this == other)
}

extern "C-unwind" fn hash_code<T: HasClass + Hash>(this: Word) -> Word {
    with_borrowed([this], |[this]: [&T; 1]| {
        let mut hasher = DefaultHasher::new();
        this.hash(&mut hasher);
        hasher.finish() as i32
    })
}

extern "C-unwind" fn compare_to<T: HasClass + Ord>(this: Word, other: Word) -> Word {
    with_borrowed([this, other], |[this, other]: [&T; 2]| this.cmp(other) as i32)
}

/// The `toString` of a trait's Rust implementations.
pub extern "C-unwind" fn display_shim<D: ?Sized + Dynamic + Display>(this: Word) -> Word {
    let mut arrival = Arrival::default();
    let this = This::<D>::hold(this, &mut arrival, Access::Shared);
    arrival.acquire();
    // SAFETY: the arrival has just borrowed it.
    unsafe { &*this.target() }.to_string().give(&mut Departure::default())
}
