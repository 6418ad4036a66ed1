//! The memory behind a text or a slice that Java passes for the length of a call, if nothing in it
//! needs a drop. It is on a list of its stack, by which it is freed if the call is abandoned.
//!
//! The linker's `arrays` pass knows the steps for a view of an array. Where it can, it removes
//! them, and has Rust use the array itself.

use std::alloc::{self, Layout};
use std::ptr;

use super::Crossing;
use super::boxing::bits_of;
use crate::handle::{Kept, Word};
use crate::imports::{Pointer, watch_word};
use crate::primitive_arrays::checked_length;

runtime_class!("ArrayViews" {
    "C" "fill" => unsafe fn fill(array: Word, repr: i32, view: Pointer);
    "C" "storeBack" => unsafe fn store_back(array: Word, repr: i32, view: Pointer);
});

// By their link names, so that LLVM leaves the calls as they are.
crate::__import!("C-unwind", "__ironjar_allocateView", safe fn allocate_view(bytes: usize) -> *mut u8);
crate::__import!("C", "__ironjar_freeView", unsafe fn free_view(view: *mut u8));

/// That of every view.
pub(super) const ALIGNMENT: usize = align_of::<Header>();

pub struct View {
    start: *mut u8,
    len: usize,
    /// The array and its element's descriptor, if Rust may change the view.
    origin: Option<(Kept, i32)>,
    /// Whether Rust has had the view. A call that is refused leaves the array alone.
    is_taken: bool,
}

impl View {
    /// Room for so many elements, of which there are no more than a Java array can have.
    #[inline(always)]
    pub(super) fn new<T>(len: usize) -> Self {
        let start = allocate_view(len.saturating_mul(size_of::<T>()));
        Self { start, len, origin: None, is_taken: false }
    }

    /// Any bits of the array's elements must be a valid `T`.
    #[inline(always)]
    pub(super) fn of_array<T: Crossing>(array: Word, origin: Option<Kept>) -> Self {
        let repr = bits_of::<T>();
        let mut view = Self::new::<T>(checked_length(array, repr) & i32::MAX as usize);
        // SAFETY: there is room for the whole array.
        unsafe { fill(array, repr, view.start) };
        view.origin = origin.map(|origin| (origin, repr));
        view
    }

    #[inline(always)]
    pub(super) fn take<T>(&mut self) -> *mut [T] {
        self.is_taken = true;
        ptr::slice_from_raw_parts_mut(self.start.cast(), self.len)
    }
}

impl Drop for View {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: the view has the array's length, and nothing borrows it any more.
        unsafe {
            if let Some((origin, repr)) = self.origin.as_ref().filter(|_| self.is_taken) {
                store_back(origin.word(), *repr, self.start);
            }
            free_view(self.start);
        }
    }
}

/// The elements follow it.
#[repr(C, align(16))]
struct Header {
    next: *mut Header,
    /// The word that points to this one.
    link: *mut *mut Header,
    bytes: usize,
}

fn layout(bytes: usize) -> Layout {
    Layout::from_size_align(bytes.saturating_add(size_of::<Header>()), ALIGNMENT)
        .expect("capacity overflow")
}

fn list() -> *mut *mut Header {
    watch_word().wrapping_sub(1).cast()
}

#[cfg_attr(target_os = "jvm", unsafe(export_name = "__ironjar_allocateView"))]
#[cfg_attr(not(target_os = "jvm"), allow(dead_code))]
#[inline(never)]
extern "C-unwind" fn allocate(bytes: usize) -> *mut u8 {
    // SAFETY: the layout is not empty, and only this stack's borrower uses its list.
    unsafe {
        let (header, link) = (alloc::alloc(layout(bytes)).cast::<Header>(), list());
        if header.is_null() {
            alloc::handle_alloc_error(layout(bytes));
        }
        let next = ptr::replace(link, header);
        header.write(Header { next, link, bytes });
        if !next.is_null() {
            (*next).link = &raw mut (*header).next;
        }
        header.add(1).cast()
    }
}

/// # Safety
/// The view came from `allocate` on this stack, and is no longer used.
#[cfg_attr(target_os = "jvm", unsafe(export_name = "__ironjar_freeView"))]
#[inline(never)]
unsafe extern "C" fn free(view: *mut u8) {
    // SAFETY: the caller's promise.
    unsafe {
        let header = view.cast::<Header>().sub(1);
        let Header { next, link, bytes } = header.read();
        link.write(next);
        if !next.is_null() {
            (*next).link = link;
        }
        alloc::dealloc(header.cast(), layout(bytes));
    }
}

/// # Safety
/// The stack's call was abandoned, and nothing can use its arguments any more.
pub(super) unsafe fn free_all() {
    // SAFETY: the caller's promise.
    unsafe {
        while !list().read().is_null() {
            free(list().read().add(1).cast());
        }
    }
}
