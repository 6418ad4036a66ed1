//! Size classes, and the pages that each hold blocks of one class.

use core::ptr;

use super::heap::Heap;

pub const PAGE_SIZE: usize = 64 * 1024;
pub const CLASS_COUNT: usize = 32;
const LARGEST_BLOCK: usize = 8 * 1024;

/// How much of a page joins the free list at a time, so that untouched memory stays untouched.
const CARVED_BYTES: usize = 4 * 1024;

/// 16 to 128 bytes in steps of 16, then four classes for each doubling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SizeClass(usize);

impl SizeClass {
    /// The smallest class that fits and whose size is a multiple of `align`, if there is one.
    #[inline(always)]
    pub fn of(size: usize, align: usize) -> Option<SizeClass> {
        let last_byte = size.wrapping_sub(1) | align.wrapping_sub(1);
        if last_byte >= LARGEST_BLOCK {
            return None;
        }
        // With the 64, sizes below it share the step of the doubling from 64 to 128.
        let last_byte = last_byte as u32;
        let top_bit = 31 - (last_byte | 64).leading_zeros();
        Some(SizeClass(((top_bit - 6) * 4 + (last_byte >> (top_bit - 2))) as usize))
    }

    /// Below [`CLASS_COUNT`].
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0
    }

    #[inline]
    fn block_size(self) -> usize {
        if self.0 < 4 { (self.0 + 1) * 16 } else { (self.0 % 4 + 5) << (self.0 / 4 + 3) }
    }
}

/// A free block.
pub struct Block {
    pub next: *mut Block,
}

/// The header at the start of a page. Other heaps read `owner`, and touch nothing else.
///
/// The last block ends with the page, so each is aligned to every power of two that divides its size.
#[repr(C)]
pub struct Page {
    pub owner: *mut Heap,
    pub free: *mut Block,
    /// The frees that are left until the heap must look at this page. One counter, and so one test
    /// in the fast path, serves the three states:
    /// - current: the blocks in use plus one, so it never runs out;
    /// - available: the blocks in use, so it runs out when the page is empty;
    /// - full: [`Page::reuse_threshold`], so it runs out when the page is worth reusing.
    pub countdown: u32,
    pub is_full: bool,
    pub class: SizeClass,
    /// The blocks that the page has room for.
    pub capacity: u32,
    /// The offset of the first block that has never been on the free list.
    bump: u32,
    pub previous: *mut Page,
    pub next: *mut Page,
}

impl Page {
    #[inline(always)]
    pub fn containing(block: *mut Block) -> *mut Page {
        // `map_addr` would take three instructions for this one.
        ptr::with_exposed_provenance_mut(block.expose_provenance() & !(PAGE_SIZE - 1))
    }

    /// The header of a page with no block in use, and none carved yet.
    #[inline]
    pub fn new(owner: *mut Heap, class: SizeClass) -> Page {
        let block_size = class.block_size();
        // The `max` spares the division its check for zero.
        let capacity = (PAGE_SIZE - size_of::<Page>()) / block_size.max(1);
        Page {
            owner,
            free: ptr::null_mut(),
            countdown: 0,
            is_full: false,
            class,
            capacity: capacity as u32,
            bump: (PAGE_SIZE - capacity * block_size) as u32,
            previous: ptr::null_mut(),
            next: ptr::null_mut(),
        }
    }

    /// Reusing a full page for its first free block would send every allocation down the slow path.
    #[inline]
    pub fn reuse_threshold(capacity: u32) -> u32 {
        capacity / 8 + 1
    }

    /// Refills an empty free list from the bump pointer, and tells whether a block is free now.
    ///
    /// # Safety
    /// The caller's heap owns `page`.
    #[inline]
    pub unsafe fn has_free_block(page: *mut Page) -> bool {
        // SAFETY: the blocks from `bump` to the page's end are unused.
        unsafe {
            if !(*page).free.is_null() {
                return true;
            }
            let start = (*page).bump as usize;
            if start == PAGE_SIZE {
                return false;
            }
            let block_size = (*page).class.block_size();
            let limit = PAGE_SIZE.min(start + CARVED_BYTES);
            let mut block = page.byte_add(start).cast::<Block>();
            (*page).free = block;
            let mut end = start + block_size;
            while end < limit {
                let next = block.byte_add(block_size);
                (*block).next = next;
                block = next;
                end += block_size;
            }
            (*block).next = ptr::null_mut();
            (*page).bump = end as u32;
            true
        }
    }
}
