//! The count of live bytes for `-Dironjar.leakcheck`, and the ways in which std keeps out of it.

use super::{allocate_block, free_block};
use crate::alloc::{AllocError, Allocator, Layout};
use crate::ptr::{self, NonNull};

unsafe extern "C" {
    /// Adds to the count, unless `block` is null. With the property off, the JIT removes the call.
    #[link_name = "jvm:runtime:Pages.count"]
    pub(super) safe fn count(block: *mut u8, bytes: isize);
}

/// Takes so many bytes of std's own off the count, and gives the number back.
pub fn exempt(bytes: usize) -> usize {
    count(ptr::dangling_mut(), -(bytes as isize));
    bytes
}

/// Undoes [`exempt`] for memory that is about to be freed.
pub fn end_exemption(bytes: usize) {
    count(ptr::dangling_mut(), bytes as isize);
}

/// `System` without the count, for what std keeps for each thread.
#[derive(Clone, Copy)]
pub struct Uncounted;

// SAFETY: all instances are one allocator, and an empty layout never reaches it.
unsafe impl Allocator for Uncounted {
    fn allocate(&self, layout: Layout) -> Result<NonNull<[u8]>, AllocError> {
        let block = allocate_block(layout.size().max(1), layout.align());
        NonNull::new(ptr::slice_from_raw_parts_mut(block, layout.size())).ok_or(AllocError)
    }

    unsafe fn deallocate(&self, block: NonNull<u8>, layout: Layout) {
        // SAFETY: `allocate` gave the block for this layout.
        unsafe { free_block(block.as_ptr(), layout.size().max(1), layout.align()) }
    }
}
