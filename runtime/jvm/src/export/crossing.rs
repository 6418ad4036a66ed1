//! The traits by which values cross between Java and Rust.

use std::mem::{self, ManuallyDrop};
use std::ops::Deref;

use ironjar_schema::{Kind, Type};

use super::view::View;
use super::{Access, Arrival, Departure, lists};
use crate::handle::Word;

/// A type that Java can pass and receive.
///
/// # Safety
/// Words agree with `TYPE`. A value from `take` borrows only from its holder.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot cross between Rust and Java",
    label = "this has no Java type",
    note = "put `#[jvm::export]` on your own type; for another crate's, turn on the `jvm` feature of its name, or export a `jvm::Mapping`",
    note = "`#[jvm::skip]` leaves a member out"
)]
pub unsafe trait Crossing: Sized {
    const TYPE: &'static Type;
    /// The type of a `Vec` or slice of these.
    const SEQUENCE: &'static Type = &Type::of(Kind::List, &[Self::TYPE]);
    /// Whether `&mut` to it may change its length.
    const CAN_GROW: bool = false;
    /// For an exported object, whether it is `Send` and `Sync`, as a cell's flags.
    const OBJECT_FLAGS: Option<i32> = None;

    /// Whether it is a primitive of which any bits are valid.
    const IS_ANY_BITS: bool = false;

    /// Whether it is a reference that points into a `View`, unless it outlasts the call.
    const HAS_VIEW: bool = false;

    /// A checked copy of what Java gave, with the objects in it still in place.
    type Holder;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder;

    /// # Safety
    /// The arrival has acquired its objects, and this is the only `take` from the holder. The
    /// holder neither moves nor drops while the value borrows from it.
    unsafe fn take(holder: &mut Self::Holder) -> Self;

    /// Ends a value that was taken only to be borrowed: its objects return to their Java owners.
    ///
    /// # Safety
    /// The value was taken from this holder, and only shared since.
    #[inline]
    unsafe fn put_back(self, _holder: &mut Self::Holder) {}

    /// Copies the value for Java. Objects in it are lent until the departure ends.
    fn lend(&self, departure: &mut Departure) -> Word;

    #[inline]
    fn give(self, departure: &mut Departure) -> Word {
        self.lend(departure)
    }

    /// As `give`, but an object gives only its cell.
    #[inline]
    fn give_state(self, departure: &mut Departure) -> Word {
        self.give(departure)
    }

    /// As `hold`, for the target of a reference.
    #[inline]
    fn hold_borrowed(word: Word, arrival: &mut Arrival, _access: Access) -> Self::Holder {
        Self::hold(word, arrival)
    }

    /// Where the value lies, if a reference to it needs no copy.
    ///
    /// # Safety
    /// The arrival has acquired its objects.
    #[inline]
    unsafe fn in_place(_holder: &Self::Holder) -> Option<*mut Self> {
        None
    }

    /// Stores a `&mut` argument into the Java object that it was copied from.
    #[inline]
    fn write_back(self, _target: Word, _holder: &Self::Holder) {}

    /// As `lend`, and Java's changes reach the value when the departure reads back.
    ///
    /// # Safety
    /// The value is exclusively borrowed until the departure ends, and holds no references.
    unsafe fn lend_mut(this: *mut Self, departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        unsafe {
            let word = (*this).lend(departure);
            departure.read_back_later(word, move |word| *this = receive_unchecked(word));
            word
        }
    }

    #[inline]
    fn hold_all(list: Word, arrival: &mut Arrival) -> Vec<Self::Holder> {
        lists::hold_list::<Self>(list, arrival)
    }

    /// # Safety
    /// As for `take`.
    #[allow(clippy::ptr_arg, reason = "primitives take the vector itself")]
    unsafe fn take_all(holders: &mut Vec<Self::Holder>) -> Vec<Self> {
        if const { is_plain::<Self>() } {
            // `collect` puts each value in the place of its holder.
            // SAFETY: the caller's promise.
            return mem::take(holders)
                .into_iter()
                .map(|mut it| unsafe { Self::take(&mut it) })
                .collect();
        }
        // A loop, since in a debug build `collect` costs a nested value many frames a level.
        let mut values = Vec::with_capacity(holders.len());
        for holder in holders {
            // SAFETY: the caller's promise.
            values.push(unsafe { Self::take(holder) });
        }
        values
    }

    fn lend_all(values: &[Self], departure: &mut Departure) -> Word {
        lists::new_list(values.iter(), departure)
    }

    fn give_all(values: Vec<Self>, departure: &mut Departure) -> Word {
        lists::new_list(values.into_iter(), departure)
    }

    fn write_back_all(values: Vec<Self>, target: Word, old_len: usize) {
        lists::write_back(Self::give_all(values, &mut Departure::default()), target, old_len);
    }
}

