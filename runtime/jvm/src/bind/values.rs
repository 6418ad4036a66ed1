//! What crosses in exports, in calls of Java: as arguments, and converted on request.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use ironjar_schema::{self as schema, Kind};

use super::stand_ins::{Classes, StandIn, class_key};
use super::types::receive;
use super::{Arg, Call, Extends, Nullable, Object, Type};
use crate::Result;
use crate::error::catch;
use crate::export::{Crossing, Owned, give_boxed, receive_boxed, string_of};
use crate::handle::{Scope, Word};

runtime_class!("Reshaping" {
    "C-unwind" "reshape" => safe fn reshape(object: Word, shape: Word) -> Word;
});

/// Converts a Rust value as an export's result would be. The object must be a `T`.
pub fn to_java<T: Nullable>(value: impl Crossing) -> Result<T> {
    catch(|| receive(give_value(value, &mut Call::new())))
}

impl Object {
    /// Converts it as an export's argument would be: `map.to_rust::<HashMap<String, Duration>>()`.
    ///
    /// Any `Iterable` or array can be a sequence or a set, and an `Optional` an `Option`.
    pub fn to_rust<R: Owned>(&self) -> Result<R> {
        let (_scope, mut shape) = (Scope::open(), String::new());
        describe(R::TYPE, &mut shape);
        // SAFETY: the type is owned.
        catch(|| unsafe { receive_boxed(reshape(Call::handle(self), string_of(&shape))) })
    }
}

/// As the runtime's `Reshaping` reads it.
fn describe(ty: &schema::Type, shape: &mut String) {
    let letter = match ty.kind {
        Kind::Boxed | Kind::Counted => return describe(ty.args[0], shape),
        Kind::Array => {
            let primitive = ty.args[0].seen().kind.signed().repr();
            return shape.extend(primitive.map(|repr| char::from(repr as u8)));
        }
        Kind::List => 'l',
        Kind::Set => 's',
        Kind::Map => 'm',
        Kind::Option => 'o',
        _ => return shape.push('.'),
    };
    shape.push(letter);
    ty.args.iter().for_each(|arg| describe(arg, shape));
}

#[inline]
pub fn give_value(value: impl Crossing, call: &mut Call) -> Word {
    call.open_scope();
    give_boxed(value, &mut call.departure)
}

/// Lets a type that crosses be passed for the class of the type `$schema`, and its supertypes.
#[doc(hidden)]
#[macro_export]
macro_rules! __value_argument {
    ([$($A:ident),*] $ty:ty, $($rest:tt)*) => {
        impl<__Sort, $($A: ?Sized),*> $crate::__bind::Unlike<__Sort> for $ty {}

        $crate::__value_argument!(@sorted [$($A),*] $ty, $($rest)*);
    };
    (@sorted [$($A:ident),*] $ty:ty, $schema:expr $(, where $($bounds:tt)*)?) => {
        #[diagnostic::do_not_recommend]
        impl<__Target: $crate::Type, $($A: ?Sized),*> $crate::Arg<__Target> for $ty
        where
            $crate::__bind::StandIn<{ $crate::__bind::class_key($schema) }>:
                $crate::__bind::Extends<__Target::Id>,
            $($($bounds)*)?
        {
            const CLASSES: &'static [u64] =
                <$crate::__bind::StandIn<{ $crate::__bind::class_key($schema) }> as $crate::__bind::Classes>::KEYS;

            #[inline]
            fn lend(this: &Self, call: &mut $crate::__bind::Call) -> $crate::__bind::Word {
                $crate::__bind::give_value(this, call)
            }

            #[inline]
            unsafe fn give(
                slot: &mut $crate::__bind::Option<Self>,
                call: &mut $crate::__bind::Call,
            ) -> $crate::__bind::Word {
                $crate::__bind::give_value(slot.take(), call)
            }
        }
    };
}

const ANY: &schema::Type = &schema::Type::leaf(Kind::Object);

crate::__value_argument!(@sorted [] i128, i128::TYPE);
crate::__value_argument!(@sorted [] u128, u128::TYPE);
crate::__value_argument!([] PathBuf, PathBuf::TYPE);
crate::__value_argument!([A] Arc<A>, ANY, where Self: Crossing);
crate::__value_argument!([A] Rc<A>, ANY, where Self: Crossing);
#[cfg(feature = "serde_json")]
crate::__value_argument!([] serde_json::Value, ANY);
#[cfg(feature = "serde_json")]
crate::__value_argument!([] serde_json::Map<String, serde_json::Value>, MAP);
#[cfg(feature = "serde_json")]
const MAP: &schema::Type = &schema::Type::java_value("java/util/HashMap");

type AsPath = StandIn<{ class_key(PathBuf::TYPE) }>;

crate::__plain_argument!([] Path);

#[diagnostic::do_not_recommend]
impl<T: Type> Arg<T> for Path
where
    AsPath: Extends<T::Id>,
{
    const CLASSES: &'static [u64] = AsPath::KEYS;

    #[inline]
    fn lend(this: &Self, call: &mut Call) -> Word {
        give_value(this, call)
    }
}
