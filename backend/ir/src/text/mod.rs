//! The IR as text, for dumps and for the tests of passes. docs/internals/ir.md describes it.

mod parse;
mod parse_names;
mod parse_program;
mod print;
mod print_names;
mod tokens;

pub use parse::parse_function;
pub use parse_program::parse_program;
pub use print::Printer;
