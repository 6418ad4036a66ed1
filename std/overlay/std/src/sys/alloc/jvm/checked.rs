//! The allocator of a `--checked` JAR. A block has a guard on each side, and is reused only long
//! after it was freed. The linker checks no access in this module or those beside it.

use super::{Runtime, allocator};
use crate::ptr;

/// The guard before a block ends with its size and alignment.
const GUARD: usize = 64;

unsafe extern "C" {
    /// The linker makes this a constant.
    #[link_name = "__ironjar_is_checked"]
    pub safe fn is_on() -> bool;
    #[link_name = "jvm:runtime:Checked.allocated"]
    safe fn allocated(block: *mut u8, size: usize, guard: usize);
    #[link_name = "jvm:runtime:Checked.requireLive"]
    safe fn require_live(block: *mut u8, size: usize);
    #[link_name = "jvm:runtime:Checked.freed"]
    safe fn freed(block: *mut u8, size: usize);
    #[link_name = "jvm:runtime:Checked.takeExpired"]
    safe fn take_expired(is_urgent: bool) -> *mut u8;
}

/// The guard before a block, and the size and the alignment of the block with both guards.
fn padded(size: usize, align: usize) -> (usize, usize, usize) {
    let before = align.max(GUARD);
    (before, size.saturating_add(before + GUARD + 7) & !7, align.max(8))
}

#[inline(never)]
pub fn allocate(size: usize, align: usize, zeroed: bool) -> *mut u8 {
    let (before, whole, whole_align) = padded(size, align);
    if whole > isize::MAX as usize - whole_align {
        return ptr::null_mut();
    }
    let take =
        if zeroed { allocator::allocate_zeroed::<Runtime> } else { allocator::allocate::<Runtime> };
    let mut start = take(whole, whole_align);
    if start.is_null() {
        release_expired(true);
        start = take(whole, whole_align);
    }
    if start.is_null() {
        return start;
    }
    // SAFETY: both are inside what was just allocated.
    unsafe {
        let block = start.add(before);
        block.cast::<[usize; 2]>().sub(1).write([size, align]);
        allocated(block, size, GUARD);
        block
    }
}

#[inline(never)]
pub fn free(block: *mut u8, size: usize) {
    freed(block, size);
    release_expired(false);
}

#[inline(never)]
pub fn reallocate(block: *mut u8, size: usize, align: usize, new_size: usize) -> *mut u8 {
    require_live(block, size);
    let moved = allocate(new_size, align, false);
    if !moved.is_null() {
        // SAFETY: both blocks are live, and this long.
        unsafe { moved.copy_from_nonoverlapping(block, size.min(new_size)) };
        free(block, size);
    }
    moved
}

fn release_expired(is_urgent: bool) {
    while let block = take_expired(is_urgent)
        && !block.is_null()
    {
        // SAFETY: `allocate` made the block, and nothing can have written to its guards.
        unsafe {
            let [size, align] = block.cast::<[usize; 2]>().sub(1).read();
            let (before, whole, whole_align) = padded(size, align);
            allocator::free::<Runtime>(block.sub(before), whole, whole_align);
        }
    }
}