/// Whether a value holds no object and owns nothing, and so needs its holder only to be taken.
pub(super) const fn is_plain<T: Crossing>() -> bool {
    !mem::needs_drop::<T>() && !mem::needs_drop::<T::Holder>()
}

/// `Self::Holder` would be ambiguous in an enum with a variant of that name.
pub type HolderOf<T> = <T as Crossing>::Holder;

/// What a reference, a `Box` or an `Arc` may point to.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot cross between Rust and Java",
    label = "this has no Java type",
    note = "put `#[jvm::export]` on your own type or trait; for another crate's type, turn on the `jvm` feature of its name, or export a `jvm::Mapping`"
)]
pub trait Referent {
    type Owner: Owner<Self>;
}

/// The sized type that crosses for a `T`, as `String` does for `str`.
pub trait Owner<T: ?Sized>: Crossing {
    /// Whether a `&mut T` keeps its length, though the owner could change it.
    const IS_VIEW: bool = false;

    /// The most that a reference may ask for, if it is to point into a [`View`].
    const VIEW_ACCESS: Option<Access> = None;

    fn hold_view(_word: Word, _arrival: &mut Arrival, _access: Access) -> View {
        unreachable!("it has no `VIEW_ACCESS`")
    }

    fn target_in(_view: &mut View) -> *mut T {
        unreachable!("it has no `VIEW_ACCESS`")
    }

    /// # Safety
    /// `this` is valid for as long as the result is used.
    unsafe fn target(this: *mut Self) -> *mut T;

    fn into_box(self) -> Box<T>;

    fn from_box(target: Box<T>) -> Self;

    fn lend_target(target: &T, departure: &mut Departure) -> Word;

    /// # Safety
    /// As for [`Crossing::lend_mut`].
    unsafe fn lend_target_mut(target: *mut T, departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        Self::lend_target(unsafe { &*target }, departure)
    }

    /// Gives Java what an `Arc` or `Rc` points to.
    fn share<P: Deref<Target = T> + 'static>(
        pointer: P,
        _is_atomic: bool,
        departure: &mut Departure,
    ) -> Word {
        Self::lend_target(&pointer, departure)
    }
}

impl<T: Crossing> Referent for T {
    type Owner = T;
}

impl<T: Crossing> Owner<T> for T {
    #[inline]
    unsafe fn target(this: *mut Self) -> *mut T {
        this
    }

    #[inline]
    fn into_box(self) -> Box<T> {
        Box::new(self)
    }

    #[inline]
    fn from_box(target: Box<T>) -> Self {
        *target
    }

    #[inline]
    fn lend_target(target: &T, departure: &mut Departure) -> Word {
        target.lend(departure)
    }

    unsafe fn lend_target_mut(target: *mut T, departure: &mut Departure) -> Word {
        // SAFETY: the caller's promise.
        unsafe { T::lend_mut(target, departure) }
    }
}

/// # Safety
/// No reference in the type outlives `'a`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot come from Java",
    label = "this has no Java type",
    note = "put `#[jvm::export]` on your own type; for another crate's, turn on the `jvm` feature of its name, or export a `jvm::Mapping`"
)]
pub unsafe trait Within<'a> {}

/// A type that crosses and borrows nothing.
pub trait Owned: Crossing + for<'a> Within<'a> + 'static {}

impl<T: Crossing + for<'a> Within<'a> + 'static> Owned for T {}

pub const fn owned_type<T: Owned>() -> &'static Type {
    T::TYPE
}

/// [`Crossing::take`], with the value's lifetimes bound to the holder.
///
/// A holder's type cannot mention the lifetime for which it is borrowed, hence the two types.
///
/// # Safety
/// `T` and `U` differ only in lifetimes. The arrival has acquired its objects, and this is the only
/// `take` from the holder.
#[inline]
pub unsafe fn take<'a, T: Crossing, U: Within<'a>>(holder: &'a mut T::Holder) -> U {
    // SAFETY: the caller's promise, and the borrow keeps the holder in place.
    unsafe { remap(T::take(holder)) }
}

/// # Safety
/// `T` and `U` differ only in lifetimes and in transparent wrappers.
#[inline]
pub unsafe fn remap<T, U>(value: T) -> U {
    const { assert!(size_of::<T>() == size_of::<U>()) };
    // SAFETY: the caller's promise.
    unsafe { mem::transmute_copy(&ManuallyDrop::new(value)) }
}

/// Converts one Java value by itself.
#[inline]
pub fn receive<T: Owned>(word: Word) -> T {
    // SAFETY: the type is owned.
    unsafe { receive_unchecked(word) }
}

/// # Safety
/// `T` holds no references.
#[inline]
pub(crate) unsafe fn receive_unchecked<T: Crossing>(word: Word) -> T {
    let mut arrival = Arrival::default();
    let mut holder = T::hold(word, &mut arrival);
    arrival.acquire();
    // SAFETY: the value borrows nothing from the holder.
    unsafe { T::take(&mut holder) }
}
