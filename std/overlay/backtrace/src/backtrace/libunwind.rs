//! The JVM's stack trace, whose frames come with their names.
//!
//! It serves both the copy of the `backtrace` crate inside std, and the crate itself.

use core::ffi::c_void;
use core::ptr;
#[cfg(not(backtrace_in_libstd))]
use std::string::String;

#[cfg(backtrace_in_libstd)]
use crate::sys::reply::receive;

unsafe extern "C" {
    #[link_name = "jvm:runtime:Traces.frames"]
    fn frames(buffer: *mut u8, capacity: usize) -> isize;
}

#[derive(Clone)]
pub struct Frame {
    pub name: String,
    pub file: String,
    pub line: Option<u32>,
}

pub unsafe fn trace(visit: &mut dyn FnMut(&super::Frame) -> bool) {
    // SAFETY: Java answers as `receive` expects.
    let list = unsafe { receive(&|buffer, room| frames(buffer, room)) }.unwrap_or_default();
    let list = String::from_utf8_lossy(&list);
    let mut texts = list.split('\0');
    while let (Some(name), Some(file), Some(line)) = (texts.next(), texts.next(), texts.next()) {
        let inner = Frame { name: name.into(), file: file.into(), line: line.parse().ok() };
        if !visit(&super::Frame { inner }) {
            break;
        }
    }
}

impl Frame {
    /// A frame with no address would be left out.
    pub fn ip(&self) -> *mut c_void {
        ptr::dangling_mut()
    }

    pub fn sp(&self) -> *mut c_void {
        ptr::null_mut()
    }

    pub fn symbol_address(&self) -> *mut c_void {
        ptr::null_mut()
    }

    pub fn module_base_address(&self) -> Option<*mut c_void> {
        None
    }
}
