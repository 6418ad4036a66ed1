//! References, which Java sees as what they point to.

use std::mem::ManuallyDrop;

use ironjar_schema::{Kind, Mark, Type, is_send};

use crate::export::arrival::drop_apart;
use crate::export::check::is_copied;
use crate::export::view::View;
use crate::export::{
    Access, Arrival, Crossing, Departure, Owner, Referent, Within, while_dropping,
};
use crate::handle::{Kept, Word};

runtime_class!("Fingerprints" {
    "C-unwind" "of" => safe fn fingerprint_of(value: Word) -> u64;
    "C-unwind" "check" => safe fn check_fingerprint(value: Word, fingerprint: u64);
});

/// What a reference points into. The type decides which, so that no code for the other is left.
pub union Referenced<T: ?Sized + Referent, const IS_MUT: bool> {
    value: ManuallyDrop<Borrowed<T::Owner, IS_MUT>>,
    viewed: ManuallyDrop<Viewed<T::Owner, IS_MUT>>,
}

enum Viewed<O: Crossing, const IS_MUT: bool> {
    ForTheCall(View),
    /// Boxed and dropped apart, so that the address of a view's holder goes nowhere.
    Lasting(Box<Borrowed<O, IS_MUT>>),
}

impl<T: ?Sized + Referent, const IS_MUT: bool> Referenced<T, IS_MUT> {
    const ACCESS: Access = Borrowed::<T::Owner, IS_MUT>::ACCESS;
    const HAS_VIEW: bool =
        matches!(T::Owner::VIEW_ACCESS, Some(most) if most as u8 >= Self::ACCESS as u8);

    #[inline(always)]
    fn hold(word: Word, arrival: &mut Arrival) -> Self {
        if !Self::HAS_VIEW {
            return Self { value: ManuallyDrop::new(Borrowed::hold(word, arrival)) };
        }
        if arrival.is_lasting() {
            let value = Box::new(Borrowed::hold(word, arrival));
            return Self { viewed: ManuallyDrop::new(Viewed::Lasting(value)) };
        }
        let view = T::Owner::hold_view(word, arrival, Self::ACCESS);
        if const { is_copied(T::Owner::TYPE) } {
            arrival.copies(word, Self::ACCESS);
        }
        Self { viewed: ManuallyDrop::new(Viewed::ForTheCall(view)) }
    }

    /// # Safety
    /// As for [`Crossing::take`].
    #[inline(always)]
    unsafe fn target(&mut self) -> *mut T {
        // SAFETY: the caller's promise, and `hold` chose the field in the same way.
        unsafe {
            if !Self::HAS_VIEW {
                return T::Owner::target((*self.value).place());
            }
            match &mut *self.viewed {
                Viewed::ForTheCall(view) => T::Owner::target_in(view),
                Viewed::Lasting(value) => T::Owner::target(value.place()),
            }
        }
    }
}

impl<T: ?Sized + Referent, const IS_MUT: bool> Drop for Referenced<T, IS_MUT> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: `hold` chose the field in the same way.
        unsafe {
            if !Self::HAS_VIEW {
                return ManuallyDrop::drop(&mut self.value);
            }
            match ManuallyDrop::take(&mut self.viewed) {
                Viewed::ForTheCall(view) => drop(view),
                Viewed::Lasting(value) => drop_apart(value),
            }
        }
    }
}

/// The value behind a reference.
struct Borrowed<T: Crossing, const IS_MUT: bool> {
    /// Unless the reference points into an object.
    copy: Option<T>,
    holder: T::Holder,
    /// Where the copy behind a `&mut` came from.
    origin: Option<Kept>,
    /// Of the origin, if Java goes on while Rust has the copy.
    fingerprint: Option<u64>,
}

impl<T: Crossing, const IS_MUT: bool> Borrowed<T, IS_MUT> {
    const ACCESS: Access = if IS_MUT { Access::Exclusive } else { Access::Shared };

