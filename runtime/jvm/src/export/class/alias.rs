//! Aliases of generic types. The alias cannot see whether its definition is a value or an object.

use ironjar_schema::{Kind, Record};

use super::{Exported, HeldObject, Shape, hold_value};
use crate::export::{Access, Arrival, Departure};
use crate::handle::Word;

/// A generic type with exported members. rustc's error for a second such block shows this name.
pub trait ExportOnlyOneGenericImplBlockPerType {}

/// Those members, for type arguments that can cross.
pub trait GenericMembers {
    const MEMBERS: &'static [Record];
}

pub trait Aliased: Exported {
    /// `None` for an object.
    const CODEC: Option<Codec<Self>>;
}

/// A [`Shape`] without its types.
pub struct Codec<T: ?Sized> {
    hold: fn(Word, &mut Arrival) -> Box<dyn HeldFields<T>>,
    lend: fn(&T, &mut Departure) -> Word,
    give: fn(T, &mut Departure) -> Word,
    write_back: fn(T, Word),
}

impl<T: Shape> Codec<T> {
    pub(crate) const fn new() -> Self {
        Self {
            hold: |word, arrival| Box::new(ShapeHolder::<T>(hold_value::<T>(word, arrival))),
            lend: T::lend_fields,
            give: T::give_fields,
            write_back: T::write_back_fields,
        }
    }
}

trait HeldFields<T: ?Sized> {
    unsafe fn take(&mut self) -> T;

    unsafe fn put_back(&mut self, value: T);
}

struct ShapeHolder<T: Shape>(T::Fields);

impl<T: Shape> HeldFields<T> for ShapeHolder<T> {
    unsafe fn take(&mut self) -> T {
        // SAFETY: the caller's promise.
        unsafe { T::take_fields(&mut self.0) }
    }

    unsafe fn put_back(&mut self, value: T) {
        // SAFETY: the caller's promise.
        unsafe { value.put_back_fields(&mut self.0) }
    }
}

/// The methods are those of `Crossing`, with the same contracts.
pub struct HeldAlias<T>(Held<T>);

enum Held<T> {
    Object(HeldObject<T>),
    Value(Box<dyn HeldFields<T>>),
}

#[allow(clippy::missing_safety_doc, clippy::undocumented_unsafe_blocks)]
impl<T: Aliased> HeldAlias<T> {
    #[inline]
    pub fn hold(word: Word, arrival: &mut Arrival, access: Access) -> Self {
        Self(match T::CODEC {
            Some(codec) => Held::Value((codec.hold)(word, arrival)),
            None => Held::Object(HeldObject::hold(word, arrival, access)),
        })
    }

    #[inline]
    pub unsafe fn in_place(&self) -> Option<*mut T> {
        match &self.0 {
            Held::Object(object) => Some(unsafe { object.target() }),
            Held::Value(_) => None,
        }
    }

    #[inline]
    pub unsafe fn take(&mut self) -> T {
        match &mut self.0 {
            Held::Object(object) => unsafe { object.take() },
            Held::Value(fields) => unsafe { fields.take() },
        }
    }

    #[inline]
    pub unsafe fn put_back(&mut self, value: T) {
        match &mut self.0 {
            Held::Object(object) => unsafe { object.put_back(value) },
            Held::Value(fields) => unsafe { fields.put_back(value) },
        }
    }

    #[inline]
    pub unsafe fn lend(value: *const T, access: Access, departure: &mut Departure) -> Word {
        let Some(codec) = T::CODEC else {
            return unsafe { HeldObject::lend(value, access, departure) };
        };
        let word = (codec.lend)(unsafe { &*value }, departure);
        if access == Access::Exclusive {
            let read = move |word| unsafe { *value.cast_mut() = crate::export::receive(word) };
            unsafe { departure.read_back_later(word, read) };
        }
        word
    }

    #[inline]
    pub fn give(value: T, departure: &mut Departure) -> Word {
        match T::CODEC {
            Some(codec) => (codec.give)(value, departure),
            None => HeldObject::give(value, departure),
        }
    }

