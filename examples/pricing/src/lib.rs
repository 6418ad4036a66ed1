//! Prices a shop's orders. Java owns the catalogue, and Rust owns the rules.

pub mod engine;
pub mod orders;
pub mod rules;
