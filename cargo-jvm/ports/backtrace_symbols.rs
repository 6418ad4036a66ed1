//! Each frame of the JVM's stack trace is its own symbol.

use core::ffi::c_void;
use core::marker::PhantomData;

use super::{BytesOrWideString, ResolveWhat, SymbolName};

pub struct Symbol<'a>(crate::backtrace::FrameImp, PhantomData<&'a ()>);

pub unsafe fn resolve(what: ResolveWhat<'_>, visit: &mut dyn FnMut(&super::Symbol)) {
    if let ResolveWhat::Frame(frame) = what {
        visit(&super::Symbol { inner: Symbol(frame.inner.clone(), PhantomData) });
    }
}

pub unsafe fn clear_symbol_cache() {}

impl Symbol<'_> {
    pub fn name(&self) -> Option<SymbolName<'_>> {
        Some(SymbolName::new(self.0.name.as_bytes()))
    }

    pub fn filename(&self) -> Option<&std::path::Path> {
        Some(self.0.file.as_ref())
    }

    pub fn filename_raw(&self) -> Option<BytesOrWideString<'_>> {
        Some(BytesOrWideString::Bytes(self.0.file.as_bytes()))
    }

    pub fn lineno(&self) -> Option<u32> {
        self.0.line
    }

    pub fn colno(&self) -> Option<u32> {
        None
    }

    pub fn addr(&self) -> Option<*mut c_void> {
        None
    }
}
