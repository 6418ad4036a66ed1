//! Exported structs, enums and aliases. The attribute calls one macro of these modules for each.

mod alias;
pub(super) mod counted;
mod field;
mod object;
mod transparent;
mod value;

use ironjar_schema::name_key;

pub use self::alias::{
    Aliased, Codec, ExportOnlyOneGenericImplBlockPerType, GenericMembers, HeldAlias, check_alias,
};
pub use self::field::{Field, FieldIsExported, NoField};
pub use self::object::HeldObject;
pub use self::transparent::transparent_type;
pub use self::value::{Defined, Shape, foreign_variant, hold_value, variant_index};
use super::causes::{SourceOf, cause_for, caused_by};
use super::{Crossing, Departure, Owned, glue, receive};
use crate::Error;
use crate::handle::Word;

/// A type that has a Java class of its own.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Java class",
    note = "put `#[jvm::export]` on the type; for a generic one, on an alias such as `pub type IntStack = Stack<i32>;`"
)]
pub trait HasClass: Crossing {
    const KEY: u64 = name_key(Self::TYPE.name);
}

/// One that borrows nothing.
pub trait Exported: HasClass + Owned {
    const DISPLAY: Option<fn(&Self) -> String>;
    const SOURCE: SourceOf<Self>;
}

pub fn exception_of<E: Exported>(error: E) -> Word {
    let departure = &mut Departure::default();
    let message = E::DISPLAY.map(|display| display(&error)).give(departure);
    let cause = E::SOURCE.map_or(Word::NULL, |source| cause_for(source(&error)));
    caused_by(glue::exception(E::KEY, message, error.give(departure)), cause)
}

pub fn error_in<E: Exported>(throwable: &Error) -> Option<E> {
    receive(glue::error(E::KEY, throwable.word()))
}

/// Implements what values, objects and aliases share.
#[doc(hidden)]
#[macro_export]
macro_rules! __exported {
    ($ty:ty) => {
        impl $crate::__private::HasClass for $ty {}

        impl $crate::__private::Exported for $ty {
            const SOURCE: $crate::__private::SourceOf<Self> =
                $crate::__private::Traits::<$ty>::SOURCE;
            const DISPLAY: ::core::option::Option<fn(&Self) -> ::std::string::String> =
                $crate::__private::Traits::<$ty>::DISPLAY;
        }

        unsafe impl $crate::__private::Within<'_> for $ty {}

        $crate::__value_argument!([] $ty, &$crate::__private::Type::leaf($crate::__private::Kind::Object));

        impl $crate::__private::Thrown for $ty {
            const ERROR: &'static $crate::__private::Type =
                <Self as $crate::__private::Crossing>::TYPE;

            fn into_throwable(self) -> $crate::__private::Word {
                $crate::__private::exception_of(self)
            }

            fn from_throwable(throwable: &$crate::Error) -> ::core::option::Option<Self> {
                $crate::__private::error_in(throwable)
            }
        }
    };
}
