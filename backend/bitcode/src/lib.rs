//! Reads LLVM bitcode with the toolchain's own LLVM, and hands it over as plain Rust data.
//!
//! Modules are never linked or loaded whole. A function's body is parsed only when it is asked
//! for, so the cost of a link follows the code that is reachable.

pub mod ir;
#[allow(unsafe_code)]
mod llvm;

pub use llvm::{Llvm, Module};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot load LLVM: {0}")]
    Library(#[from] libloading::Error),
    #[error("LLVM cannot read the bitcode: {0}")]
    Malformed(String),
    /// Valid LLVM IR that has no form in [`ir`].
    #[error("{0}")]
    Unsupported(String),
}

pub fn is_bitcode(bytes: &[u8]) -> bool {
    bytes.starts_with(b"BC\xC0\xDE")
}
