//! Reads LLVM bitcode, and hands it over as plain Rust data.
//!
//! Modules are never linked or read whole. A function's body is parsed only when it is asked for,
//! so the cost of a link follows the code that is reachable.

mod attributes;
mod constants;
mod debug_types;
mod forwarder;
mod function;
pub mod ir;
mod metadata;
mod module;
mod operators;
mod records;
mod statics;
mod stream;
mod types;

pub use module::Module;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("damaged bitcode, in which {0}")]
    Damaged(&'static str),
    /// Valid LLVM IR that has no form in [`ir`].
    #[error("{0}")]
    Unsupported(String),
}

type Result<T> = std::result::Result<T, Error>;

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BC\xC0\xDE")
}

fn require(holds: bool, otherwise: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(Error::Damaged(otherwise)) }
}

/// The item that a record names by its number.
fn numbered<T>(items: &[T], number: u64) -> Result<&T> {
    let item = usize::try_from(number).ok().and_then(|index| items.get(index));
    item.ok_or(Error::Damaged("a number refers to nothing"))
}
