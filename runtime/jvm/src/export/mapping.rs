//! Exporting another crate's type as one of ours.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::Display;
use std::hash::{Hash, Hasher};

use ironjar_schema::{Kind, Type};

use super::{Arrival, Crossing, Departure, Owned, Within, receive, refuse};
use crate::handle::Word;

/// Says how a type from another crate crosses to Java.
///
/// With `#[jvm::export]` on the `impl`, it serves every export. Without, it serves the items that
/// name it, as in `#[jvm::export(map(IpAddr = IpText))]`.
///
/// ```
/// use std::net::IpAddr;
///
/// pub struct IpText;
///
/// #[jvm::export]
/// impl jvm::Mapping for IpText {
///     type Rust = IpAddr;
///     type Java = String;
///     type Error = std::net::AddrParseError;
///
///     fn to_java(address: &IpAddr) -> String {
///         address.to_string()
///     }
///
///     fn from_java(text: String) -> Result<IpAddr, Self::Error> {
///         text.parse()
///     }
/// }
///
/// #[jvm::export]
/// pub fn loopbacks(addresses: Vec<IpAddr>) -> Vec<IpAddr> {
///     addresses.into_iter().filter(IpAddr::is_loopback).collect()
/// }
/// # assert!(loopbacks(vec![[10, 0, 0, 1].into()]).is_empty());
/// ```
pub trait Mapping: 'static {
    /// The type that Rust code uses.
    type Rust: 'static;
    /// The type whose Java form it gets.
    type Java: Owned;
    /// Its text is the message of an `IllegalArgumentException`.
    type Error: Display;

    fn to_java(value: &Self::Rust) -> Self::Java;

    fn from_java(value: Self::Java) -> Result<Self::Rust, Self::Error>;
}

/// A type with an exported mapping `M`. It is a parameter so that `M`'s crate may implement this.
///
/// # Safety
/// `Carried` differs from the type only in transparent wrappers.
pub unsafe trait MappedBy<M>: 'static {
    type Carried;
}

/// The attribute looks inside the containers that it sees. These serve an alias of one.
macro_rules! containers {
    ($([$($other:ident)?] $ty:ty => $carried:ty;)*) => {$(
        // SAFETY: only the content differs.
        unsafe impl<T: MappedBy<M>, M $(, $other: 'static)?> MappedBy<(M,)> for $ty {
            type Carried = $carried;
        }
    )*};
}

containers! {
    [] Option<T> => Option<T::Carried>;
    [] Box<T> => Box<T::Carried>;
    [] Vec<T> => Vec<T::Carried>;
    [] VecDeque<T> => VecDeque<T::Carried>;
    [] HashSet<T> => HashSet<T::Carried>;
    [] BTreeSet<T> => BTreeSet<T::Carried>;
    [K] HashMap<K, T> => HashMap<K, T::Carried>;
    [K] BTreeMap<K, T> => BTreeMap<K, T::Carried>;
}

/// Takes the place of `M::Rust` while a value crosses.
#[repr(transparent)]
pub struct Mapped<M: Mapping, T>(T, std::marker::PhantomData<fn() -> M>);

// SAFETY: the words are those of `M::Java`, and nothing is borrowed.
unsafe impl<M: Mapping<Rust = T>, T> Crossing for Mapped<M, T> {
    const TYPE: &'static Type = &Type::of(Kind::Boxed, &[M::Java::TYPE]);

    type Holder = Option<T>;

    fn hold(word: Word, _: &mut Arrival) -> Option<T> {
        Some(M::from_java(receive(word)).unwrap_or_else(|error| refuse(&error.to_string())))
    }

    unsafe fn take(holder: &mut Option<T>) -> Self {
        Self(holder.take().expect("a holder is taken once"), std::marker::PhantomData)
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        M::to_java(&self.0).give(departure)
    }
}

// SAFETY: `M::Rust` is `'static`.
unsafe impl<M: Mapping, T> Within<'_> for Mapped<M, T> {}

impl<M: Mapping, T: PartialEq> PartialEq for Mapped<M, T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<M: Mapping, T: Eq> Eq for Mapped<M, T> {}

impl<M: Mapping, T: PartialOrd> PartialOrd for Mapped<M, T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.0.partial_cmp(&other.0)
    }
}

impl<M: Mapping, T: Ord> Ord for Mapped<M, T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<M: Mapping, T: Hash> Hash for Mapped<M, T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}
