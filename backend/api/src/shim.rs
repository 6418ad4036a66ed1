//! The Rust functions that the classes call.

use std::sync::Arc;

use ironjar_classfile::{JvmType, MethodRef, MethodType};
use ironjar_symbols::SymbolId;
use rustc_hash::FxHashMap;

/// The method by which Java makes each call.
pub type Entries = FxHashMap<ShimCall, Arc<MethodRef>>;

/// A shim, and the type with which it is called.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ShimCall {
    pub shim: SymbolId,
    pub ty: Arc<MethodType>,
}

impl ShimCall {
    /// It deals only in `Object`s, so that shims which LLVM merged can share an entry.
    pub(crate) fn new(
        shim: SymbolId,
        params: impl IntoIterator<Item = JvmType>,
        result: Option<JvmType>,
    ) -> Self {
        let widen = |ty: JvmType| if ty.is_reference() { JvmType::object() } else { ty };
        Self {
            shim,
            ty: Arc::new(MethodType::new(params.into_iter().map(widen), result.map(widen))),
        }
    }
}
