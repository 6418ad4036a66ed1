//! References and smart pointers, which Java sees as what they point to.

use std::rc::Rc;
use std::sync::Arc;

use ironjar_schema::{Kind, Mark, Type, is_send};

use crate::export::check::is_copied;
use crate::export::class::counted::Counted;
use crate::export::slot::Header;
use crate::export::{
    Access, Arrival, Crossing, Departure, Owner, Referent, Within, while_dropping,
};
use crate::handle::{Kept, Word};

runtime_class!("Fingerprints" {
    "C-unwind" "of" => safe fn fingerprint_of(value: Word) -> u64;
    "C-unwind" "check" => safe fn check_fingerprint(value: Word, fingerprint: u64);
});

/// The value behind a reference.
pub struct Borrowed<T: Crossing> {
    /// Unless the reference points into an object.
    copy: Option<T>,
    holder: T::Holder,
    /// Where the copy behind a `&mut` came from.
    origin: Option<Kept>,
    /// Of the origin, if Java goes on while Rust has the copy.
    fingerprint: Option<u64>,
}

impl<T: Crossing> Borrowed<T> {
    /// An object is not copied, and a `dyn` value from Java is a proxy, which is `Send`.
    const fn mark(otherwise: Mark) -> Mark {
        use Kind::{Closure, Iterator, Object, Trait};
        let is_send = is_send::<T>() || matches!(T::TYPE.kind, Object | Trait | Closure | Iterator);
        if is_send { otherwise } else { Mark::Confined }
    }

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival, access: Access) -> Self {
        let java_objects = arrival.java_objects();
        let holder = T::hold_borrowed(word, arrival, access);
        let mut origin = None;
        if const { is_copied(T::TYPE) } {
            arrival.copies(word, access);
            origin = (access == Access::Exclusive).then(|| arrival.keep(word));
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

impl<T: Crossing> Drop for Borrowed<T> {
    #[inline]
    fn drop(&mut self) {
        let Some(copy) = self.copy.take() else { return };
        match &self.origin {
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
        &Type::of(Kind::Shared, &[T::Owner::TYPE]).marked(Borrowed::<T::Owner>::mark(Mark::Plain));

    type Holder = Borrowed<T::Owner>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Borrowed::hold(word, arrival, Access::Shared)
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { &*T::Owner::target(holder.place()) }
    }

    #[inline]
    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owner::lend_target(self, departure)
    }
}

// SAFETY: as for `&T`, with exclusive access.
unsafe impl<T: ?Sized + Referent> Crossing for &mut T {
    const TYPE: &'static Type =
        &Type::of(Kind::Mutable, &[T::Owner::TYPE]).marked(Borrowed::<T::Owner>::mark(
            if T::Owner::CAN_GROW && !T::Owner::IS_VIEW { Mark::Growable } else { Mark::Plain },
        ));

    type Holder = Borrowed<T::Owner>;

    #[inline]
    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Borrowed::hold(word, arrival, Access::Exclusive)
    }

    #[inline]
    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { &mut *T::Owner::target(holder.place()) }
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

/// Boxed, or the holder of a recursive type would contain itself.
pub struct Indirect<T: Crossing>(Box<T::Holder>);

// SAFETY: it crosses as its content does. `'static` keeps Java from holding a borrowing `dyn`.
unsafe impl<T: ?Sized + Referent + 'static> Crossing for Box<T> {
    const TYPE: &'static Type = &Type::of(Kind::Boxed, &[T::Owner::TYPE]);

    type Holder = Indirect<T::Owner>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Indirect(Box::new(T::Owner::hold(word, arrival)))
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { T::Owner::take(&mut holder.0) }.into_box()
    }

    unsafe fn put_back(self, holder: &mut Self::Holder) {
        // SAFETY: the caller's promise.
        unsafe { T::Owner::from_box(self).put_back(&mut holder.0) }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owner::lend_target(self, departure)
    }

    fn give(self, departure: &mut Departure) -> Word {
        T::Owner::from_box(self).give(departure)
    }

    fn give_state(self, departure: &mut Departure) -> Word {
        T::Owner::from_box(self).give_state(departure)
    }
}

// SAFETY: its only references are its content's.
unsafe impl<'a, T: ?Sized + Referent<Owner: Within<'a>>> Within<'a> for Box<T> {}

// SAFETY: as for `Box`. The linker refuses one that holds objects, which could not go back.
unsafe impl<T: ?Sized + Referent + 'static> Crossing for Rc<T> {
    const TYPE: &'static Type = &Type::of(Kind::Counted, &[T::Owner::TYPE])
        .marked(if T::Owner::OBJECT_FLAGS.is_some() { Mark::Confined } else { Mark::Plain });

    type Holder = Indirect<T::Owner>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        Box::<T>::hold(word, arrival)
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe { Box::<T>::take(holder) }.into()
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        T::Owner::share(self.clone(), false, departure)
    }
}

pub enum HeldArc<T: Crossing> {
    Object(*mut Header),
    Copy(Indirect<T>),
}

// SAFETY: an object is shared, and anything else crosses as in an `Rc`.
unsafe impl<T: ?Sized + Referent + 'static> Crossing for Arc<T> {
    const TYPE: &'static Type = &Type::of(Kind::Counted, &[T::Owner::TYPE]);

    type Holder = HeldArc<T::Owner>;

    fn hold(word: Word, arrival: &mut Arrival) -> Self::Holder {
        match const { T::Owner::OBJECT_FLAGS.is_some() } {
            true => HeldArc::Object(Counted::<T>::hold(word, arrival)),
            false => HeldArc::Copy(Box::<T>::hold(word, arrival)),
        }
    }

    unsafe fn take(holder: &mut Self::Holder) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            match holder {
                HeldArc::Object(header) => Counted::take(*header),
                HeldArc::Copy(copy) => Box::<T>::take(copy).into(),
            }
        }
    }

    fn lend(&self, departure: &mut Departure) -> Word {
        match const { T::Owner::OBJECT_FLAGS.is_some() } {
            true => Counted::give(self.clone()),
            false => T::Owner::share(self.clone(), true, departure),
        }
    }

    fn give_state(self, departure: &mut Departure) -> Word {
        match const { T::Owner::OBJECT_FLAGS.is_some() } {
            true => Counted::cell(self),
            false => self.give(departure),
        }
    }
}

// SAFETY: its only references are its content's.
unsafe impl<'a, T: ?Sized + Referent<Owner: Within<'a>>> Within<'a> for Rc<T> {}

// SAFETY: likewise.
unsafe impl<'a, T: ?Sized + Referent<Owner: Within<'a>>> Within<'a> for Arc<T> {}
