//! What stands behind `#[jvm::export]`.
//!
//! A shim takes its arguments in three steps, so that a bad one is refused before anything has
//! changed:
//!
//! 1. [`Crossing::hold`] checks and copies each argument, and notes the objects in it.
//! 2. [`Arrival::acquire`] borrows those objects.
//! 3. [`take`] makes the Rust values, which borrow from their holders.
//!
//! When the holders drop, they write `&mut` arguments back.

#[macro_use]
mod types;

mod arrival;
mod boxing;
mod callback;
mod causes;
mod chaining;
mod check;
mod class;
mod copies;
mod crates;
mod crossing;
mod departure;
mod dynamic;
mod glue;
mod kept_error;
mod lists;
pub(crate) mod mapping;
mod outcome;
mod probe;
mod record;
mod refusal;
mod strings;
mod substitution;
mod type_check;
mod view;

pub(crate) mod slot;

pub use arrival::{Access, Arrival};
pub use boxing::give_boxed;
pub(crate) use boxing::receive_boxed;
pub use callback::{Callback, call_java};
pub use causes::SourceOf;
pub use chaining::Same;
pub use check::{Role, checked, frame_is_send, freed, has_borrowing_object, may_alias};
pub use class::*;
pub use copies::{Copied, Watch, is_copy};
pub use crossing::{
    Crossing, HolderOf, Owned, Owner, Referent, Within, owned_type, receive, remap, take,
};
pub(crate) use departure::Keeper;
pub use departure::{Departure, Frame};
pub(crate) use dynamic::result_type;
pub use dynamic::{Dynamic, Implementation, Lambda, Proxy, Returned, Signature, This};
pub(crate) use lists::{add_each, list_of};
pub use mapping::{Mapped, MappedBy};
pub(crate) use outcome::give_outcome;
pub use outcome::{DisplayedError, ErrorOf, Outcome, Thrown, UncaughtError};
pub use probe::{Lacking, Traits, ValueTraits, display_shim};
pub use refusal::refuse;
pub(crate) use refusal::{non_null, refuse_value};
pub use slot::Target;
pub(crate) use strings::{read_string, string_of, text_of};
pub use substitution::*;
pub use type_check::*;
pub(crate) use types::KeptTexts;
pub(crate) use types::maps::{has_array, map_of, set_of};
pub use types::{Bits, Interned};

pub use crate::error::throw;
pub(crate) use crate::error::while_dropping;
