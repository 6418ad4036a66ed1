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

mod arrival;
mod boxing;
mod callback;
mod check;
mod class;
mod copies;
mod crossing;
mod departure;
mod dynamic;
mod glue;
mod lists;
pub(crate) mod mapping;
mod outcome;
mod probe;
mod record;
mod refusal;
mod type_check;

pub(crate) mod slot;
mod types;

pub use arrival::{Access, Arrival};
pub use boxing::give_boxed;
pub(crate) use boxing::receive_boxed;
pub use callback::{Callback, call_java};
pub use check::{Role, checked, frame_is_send, freed, may_alias};
pub use class::*;
pub use copies::{Copied, Watch, is_copy};
pub use crossing::{
    Crossing, HolderOf, Owned, Owner, Referent, Within, owned_type, receive, remap, take,
};
pub(crate) use departure::Keeper;
pub use departure::{Departure, Frame};
pub(crate) use dynamic::result_type;
pub use dynamic::{Dynamic, Implementation, Lambda, Proxy, Returned, Signature, This};
pub use mapping::Mapped;
pub(crate) use outcome::give_outcome;
pub use outcome::{DisplayedError, ErrorOf, Outcome, Thrown, UncaughtError};
pub use probe::{Lacking, Traits, ValueTraits, display_shim};
pub(crate) use refusal::non_null;
pub use refusal::refuse;
pub use slot::Target;
pub use type_check::*;
pub use types::{Bits, Interned};
pub(crate) use types::{KeptTexts, read_string, string_of, text_of};

pub use crate::error::throw;
pub(crate) use crate::error::while_dropping;
