//! A whole program, as the passes take and leave it.

use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_symbols::{Static, SymbolId, SymbolTable};
use rustc_hash::FxHashMap;

use crate::{Callee, Function};

/// HotSpot never compiles a larger method.
pub const LARGEST_METHOD: usize = 8000;

/// Everything reachable. The order of the lists decides the output, so it must be reproducible.
#[derive(Default)]
pub struct Program {
    pub symbols: SymbolTable,
    pub functions: Vec<(Callee, Function)>,
    pub statics: Vec<Static>,
    pub hooks: Vec<Hook>,
    /// The functions that run before any other, in order.
    pub constructors: Vec<SymbolId>,
    pub is_checked: bool,
    /// Whether the passes run that only make it faster.
    pub is_optimised: bool,
    /// Whether Rust can run on threads that Java made, whose stacks may be small or nearly full.
    pub is_guest: bool,
    /// A size below [`LARGEST_METHOD`] at which methods are split, where they can be.
    pub method_limit: Option<usize>,
    /// The number that stands for each function whose address is taken. A pass fills it in.
    pub pointers: FxHashMap<SymbolId, i64>,
    /// In a guest, the bytes of the JVM's stack that a call from Java needs. A pass fills it in.
    pub stack_needs: FxHashMap<Callee, u32>,
}

/// A Rust function that the runtime calls.
pub struct Hook {
    /// Of the runtime's `Program` class. Its last parameter is the stack pointer.
    pub method: Arc<MethodRef>,
    pub symbol: SymbolId,
}
