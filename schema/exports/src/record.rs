//! The statics that the linker reads out of the bitcode.

use crate::Type;

/// Each static in this section is one [`Record`].
pub const SECTION: &str = ".ironjar.api";

/// Changes with anything in this crate that the linker relies on.
pub const VERSION: u64 = 3;

/// The linker reads this as 64-bit words. A `&str` or a slice is an address, then a length.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Record {
    pub version: u64,
    /// An `items::Item`.
    pub json: &'static str,
    /// The Rust module that holds the item, from the crate's name on.
    pub module: &'static str,
    /// The folder of the `Cargo.toml` whose settings name the item.
    pub manifest_folder: &'static str,
    pub types: &'static [&'static Type],
    pub addresses: &'static [Address],
    /// Records that belong to this one. See `items::Class`.
    pub parts: &'static [&'static [Record]],
    /// For each use of a generic trait in the item, the records of the trait with those types.
    pub instances: &'static [&'static [Record]],
}

/// A shim, a constant's value, or null.
///
/// A shim is an `extern "C-unwind"` function. Its parameters and its result are all 64-bit words,
/// as [`crate::Repr`] describes them.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Address(pub *const ());

impl Address {
    pub const NONE: Self = Self(std::ptr::null());
}

// SAFETY: only the linker follows the pointer.
#[allow(unsafe_code)]
unsafe impl Sync for Address {}
