//! Objects, whose state stays in Rust.

use std::marker::PhantomData;

use super::Exported;
use crate::export::slot::{self, Behaviour, Header, READ_ONLY};
use crate::export::{Access, Arrival, Departure, Target, glue, non_null};
use crate::handle::Word;

runtime_class!("Values" {
    "C-unwind" "refuseStateless" => safe fn refuse_stateless() -> !;
});

/// An object that a call borrows or moves.
pub struct HeldObject<T>(*mut Header, PhantomData<T>);

impl<T: Exported> HeldObject<T> {
    const BEHAVIOUR: &'static Behaviour = &Behaviour::inert(T::KEY);

    #[inline]
    pub fn hold(word: Word, arrival: &mut Arrival, access: Access) -> Self {
        let cell = glue::cell(T::KEY, glue::cast(T::KEY, non_null(word, T::TYPE.name)));
        if cell.is_null() {
            refuse_stateless();
        }
        Self(arrival.borrow(cell, access), PhantomData)
    }

    /// # Safety
    /// The arrival has acquired its objects.
    #[inline]
    pub unsafe fn target(&self) -> *mut T {
        // SAFETY: the caller's promise.
        unsafe { Header::view(self.0, T::KEY) }
    }

    /// # Safety
    /// The object was acquired for a move, and is still there.
    #[inline]
    pub unsafe fn take(&mut self) -> T {
        // SAFETY: the flag keeps the slot from dropping the value too.
        unsafe {
            let target = self.target();
            (*self.0).is_taken = true;
            target.read()
        }
    }

    /// # Safety
    /// The object was taken, and is still acquired.
    #[inline]
    pub unsafe fn put_back(&mut self, value: T) {
        // SAFETY: the place is empty.
        unsafe {
            self.target().write(value);
            (*self.0).is_taken = false;
        }
    }

    pub fn give(value: T) -> Word {
        glue::wrap(T::KEY, Self::cell(value))
    }

    pub fn cell(value: T) -> Word {
        // SAFETY: the value is its own target, and is `'static`.
        unsafe { slot::own(value, |value| Target::of(value), Self::BEHAVIOUR, T::THREADS, None) }
    }

    /// # Safety
    /// The value is borrowed, with this access, until the departure ends.
    pub unsafe fn lend(value: *const T, access: Access, departure: &mut Departure) -> Word {
        let flags = T::THREADS | if access == Access::Shared { READ_ONLY } else { 0 };
        // SAFETY: the caller's promise.
        let cell = unsafe { slot::lend(Target::of(value), Self::BEHAVIOUR, flags, departure) };
        glue::wrap(T::KEY, cell)
    }
}

/// Implements the crossing of an object.
#[doc(hidden)]
#[macro_export]
macro_rules! __object_class {
    ($ty:ty, $name:literal) => {
        $crate::__exported!($ty);

        unsafe impl $crate::__private::Crossing for $ty {
            const TYPE: &'static $crate::__private::Type = &$crate::__private::Type::named(
                $crate::__private::Kind::Object,
                concat!(module_path!(), "::", $name),
            );

            type Holder = $crate::__private::HeldObject<Self>;

            #[inline]
            fn hold(
                word: $crate::__private::Word,
                arrival: &mut $crate::__private::Arrival,
            ) -> $crate::__private::HolderOf<Self> {
                $crate::__private::HeldObject::hold(word, arrival, $crate::__private::Access::Move)
            }

            #[inline]
            fn hold_borrowed(
                word: $crate::__private::Word,
                arrival: &mut $crate::__private::Arrival,
                access: $crate::__private::Access,
            ) -> $crate::__private::HolderOf<Self> {
                $crate::__private::HeldObject::hold(word, arrival, access)
            }

            #[inline]
            unsafe fn in_place(
                holder: &$crate::__private::HolderOf<Self>,
            ) -> ::core::option::Option<*mut Self> {
                ::core::option::Option::Some(unsafe { holder.target() })
            }

            #[inline]
            unsafe fn take(holder: &mut $crate::__private::HolderOf<Self>) -> Self {
                unsafe { holder.take() }
            }

            #[inline]
            unsafe fn put_back(self, holder: &mut $crate::__private::HolderOf<Self>) {
                unsafe { holder.put_back(self) }
            }

            #[inline]
            fn lend(
                &self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                unsafe {
                    $crate::__private::HeldObject::lend(
                        self,
                        $crate::__private::Access::Shared,
                        departure,
                    )
                }
            }

            #[inline]
            unsafe fn lend_mut(
                this: *mut Self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                unsafe {
                    $crate::__private::HeldObject::lend(
                        this,
                        $crate::__private::Access::Exclusive,
                        departure,
                    )
                }
            }

            #[inline]
            fn give(self, _: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::HeldObject::give(self)
            }

            #[inline]
            fn give_state(self, _: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::HeldObject::cell(self)
            }
        }
    };
}
