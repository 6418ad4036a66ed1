//! Compiles LLVM IR to JVM bytecode.
//!
//! [`lower`] turns each function into our own IR. [`Program::compile`] then takes all of them
//! through the rest of the pipeline, which docs/architecture.md describes.

mod emit;
mod import;
mod ir;
mod lower;
mod passes;
mod program;
pub mod runtime;
mod split;
mod symbols;

pub use import::{Candidates, ImportResolver, Target};
pub use ir::{Callee, Function};
pub use lower::{Checks, Scope, Unsupported, lower};
pub use program::{Compiled, Error, Hook, LARGEST_METHOD, Program, Static};
pub use symbols::{Definition, Symbol, SymbolId, SymbolTable};
