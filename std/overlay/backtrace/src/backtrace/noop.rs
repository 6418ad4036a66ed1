//! The JVM's stack trace, whose frames come with their names.

use core::ffi::c_void;
use core::ptr;

use crate::sys::reply::{items, receive};

unsafe extern "C" {
    #[link_name = "jvm:static:ironjar/rt/Traces:frames:(JJ)J"]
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
    let mut texts = items(&list).map(|item| item.to_string_lossy().into_owned());
    while let (Some(name), Some(file), Some(line)) = (texts.next(), texts.next(), texts.next())
        && visit(&super::Frame { inner: Frame { name, file, line: line.parse().ok() } })
    {}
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
