//! Putting a wrapper in a type's place, by what the type is and not by how it is spelled.
//!
//! For each name in a signature, the attribute has a constant that says how it crosses, and writes
//! [`Carried`] for the name. A [`Gate`] then converts between the two forms of the whole type.

use std::any::Any;
use std::marker::PhantomData;

use super::kept_error::{Itself, KeptError, Pointer};
use super::{Crossing, MappedBy, remap};

pub const AS_IT_IS: u8 = 0;
const MAPPED: u8 = 1;
const AS_ERROR: u8 = 2;
const AS_ERROR_POINTER: u8 = 3;

/// Finds the crate's mapping of `T`. Write `_` for `M`.
pub struct MappingOf<T: ?Sized, M>(PhantomData<(M, T)>);

impl<T: ?Sized + MappedBy<M>, M> MappingOf<T, M> {
    pub const HOW: u8 = MAPPED;
}

pub trait Unmapped {
    const HOW: u8 = AS_IT_IS;
}

impl<T: ?Sized> Unmapped for MappingOf<T, ()> {}

/// A field may also be an error that cannot cross.
pub const fn how_field_crosses(
    how: u8,
    crosses: bool,
    is_error: bool,
    points_to_error: bool,
) -> u8 {
    match (how != AS_IT_IS || crosses, is_error, points_to_error) {
        (false, true, _) => AS_ERROR,
        (false, _, true) => AS_ERROR_POINTER,
        _ => how,
    }
}

/// What crosses for `T`. Write `_` for `M`.
pub type Carried<const HOW: u8, T, M> = <How<HOW> as Substitute<T, M>>::Carried;

pub struct How<const HOW: u8>;

pub trait Substitute<T: ?Sized, M> {
    type Carried: ?Sized;
}

impl<T: ?Sized> Substitute<T, ()> for How<AS_IT_IS> {
    type Carried = T;
}

impl<T: MappedBy<M>, M> Substitute<T, M> for How<MAPPED> {
    type Carried = T::Carried;
}

impl<T> Substitute<T, ()> for How<AS_ERROR> {
    type Carried = KeptError<T, Itself>;
}

impl<T> Substitute<T, ()> for How<AS_ERROR_POINTER> {
    type Carried = KeptError<T, Pointer>;
}

/// Where nothing is substituted, its functions give what they get, so rustc checks every lifetime.
pub struct Gate<const HAS_WRAPPERS: bool>;

/// The holder of a field of the type `T`. With a wrapper in it, no item could name its type.
pub type FieldHolder<const HAS_WRAPPERS: bool, T> = <Gate<HAS_WRAPPERS> as Holding<T>>::Holder;

pub trait Holding<T> {
    type Holder;
}

impl<T: Crossing> Holding<T> for Gate<false> {
    type Holder = T::Holder;
}

impl<T> Holding<T> for Gate<true> {
    type Holder = Box<dyn Any>;
}

impl Gate<false> {
    /// # Safety
    /// None. It has the signature of the other gate's.
    #[inline(always)]
    pub unsafe fn remap<T>(value: T) -> T {
        value
    }

    #[inline(always)]
    pub fn apply<'a, T>(_: fn(T, &'a ()) -> T, value: T) -> T {
        value
    }

    #[inline(always)]
    pub fn wrap<H>(holder: H) -> H {
        holder
    }

    #[inline(always)]
    pub fn holder<H>(holder: &H) -> &H {
        holder
    }

    #[inline(always)]
    pub fn holder_mut<H>(holder: &mut H) -> &mut H {
        holder
    }
}

impl Gate<true> {
    /// # Safety
    /// As for [`remap`].
    #[inline(always)]
    pub unsafe fn remap<T, U>(value: T) -> U {
        // SAFETY: the caller's promise.
        unsafe { remap(value) }
    }

    #[inline(always)]
    pub fn apply<'a, T, U>(convert: fn(T, &'a ()) -> U, value: T) -> U {
        convert(value, &())
    }

    pub fn wrap<H: 'static>(holder: H) -> Box<dyn Any> {
        Box::new(holder)
    }

    #[allow(clippy::borrowed_box, reason = "it has the signature of the other gate's")]
    pub fn holder<H: 'static>(holder: &Box<dyn Any>) -> &H {
        holder.downcast_ref().expect("a field's holder has one type")
    }

    pub fn holder_mut<H: 'static>(holder: &mut Box<dyn Any>) -> &mut H {
        holder.downcast_mut().expect("a field's holder has one type")
    }
}
