//! The Rust types that stand for Java's reference types.

use ironjar_schema::{self as schema, Kind, name_key};

use super::null_results::note_null;
use super::subtyping::{COMPARABLE, SERIALIZABLE};
use super::{Call, Extends, Id};
use crate::export::{non_null, read_string, string_of};
use crate::handle::{Kept, Scope, Word};
use crate::java::lang;

crate::__import!("C-unwind",
    "jvm:virtual:java/lang/Class:cast:(Ljava/lang/Object;)Ljava/lang/Object;",
    safe fn cast(class: Word, object: Word) -> Word);

/// What can be a type argument: a bound class, `String`, a boxed primitive such as `i32`, or an
/// array as a `Vec`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands for no Java class",
    note = "use a bound class, `jvm::Object`, `String`, a number or a `Vec`"
)]
pub trait Type: Sized + 'static {
    #[doc(hidden)]
    type Id;
    #[doc(hidden)]
    type Args;
    #[doc(hidden)]
    const SCHEMA: &'static schema::Type;

    #[doc(hidden)]
    fn is_instance(object: Word) -> bool;

    /// A local handle.
    #[doc(hidden)]
    fn java_class() -> Word;

    /// Converts an instance. One that Rust cannot hold unwinds with an exception.
    #[doc(hidden)]
    fn read(object: Kept) -> Self;

    /// The handle lasts while both the value and the call do.
    #[doc(hidden)]
    fn write(this: &Self, call: &mut Call) -> Word;
}

/// Java's `T.class`.
pub fn class_of<T: Type>() -> lang::Class<T> {
    let _scope = Scope::open();
    Type::read(Kept::local(T::java_class()))
}

/// A [`Type`], or an `Option` of one. As a type argument, `Option` marks one that may be null.
#[diagnostic::on_unimplemented(
    message = "`{Self}` stands for no Java class",
    note = "use a bound class, `jvm::Object`, `String`, a number or a `Vec`"
)]
pub trait Nullable: Sized + 'static {
    /// The type without the `Option`.
    type Present: Type;

    /// What stands for null.
    #[doc(hidden)]
    const NULL: Option<Self>;

    /// Unwinds with an exception if the object does not fit.
    #[doc(hidden)]
    fn receive(object: Option<Kept>) -> Self;

    #[doc(hidden)]
    fn send(this: &Self, call: &mut Call) -> Word;
}

#[diagnostic::do_not_recommend]
impl<T: Type> Nullable for T {
    type Present = T;
    const NULL: Option<T> = None;

    #[inline]
    fn receive(object: Option<Kept>) -> T {
        match object {
            Some(object) if T::is_instance(object.word()) => T::read(object),
            _ => refuse(object.as_ref().map_or(Word::NULL, Kept::word), T::java_class),
        }
    }

    #[inline]
    fn send(this: &T, call: &mut Call) -> Word {
        T::write(this, call)
    }
}

impl<T: Type> Nullable for Option<T> {
    type Present = T;
    const NULL: Option<Self> = Some(None);

    #[inline]
    fn receive(object: Option<Kept>) -> Self {
        if object.is_none() {
            note_null("");
        }
        object.map(|object| Nullable::receive(Some(object)))
    }

    #[inline]
    fn send(this: &Self, call: &mut Call) -> Word {
        this.as_ref().map_or(Word::NULL, |value| T::write(value, call))
    }
}

/// Converts an object whose handle is someone else's.
#[inline]
pub(super) fn receive<T: Nullable>(object: Word) -> T {
    T::receive((!object.is_null()).then(|| Kept::local(object)))
}

/// Throws `NullPointerException` or `ClassCastException`.
#[cold]
fn refuse(object: Word, class: fn() -> Word) -> ! {
    let _scope = Scope::open();
    cast(class(), non_null(object, ""));
    unreachable!("the object is of another class")
}

/// Defines `is_instance` and `java_class` for a class name or an array descriptor.
#[doc(hidden)]
#[macro_export]
macro_rules! __identify {
    ($class:literal) => {
        #[inline]
        fn is_instance(object: $crate::__bind::Word) -> bool {
            $crate::__import!("C", concat!("jvm:instance-of:", $class),
                safe fn import(object: $crate::__bind::Word) -> bool);
            import(object)
        }

        #[inline]
        fn java_class() -> $crate::__bind::Word {
            $crate::__import!("C", concat!("jvm:class-of:", $class),
                safe fn import() -> $crate::__bind::Word);
            import()
        }
    };
}

impl Type for String {
    type Id = Id<{ name_key("java/lang/String") }>;
    type Args = ();
    const SCHEMA: &'static schema::Type = &schema::Type::leaf(Kind::String);

    crate::__identify!("java/lang/String");

    #[inline]
    fn read(object: Kept) -> Self {
        let _scope = Scope::open();
        read_string(object.word())
    }

    #[inline]
    fn write(this: &Self, call: &mut Call) -> Word {
        call.local(|| string_of(this))
    }
}

/// Declares supertypes that have no type arguments.
macro_rules! extends {
    ($ty:ty: $($hash:expr),*) => {$(
        impl Extends<Id<{ $hash }>> for $ty {
            type Args = ();
        }
    )*};
}

pub(super) use extends;

extends!(String: name_key("java/lang/String"), name_key("java/lang/CharSequence"), SERIALIZABLE);

impl Extends<Id<COMPARABLE>> for String {
    type Args = (Self, ());
}

impl<T: Type> Extends<Id<{ name_key("java/lang/Object") }>> for T {
    type Args = ();
}