    #[inline]
    pub fn give_state(value: T, departure: &mut Departure) -> Word {
        if T::CODEC.is_some() {
            Self::give(value, departure)
        } else {
            HeldObject::cell(value, departure)
        }
    }

    #[inline]
    pub fn write_back(value: T, target: Word) {
        if let Some(codec) = T::CODEC {
            (codec.write_back)(value, target);
        }
    }
}

/// # Panics
/// With a way out, if the alias's type arguments keep a field or a member from crossing.
#[track_caller]
pub const fn check_alias<T: Aliased>(has_members: bool, members_can_cross: bool) {
    assert!(
        matches!(T::TYPE.kind, Kind::Object) == T::CODEC.is_none(),
        "with these type arguments, a field has no Java type; export them too"
    );
    assert!(
        has_members == members_can_cross,
        "with these type arguments, a member has no Java type; export them too"
    );
}

/// Implements the crossing of an alias.
#[doc(hidden)]
#[macro_export]
macro_rules! __alias_class {
    ($ty:ty, $name:literal) => {
        $crate::__exported!($ty);

        impl $crate::__private::Aliased for $ty {
            const CODEC: ::core::option::Option<$crate::__private::Codec<Self>> =
                $crate::__private::Traits::<$ty>::CODEC;
        }

        unsafe impl $crate::__private::Crossing for $ty {
            const TYPE: &'static $crate::__private::Type = &$crate::__private::Type::named(
                $crate::__private::Traits::<$ty>::KIND,
                concat!(module_path!(), "::", $name),
            )
            .marked($crate::__private::Traits::<$ty>::MARK);
            const OBJECT_FLAGS: ::core::option::Option<i32> = match Self::TYPE.kind {
                $crate::__private::Kind::Object => ::core::option::Option::Some(
                    $crate::__private::Traits::<$ty>::SEND | $crate::__private::Traits::<$ty>::SYNC,
                ),
                _ => ::core::option::Option::None,
            };

            type Holder = $crate::__private::HeldAlias<Self>;

            fn hold(
                word: $crate::__private::Word,
                arrival: &mut $crate::__private::Arrival,
            ) -> $crate::__private::HolderOf<Self> {
                $crate::__private::HeldAlias::hold(word, arrival, $crate::__private::Access::Move)
            }

            fn hold_borrowed(
                word: $crate::__private::Word,
                arrival: &mut $crate::__private::Arrival,
                access: $crate::__private::Access,
            ) -> $crate::__private::HolderOf<Self> {
                $crate::__private::HeldAlias::hold(word, arrival, access)
            }

            unsafe fn in_place(
                holder: &$crate::__private::HolderOf<Self>,
            ) -> ::core::option::Option<*mut Self> {
                unsafe { holder.in_place() }
            }

            unsafe fn take(holder: &mut $crate::__private::HolderOf<Self>) -> Self {
                unsafe { holder.take() }
            }

            unsafe fn put_back(self, holder: &mut $crate::__private::HolderOf<Self>) {
                unsafe { holder.put_back(self) }
            }

            fn lend(
                &self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                unsafe {
                    $crate::__private::HeldAlias::lend(
                        self,
                        $crate::__private::Access::Shared,
                        departure,
                    )
                }
            }

            unsafe fn lend_mut(
                this: *mut Self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                unsafe {
                    $crate::__private::HeldAlias::lend(
                        this,
                        $crate::__private::Access::Exclusive,
                        departure,
                    )
                }
            }

            fn give(self, departure: &mut $crate::__private::Departure) -> $crate::__private::Word {
                $crate::__private::HeldAlias::give(self, departure)
            }

            fn give_state(
                self,
                departure: &mut $crate::__private::Departure,
            ) -> $crate::__private::Word {
                $crate::__private::HeldAlias::give_state(self, departure)
            }

            fn write_back(
                self,
                target: $crate::__private::Word,
                _: &$crate::__private::HolderOf<Self>,
            ) {
                $crate::__private::HeldAlias::write_back(self, target)
            }
        }
    };
}
