//! What a call can name.

use std::sync::Arc;

use ironjar_classfile::MethodType;
use ironjar_symbols::SymbolId;

use crate::{Choice, Import, Ty};

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Signature {
    pub params: Vec<Ty>,
    pub results: Vec<Ty>,
}

/// Names a method that this compiler writes.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Callee {
    Function(SymbolId),
    /// A function as Java calls it: it takes and gives the type's values, not their words.
    Export(SymbolId, Arc<MethodType>),
    /// A numbered piece of a method that was too large.
    Part(Arc<Callee>, u32),
    /// A node of the tree that turns a function pointer, its last argument, into a call. Node 0
    /// is the root.
    Dispatch(Arc<Signature>, u32),
    /// Moves this many bytes.
    Copy(u32),
    Import(Arc<Import>),
    /// Calls the import that its first argument picks.
    Choice(Arc<Choice>),
    /// A function as the runtime calls it.
    Hook(SymbolId),
    /// Calls its target once the runtime has found room on the JVM's stack.
    Deeper {
        target: Arc<Callee>,
        is_recursion: bool,
    },
    /// Makes this call on the other of the two threads that a deep recursion has.
    Handover(Arc<Callee>),
    /// Receives every handover.
    Resumption,
}

impl Signature {
    pub fn of(ty: &MethodType) -> Self {
        Self {
            params: ty.params.iter().map(Ty::of).collect(),
            results: ty.result.iter().map(Ty::of).collect(),
        }
    }
}

impl Callee {
    /// The Rust function that it is, or is made from.
    pub fn symbol(&self) -> Option<SymbolId> {
        match self {
            Self::Function(symbol) | Self::Export(symbol, _) | Self::Hook(symbol) => Some(*symbol),
            Self::Part(inner, _) | Self::Deeper { target: inner, .. } | Self::Handover(inner) => {
                inner.symbol()
            }
            _ => None,
        }
    }
}
