//! Rust's side of the interface to the JVM.

pub use ironjar_macros::export;
