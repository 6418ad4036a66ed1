//! The allocator's four operations: small blocks come from a heap, large ones from the host.
//!
//! `size` and `align` are always those of a valid `Layout` that is not empty.

use core::ptr;

use super::heap::{self, Host};
use super::page::SizeClass;

/// What the host's large blocks are aligned to.
const HOST_ALIGN: usize = 16;

#[inline]
pub fn allocate<H: Host>(size: usize, align: usize) -> *mut u8 {
    match SizeClass::of(size, align) {
        Some(class) => heap::allocate::<H>(class),
        None => allocate_large::<H>(size, align, false),
    }
}

#[inline]
pub fn allocate_zeroed<H: Host>(size: usize, align: usize) -> *mut u8 {
    let Some(class) = SizeClass::of(size, align) else {
        return allocate_large::<H>(size, align, true);
    };
    let block = heap::allocate::<H>(class);
    if !block.is_null() {
        // SAFETY: the block is new, and at least this long.
        unsafe { block.write_bytes(0, size) };
    }
    block
}

/// # Safety
/// `block` is live, and has this size and alignment.
#[inline]
pub unsafe fn free<H: Host>(block: *mut u8, size: usize, align: usize) {
    // SAFETY: the layout picks the same source as when the block was allocated.
    unsafe {
        match SizeClass::of(size, align) {
            Some(_) => heap::free::<H>(block),
            None => free_large::<H>(block, size, align),
        }
    }
}

/// # Safety
/// As for [`free`].
#[inline(never)]
pub unsafe fn reallocate<H: Host>(
    block: *mut u8,
    size: usize,
    align: usize,
    new_size: usize,
) -> *mut u8 {
    // SAFETY: the old block is live until it is freed, and the copy fits in both.
    unsafe {
        match (SizeClass::of(size, align), SizeClass::of(new_size, align)) {
            (Some(old), Some(new)) if old == new => block,
            (None, None) if align <= HOST_ALIGN => {
                insist::<H>(|| H::reallocate(block, size, new_size))
            }
            _ => {
                let moved = allocate::<H>(new_size, align);
                if !moved.is_null() {
                    ptr::copy_nonoverlapping(block, moved, size.min(new_size));
                    free::<H>(block, size, align);
                }
                moved
            }
        }
    }
}

/// Asks again after a refusal, if the heap may have had pages to give back.
#[inline(always)]
fn insist<H: Host>(ask: impl Fn() -> *mut u8) -> *mut u8 {
    loop {
        let block = ask();
        // SAFETY: the heap is this thread's.
        if !block.is_null() || !unsafe { heap::reclaim::<H>(H::heap()) } {
            return block;
        }
    }
}

/// An over-aligned block lies inside a longer one, whose address is the word before it.
#[cold]
#[inline(never)]
fn allocate_large<H: Host>(size: usize, align: usize, zeroed: bool) -> *mut u8 {
    if align <= HOST_ALIGN {
        return insist::<H>(|| H::allocate(size, zeroed));
    }
    if size.saturating_add(align) > isize::MAX as usize {
        return ptr::null_mut();
    }
    let outer = insist::<H>(|| H::allocate(size + align, zeroed));
    if outer.is_null() {
        return outer;
    }
    // SAFETY: the padding is between `HOST_ALIGN` and `align` bytes.
    unsafe {
        let block = outer.add(align - (outer.addr() & (align - 1)));
        block.cast::<*mut u8>().sub(1).write(outer);
        block
    }
}

#[cold]
#[inline(never)]
unsafe fn free_large<H: Host>(block: *mut u8, size: usize, align: usize) {
    // SAFETY: this undoes `allocate_large`.
    unsafe {
        if align <= HOST_ALIGN {
            H::free(block, size);
        } else {
            H::free(block.cast::<*mut u8>().sub(1).read(), size + align);
        }
    }
}
