//! `malloc`, on Rust's allocator.

use libc::{EINVAL, ENOMEM};

use super::errors::set_errno;
use super::{c_functions, fail, give_text, items};
use crate::alloc::{GlobalAlloc, Layout, System};
use crate::{io, ptr};

/// It lies just before each block, since `free` is told neither.
#[derive(Clone, Copy)]
struct Header {
    size: usize,
    /// Also the distance from the start of the allocation.
    alignment: usize,
}

const ALIGNMENT: usize = size_of::<Header>();

impl Header {
    unsafe fn of(block: *mut u8) -> Self {
        block.cast::<Self>().sub(1).read()
    }

    fn layout(self) -> Option<Layout> {
        Layout::from_size_align(self.size.checked_add(self.alignment)?, self.alignment).ok()
    }

    unsafe fn place(self, allocate: impl FnOnce(Layout) -> *mut u8) -> *mut u8 {
        let start = self.layout().map_or(ptr::null_mut(), allocate);
        if start.is_null() {
            set_errno(ENOMEM);
            return start;
        }
        let block = start.add(self.alignment);
        block.cast::<Self>().sub(1).write(self);
        block
    }
}

/// A text for C to free, in a block of at least this size.
pub unsafe fn copy_of(text: &[u8], size: usize) -> io::Result<*mut u8> {
    let block = malloc(size.max(text.len() + 1));
    if block.is_null() {
        fail(ENOMEM)
    } else {
        give_text(text, items(block, text.len() + 1), ENOMEM).map(|()| block)
    }
}

c_functions! {
    /// Rust's crates call it too.
    fn strnlen(start: *const u8, most: usize) -> usize {
        (0..most).find(|&index| *start.add(index) == 0).unwrap_or(most)
    }

    fn memalign(alignment: usize, size: usize) -> *mut u8 {
        aligned_alloc(alignment, size)
    }

    fn malloc(size: usize) -> *mut u8 {
        Header { size, alignment: ALIGNMENT }.place(|layout| System.alloc(layout))
    }

    fn calloc(count: usize, size: usize) -> *mut u8 {
        let header = Header { size: count.saturating_mul(size), alignment: ALIGNMENT };
        header.place(|layout| System.alloc_zeroed(layout))
    }

    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8 {
        if !alignment.is_power_of_two() {
            set_errno(EINVAL);
            return ptr::null_mut();
        }
        Header { size, alignment: alignment.max(ALIGNMENT) }.place(|layout| System.alloc(layout))
    }

    fn posix_memalign(result: *mut *mut u8, alignment: usize, size: usize) -> i32 {
        if !alignment.is_power_of_two() || alignment < size_of::<usize>() {
            return EINVAL;
        }
        let block = aligned_alloc(alignment, size);
        if block.is_null() {
            return ENOMEM;
        }
        *result = block;
        0
    }

    fn realloc(block: *mut u8, size: usize) -> *mut u8 {
        if block.is_null() {
            return malloc(size);
        }
        let old = Header::of(block);
        let (start, layout) = (block.sub(old.alignment), old.layout().unwrap_unchecked());
        Header { size, ..old }.place(|new| System.realloc(start, layout, new.size()))
    }

    fn free(block: *mut u8) {
        if !block.is_null() {
            let header = Header::of(block);
            System.dealloc(block.sub(header.alignment), header.layout().unwrap_unchecked());
        }
    }

    fn malloc_usable_size(block: *mut u8) -> usize {
        if block.is_null() { 0 } else { Header::of(block).size }
    }

    /// musl's name for its own use.
    fn __libc_calloc(count: usize, size: usize) -> *mut u8 {
        calloc(count, size)
    }
}
