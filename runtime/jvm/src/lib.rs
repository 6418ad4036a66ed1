//! Rust's side of Ironjar's interface to the JVM.
//!
//! [`export`] gives an item a Java API. On a native target the same code compiles as plain Rust,
//! and only a call that would reach the JVM panics.

#![allow(unsafe_code)]
// A native rustc knows no such `target_os`.
#![allow(unexpected_cfgs)]
// Tells a derived `PartialEq` from a hand-written one.
#![cfg_attr(target_os = "jvm", feature(structural_match))]

#[macro_use]
mod imports;

mod error;
mod export;
mod handle;
mod object;

pub use error::{Error, Result};
pub use export::mapping::Mapping;
pub use ironjar_macros::{export, skip, subtype};
pub use object::Object;

/// What the macros expand to. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use ironjar_macros::Definition;
    pub use ironjar_schema::{Address, Kind, Record, Type, VERSION};

    pub use crate::export::*;
    pub use crate::handle::{Kept, Word};
}
