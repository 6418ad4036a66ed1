//! Smart pointers, which Java sees as what they point to.

use std::rc::Rc;
use std::sync::Arc;

use ironjar_schema::{Kind, Mark, Type};

use crate::export::class::counted::Counted;
use crate::export::slot::Header;
use crate::export::{Arrival, Crossing, Departure, Owner, Referent, Within};
use crate::handle::Word;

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
