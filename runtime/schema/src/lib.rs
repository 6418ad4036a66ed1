//! What `#[jvm::export]` tells the linker.
//!
//! A macro sees tokens, and only rustc knows types. So a description has two halves: an
//! `items::Item` as JSON, and the [`Type`]s and functions that it refers to by index, as constants.
//! A [`Record`] joins them.

pub mod glue;
#[cfg(feature = "items")]
pub mod items;
mod record;
mod types;

pub use record::{Address, Record, SECTION, VERSION};
pub use types::{Kind, Repr, Type, closure_key, name_key};
