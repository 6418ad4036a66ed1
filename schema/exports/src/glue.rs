//! The imports by which Rust reaches the classes that the linker writes.
//!
//! Every argument and the result are 64-bit words, as [`crate::Repr`] describes them. The first
//! argument is a [`crate::Type::key`]. It picks the class, so that generic Rust can serve several.
//! It is nearly always a constant, but LLVM may merge two calls. A key that fits no class is
//! unreachable.
//!
//! A link name is [`PREFIX`] and an [`Operation`]. One that has a position or a name goes on with
//! `:` and the Rust path of the definition, which for a generic type differs from the alias that
//! the key stands for.

use std::fmt;

pub const PREFIX: &str = "jvm:api:";

/// Each says what follows the key, and then what it gives. A struct is its own variant 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operation<'a> {
    /// An object: the object. It throws `ClassCastException` if that is of another type.
    Cast,
    /// An exported object, or a trait's Rust implementation: its cell.
    Cell,
    /// A cell: a new exported object, Rust implementation of a trait, or functional interface.
    Wrap,
    /// An enum: its variant's position, or -1 for a foreign implementation.
    Index,
    /// A message or null, and an error: a new `EException`, or its subclass for the variant.
    Exception,
    /// A throwable: the error of an `EException`, or else null.
    Error,
    /// A functional interface and its arguments: its result.
    Invoke,
    /// Nothing, and the key is 0: whether the API is that of a crate with no annotations. The
    /// linker answers this, so what depends on the other answer is left out.
    Inferred,
    /// Nothing: whether the API has the object in an `Arc`, or with the key 0, any. The linker answers this too.
    Counted,
    /// As `Cast`, for the class of the variant at this position.
    Variant(usize),
    /// Each field: the variant at this position.
    New(usize),
    /// A value: the field.
    Get { variant: usize, field: usize },
    /// A value and the field's new content: nothing.
    Set { variant: usize, field: usize },
    /// An implementation and the arguments: the result of the trait's method with this Rust name.
    Call(&'a str),
}

impl fmt::Display for Operation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Variant(position) => write!(f, "variant:{position}"),
            Self::New(position) => write!(f, "new:{position}"),
            Self::Get { variant, field } => write!(f, "get:{variant}:{field}"),
            Self::Set { variant, field } => write!(f, "set:{variant}:{field}"),
            Self::Call(name) => write!(f, "call:{name}"),
            plain => f.write_str(&format!("{plain:?}").to_lowercase()),
        }
    }
}
