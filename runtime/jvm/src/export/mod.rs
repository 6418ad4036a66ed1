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
mod callback;
mod check;
mod class;
mod copies;
mod crossing;
mod departure;
mod dynamic;
mod gate;
mod glue;
pub(crate) mod mapping;
mod outcome;
mod probe;
mod record;

pub(crate) mod slot;
mod types;

pub use arrival::{Access, Arrival};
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
pub use gate::*;
pub use mapping::Mapped;
pub(crate) use outcome::give_outcome;
pub use outcome::{DisplayedError, ErrorOf, Outcome, Thrown, UncaughtError};
pub use probe::{Lacking, Traits, ValueTraits, display_shim};
pub use slot::Target;
pub use types::{Bits, Interned, give_boxed, refuse};
pub(crate) use types::{KeptTexts, non_null, read_string, receive_boxed, string_of, text_of};

pub use crate::error::throw;

#[cold]
pub fn no_jvm() -> ! {
    panic!("this call needs the JVM; build and run the crate with `cargo jvm`")
}

/// Runs `step` from a `Drop`. During unwinding a second failure would abort, so the first one wins.
#[inline]
pub(crate) fn while_dropping(step: impl FnOnce()) {
    if std::thread::panicking() {
        _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(step));
    } else {
        step();
    }
}
