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
mod call;
mod class;
mod defaults;
mod elements;
mod flow;
#[rustfmt::skip]
pub(crate) mod jdk;
mod kotlin;
mod lambda;
mod object;
mod pending;
mod primitives;
mod reply;
mod slices;
mod subtyping;
mod throwable;
mod types;
mod upcall;

pub use argument::{Arg, Char, NULL, Null, upcast};
pub use array_ref::ArrayRef;
pub use arrays::{Array, ArrayMut};
pub use call::{Call, raw};
pub use class::{Class, Link, Then, hold, local_handle, object_of, view};
pub use defaults::{DEFAULT, OrDefault, UseDefault};
pub use elements::{CheckedElements, Elements};
pub use flow::Items;
pub use kotlin::{is_bare, unbox, unbox_or_default};
pub use lambda::{ByValue, Functional, Lambda, Lent, Nullables, Reference, lend, nullable};
pub use object::Object;
pub use pending::Pending;
pub use reply::Reply;
pub use subtyping::{Exactly, Extends, Id, Is, Same};
pub use types::{Nullable, Type, class_of};
pub use upcall::{Inherited, Super, Upcall, from_fn, shared_cell};

pub use crate::error::or_throw;
