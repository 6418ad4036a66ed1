//! Objects, whose state stays in Rust.

use std::marker::PhantomData;

use super::HasClass;
use super::counted::Counted;
use crate::export::arrival::Demand;
use crate::export::slot::{self, Behaviour, Header, READ_ONLY};
use crate::export::{Access, Arrival, Crossing, Departure, Target, glue, non_null};
use crate::handle::Word;

runtime_class!("Values" {
    "C-unwind" "refuseStateless" => safe fn refuse_stateless() -> !;
});

/// The cell in an instance of `T`'s class.
#[inline]
pub(super) fn cell_in<T: Crossing>(word: Word) -> Word {
    let object = glue::cast(const { T::TYPE.key() }, non_null(word, T::TYPE.name));
    let cell = glue::cell(const { T::TYPE.key() }, object);
    if cell.is_null() {
        refuse_stateless();
    }
    cell
}

/// An object that a call borrows or moves.
pub struct HeldObject<T>(*mut Header, PhantomData<T>);

/// It keeps a value with an object in it from being plain: the object may have to go back.
impl<T> Drop for HeldObject<T> {
    #[inline(always)]
    fn drop(&mut self) {}
}

impl<T: HasClass> HeldObject<T> {
    const BEHAVIOUR: &'static Behaviour = &Behaviour::inert(T::KEY);
    const THREADS: i32 = if let Some(flags) = T::OBJECT_FLAGS { flags } else { 0 };
    const BORROWS: bool = matches!(T::TYPE.mark, ironjar_schema::Mark::Borrowing);

    #[inline]
    pub fn hold(word: Word, arrival: &mut Arrival, access: Access) -> Self {
        let may_be_shared = access != Access::Shared && glue::is_counted::<T>();
        let demand = if may_be_shared { Demand::Alone } else { Demand::Nothing };
        Self(arrival.borrow_if(cell_in::<T>(word), access, demand), PhantomData)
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

    #[inline]
    pub fn give(value: T, departure: &Departure) -> Word {
        if glue::is_counted::<T>() {
            return Counted::<T>::give(value.into());
        }
        glue::wrap(T::KEY, Self::cell(value, departure))
    }

    pub fn cell(value: T, departure: &Departure) -> Word {
        if glue::is_counted::<T>() {
            return Counted::<T>::cell(value.into());
        }
        let keeper = if Self::BORROWS { departure.keeper() } else { None };
        // SAFETY: the value is its own target. `checked` lets it borrow only from the keeper.
        unsafe { slot::own(value, |it| Target::of(it), Self::BEHAVIOUR, Self::THREADS, keeper) }
    }

    /// # Safety
    /// The value is borrowed, with this access, until the departure ends.
    pub unsafe fn lend(value: *const T, access: Access, departure: &mut Departure) -> Word {
        let flags = Self::THREADS | if access == Access::Shared { READ_ONLY } else { 0 };
        // SAFETY: the caller's promise.
        let cell = unsafe { slot::lend(Target::of(value), Self::BEHAVIOUR, flags, departure) };
        glue::wrap(T::KEY, cell)
    }
}

/// Implements the crossing of an object. One that borrows has its lifetimes, and its type with
/// `'static` for them.
#[doc(hidden)]
#[macro_export]
macro_rules! __object_class {
    ($ty:ty, $name:literal) => {
        $crate::__exported!($ty);
        $crate::__object_class!(@crossing [] $ty, $ty, $name, Plain);
    };
    ($ty:ty, $name:literal, [$($lifetime:lifetime),*] $lasting:ty) => {
        impl<$($lifetime),*> $crate::__private::HasClass for $ty {}
        unsafe impl<'__held: $($lifetime +)*, $($lifetime),*> $crate::__private::Within<'__held> for $ty {}
        $crate::__object_class!(@crossing [$($lifetime),*] $ty, $lasting, $name, Borrowing);
    };
    (@crossing [$($lifetime:lifetime),*] $ty:ty, $lasting:ty, $name:literal, $mark:ident) => {
        unsafe impl<$($lifetime),*> $crate::__private::Crossing for $ty {
            const TYPE: &'static $crate::__private::Type = &$crate::__private::Type::named(
                $crate::__private::Kind::Object,
                concat!(module_path!(), "::", $name),
            )
            .marked($crate::__private::Mark::$mark);
            const OBJECT_FLAGS: ::core::option::Option<i32> = ::core::option::Option::Some(
                $crate::__private::Traits::<$lasting>::SEND | $crate::__private::Traits::<$lasting>::SYNC,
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
            fn give(self, departure: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::HeldObject::give(self, departure)
            }

            #[inline]
            fn give_state(self, departure: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::HeldObject::cell(self, departure)
            }
        }
    };
}
