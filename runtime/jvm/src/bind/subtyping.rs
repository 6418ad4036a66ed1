//! Java's subtyping, as trait bounds.
//!
//! A class is known by the hash of its name, and not by its Rust type, so that two files of
//! bindings agree on a class that each declares for itself.

use ironjar_schema::{self as schema, name_key};

use super::{Call, Nullable, Type};
use crate::handle::{Kept, Word};

/// Stands for the class whose name has this hash.
pub struct Id<const HASH: u64>;

pub(super) const SERIALIZABLE: u64 = name_key("java/io/Serializable");
pub(super) const COMPARABLE: u64 = name_key("java/lang/Comparable");

/// `Self` is the class `I`, or has it as a supertype.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a subtype of the Java class that is asked for",
    note = "`cast::<T>()` checks an object's class at run time"
)]
pub trait Extends<I> {
    /// That class's type arguments, as nested pairs: `(K, (V, ()))`.
    type Args;
}

/// `Self` is `T` or a subtype of it.
///
/// Type arguments are covariant: a `List<Circle>` is a `List<Shape>`. That is safe, since each value
/// is checked as it is read.
#[diagnostic::on_unimplemented(message = "expected Java's `{T}`, found `{Self}`")]
pub trait Is<T> {}

#[diagnostic::do_not_recommend]
impl<S: Extends<T::Id, Args: Covariant<T::Args>>, T: Type> Is<T> for S {}

pub trait Covariant<Wider> {}

impl Covariant<()> for () {}

impl<S: Nullable<Present: Is<T::Present>>, T: Nullable, Ss: Covariant<Ts>, Ts> Covariant<(T, Ts)>
    for (S, Ss)
{
}

/// A type argument of a parameter that only `T` itself fits, so that rustc can infer `T` from it.
pub struct Exactly<T>(T);

impl<T: Type> Type for Exactly<T> {
    type Id = Self;
    type Args = ();
    const SCHEMA: &'static schema::Type = T::SCHEMA;

    fn is_instance(object: Word) -> bool {
        T::is_instance(object)
    }

    fn java_class() -> Word {
        T::java_class()
    }

    fn read(object: Kept) -> Self {
        Self(T::read(object))
    }

    fn write(this: &Self, call: &mut Call) -> Word {
        T::write(&this.0, call)
    }
}

impl<T> Extends<Exactly<T>> for T {
    type Args = ();
}

/// Ties a static method's type parameters to its class's, so that either can be written out.
pub trait Same {}

impl<T> Same for (T, T) {}
