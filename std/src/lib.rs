//! Builds Rust's standard library for the JVM.
