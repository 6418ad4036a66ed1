//! The content of a static or a thread-local.

use crate::SymbolId;

pub struct Static {
    pub symbol: SymbolId,
    /// Further symbols inside it, each with its offset.
    pub labels: Vec<(SymbolId, u64)>,
    pub is_thread_local: bool,
    pub size: u64,
    pub alignment: u64,
    /// The start of the value; the rest is zero.
    pub bytes: Vec<u8>,
    /// Each word's offset, and the symbol and addend that it points to.
    pub pointers: Vec<(u64, SymbolId, i64)>,
    pub is_mergeable: bool,
}

impl Static {
    /// One with no bytes yet.
    pub fn empty(symbol: SymbolId) -> Self {
        Self {
            symbol,
            labels: Vec::new(),
            is_thread_local: false,
            size: 0,
            alignment: 1,
            bytes: Vec::new(),
            pointers: Vec::new(),
            is_mergeable: false,
        }
    }

    pub fn symbols(&self) -> impl Iterator<Item = SymbolId> {
        self.pointers.iter().map(|pointer| pointer.1)
    }

    pub fn is_zero(&self) -> bool {
        self.pointers.is_empty() && self.bytes.iter().all(|&byte| byte == 0)
    }
}