    /// An object is not copied, and a `dyn` value from Java is a proxy, which is `Send`.
    const fn mark(otherwise: Mark) -> Mark {
        use Kind::{Closure, Iterator, Object, Trait};
        let is_send = is_send::<T>() || matches!(T::TYPE.kind, Object | Trait | Closure | Iterator);
        if is_send { otherwise } else { Mark::Confined }
    }

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self {
        let (java_objects, access) = (arrival.java_objects(), Self::ACCESS);
        let holder = T::hold_borrowed(word, arrival, access);
        let mut origin = None;
        if const { is_copied(T::TYPE) } {
            arrival.copies(word, access);
            origin = IS_MUT.then(|| arrival.keep(word));
        }
        let is_watched =
            origin.is_some() && arrival.is_lasting() && arrival.java_objects() == java_objects;
        Self { copy: None, holder, origin, fingerprint: is_watched.then(|| fingerprint_of(word)) }
    }

    /// # Safety
    /// As for [`Crossing::take`].
    #[inline]
    unsafe fn place(&mut self) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe {
            match T::in_place(&self.holder) {
                Some(place) => place,
                None => self.copy.insert(T::take(&mut self.holder)),
            }
        }
    }
}

impl<T: Crossing, const IS_MUT: bool> Drop for Borrowed<T, IS_MUT> {
    #[inline]
    fn drop(&mut self) {
        let Some(copy) = self.copy.take() else { return };
        match self.origin.as_ref().filter(|_| const { IS_MUT && is_copied(T::TYPE) }) {
            Some(origin) => while_dropping(|| {
                if let Some(fingerprint) = self.fingerprint {
                    check_fingerprint(origin.word(), fingerprint);
                }
                copy.write_back(origin.word(), &self.holder);
            }),
            // SAFETY: it was taken from this holder. A `&mut` that has no origin holds no objects.
            None => unsafe { copy.put_back(&mut self.holder) },
        }
    }
}

// SAFETY: the reference points into its holder, or into an object that the arrival borrows.
unsafe impl<T: ?Sized + Referent> Crossing for &T {
    const TYPE: &'static Type =
        &Type::of(Kind::Shared, &[T::Owner::TYPE])
            .marked(Borrowed::<T::Owner, false>::mark(Mark::Plain));

    const HAS_VIEW: bool = Referenced::<T, false>::HAS_VIEW;

    type Holder = Referenced<T, false>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Referenced::hold(word, arrival)
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { &*holder.target() }
    }

    #[inline]
    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owner::lend_target(self, departure)
    }
}

// SAFETY: as for `&T`, with exclusive access.
unsafe impl<T: ?Sized + Referent> Crossing for &mut T {
    const TYPE: &'static Type =
        &Type::of(Kind::Mutable, &[T::Owner::TYPE]).marked(Borrowed::<T::Owner, true>::mark(
            if T::Owner::CAN_GROW && !T::Owner::IS_VIEW { Mark::Growable } else { Mark::Plain },
        ));

    const HAS_VIEW: bool = Referenced::<T, true>::HAS_VIEW;

    type Holder = Referenced<T, true>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Referenced::hold(word, arrival)
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { &mut *holder.target() }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owner::lend_target(self, departure)
    }

    #[inline]
    fn give(self, departure: &mut Departure) -> Word {
        // SAFETY: only a callback's argument can be `&mut`, and it outlives the call's departure.
        unsafe { T::Owner::lend_target_mut(self, departure) }
    }
}

// SAFETY: the bounds say so.
unsafe impl<'a: 'b, 'b, T: ?Sized + Referent<Owner: Within<'a>>> Within<'a> for &'b T {}

// SAFETY: likewise.
unsafe impl<'a: 'b, 'b, T: ?Sized + Referent<Owner: Within<'a>>> Within<'a> for &'b mut T {}
