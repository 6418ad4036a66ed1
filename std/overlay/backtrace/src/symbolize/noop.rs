//! A frame of the JVM's stack trace is its own symbol.

use core::ffi::c_void;
use core::mem;

use super::super::backtrace::FrameImp;
use super::{BytesOrWideString, ResolveWhat, SymbolName};

pub struct Symbol<'a>(&'a FrameImp);

pub unsafe fn resolve(what: ResolveWhat<'_>, visit: &mut dyn FnMut(&super::Symbol)) {
    if let ResolveWhat::Frame(frame) = what {
        // SAFETY: the visitor only borrows the symbol, and all that it gets from that.
        let inner = unsafe { mem::transmute::<Symbol<'_>, Symbol<'static>>(Symbol(&frame.inner)) };
        visit(&super::Symbol { inner });
    }
}

impl Symbol<'_> {
    pub fn name(&self) -> Option<SymbolName<'_>> {
        Some(SymbolName::new(self.0.name.as_bytes()))
    }

    pub fn addr(&self) -> Option<*mut c_void> {
        None
    }

    #[cfg(not(backtrace_in_libstd))]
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
}

pub unsafe fn clear_symbol_cache() {}
