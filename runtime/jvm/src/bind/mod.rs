//! What stands behind the bindings that `jvm-bindgen` writes.
//!
//! rustc checks every generated function, used or not, so those are one macro call each and the
//! work is done here.
//!
//! The traits have no methods with `self`, since one in scope would hide an inherited Java method
//! of the same name.

mod argument;
mod array_ref;
mod arrays;
mod byte_streams;
mod call;
mod class;
mod closing;
mod collections;
mod defaults;
mod elements;
mod flow;
mod iterators;
#[rustfmt::skip]
pub(crate) mod jdk;
mod kotlin;
mod lambda;
mod null_results;
mod object;
mod optional;
mod overloads;
mod pending;
mod primitives;
mod reply;
mod slices;
mod stand_ins;
mod subtyping;
mod throwable;
mod types;
mod upcall;
mod values;
mod variants;

pub use argument::{Arg, Char, NULL, Null, upcast};
pub use array_ref::ArrayRef;
pub use arrays::{Array, ArrayMut};
pub use byte_streams::{
    AnyInputStream, AnyOutputStream, input_stream, output_stream, reader, writer,
};
pub use call::{Call, raw};
pub use class::{Class, Link, Then, hold, local_handle, object_of, view};
pub use closing::{Closing, ClosingResult, using};
pub use defaults::{DEFAULT, OrDefault, UseDefault};
pub use elements::{CheckedElements, Elements, Entries};
pub use flow::Items;
pub use iterators::{AnyIterator, iterator, stream};
pub use kotlin::{is_bare, unbox, unbox_or_default};
pub use lambda::{ByValue, Functional, Lambda, Lent, Nullables, Reference, lend, nullable};
pub use null_results::NullResult;
pub use object::Object;
pub use optional::{OrOption, content_of};
pub use overloads::{Sort, SortOfElements, Unlike, Widens, has_class, narrowest};
pub use pending::Pending;
pub use reply::Reply;
pub use stand_ins::{Classes, StandIn, class_key};
pub use subtyping::{Exactly, Extends, Id, Is, Same};
pub use types::{Nullable, Type, class_of};
pub use upcall::{Inherited, Super, Upcall, from_fn, shared_cell};
pub use values::{give_value, to_java};
pub use variants::{constant_name, unknown_variant};

pub use crate::error::or_throw;
