//! `System`: the allocator, on the borrowed stack's heap and the runtime's pages.

mod allocator;
mod checked;
mod heap;
pub mod leak_check;
mod page;

use self::heap::{Heap, Host};
use crate::alloc::{GlobalAlloc, Layout, System};

/// Where a stack's header holds the address of its heap.
const HEAP_OFFSET: usize = 8;

unsafe extern "C" {
    safe fn __ironjar_stack_header() -> *mut u8;
    #[link_name = "jvm:static:ironjar/rt/Pages:takePage:()J"]
    safe fn take_page() -> *mut u8;
    #[link_name = "jvm:static:ironjar/rt/Pages:givePage:(J)V"]
    fn give_page(page: *mut u8);
    #[link_name = "jvm:static:ironjar/rt/Pages:allocate:(JZ)J"]
    safe fn allocate(size: usize, zeroed: bool) -> *mut u8;
    #[link_name = "jvm:static:ironjar/rt/Pages:free:(JJ)V"]
    fn free(block: *mut u8, size: usize);
    #[link_name = "jvm:static:ironjar/rt/Pages:reallocate:(JJJ)J"]
    fn reallocate(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8;
}

struct Runtime;

// SAFETY: a stack has one borrower at a time, its heap is never freed, and `Pages` is thread-safe.
unsafe impl Host for Runtime {
    #[inline(always)]
    fn heap() -> *mut Heap {
        // SAFETY: Rust only runs on a stack whose header is filled in.
        unsafe { __ironjar_stack_header().add(HEAP_OFFSET).cast::<*mut Heap>().read() }
    }

    #[inline]
    fn take_page() -> *mut u8 {
        take_page()
    }

    #[inline]
    unsafe fn give_page(page: *mut u8) {
        // SAFETY: the same contract.
        unsafe { give_page(page) }
    }

    #[inline]
    fn allocate(size: usize, zeroed: bool) -> *mut u8 {
        allocate(size, zeroed)
    }

    #[inline]
    unsafe fn free(block: *mut u8, size: usize) {
        // SAFETY: the same contract.
        unsafe { free(block, size) }
    }

    #[inline]
    unsafe fn reallocate(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8 {
        // SAFETY: the same contract.
        unsafe { reallocate(block, old_size, new_size) }
    }
}

/// The runtime runs this on stacks that nobody has borrowed.
#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_trimHeap() {
    heap::trim::<Runtime>();
}

#[inline(always)]
fn allocate_block(size: usize, align: usize) -> *mut u8 {
    match checked::is_on() {
        true => checked::allocate(size, align, false),
        false => allocator::allocate::<Runtime>(size, align),
    }
}

#[inline(always)]
unsafe fn free_block(block: *mut u8, size: usize, align: usize) {
    match checked::is_on() {
        true => checked::free(block, size),
        // SAFETY: the same contract.
        false => unsafe { allocator::free::<Runtime>(block, size, align) },
    }
}

// SAFETY: each function of `allocator` keeps the contract of the method that calls it.
#[stable(feature = "alloc_system_type", since = "1.28.0")]
unsafe impl GlobalAlloc for System {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = allocate_block(layout.size(), layout.align());
        leak_check::count(block, layout.size() as isize);
        block
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        let block = match checked::is_on() {
            true => checked::allocate(layout.size(), layout.align(), true),
            false => allocator::allocate_zeroed::<Runtime>(layout.size(), layout.align()),
        };
        leak_check::count(block, layout.size() as isize);
        block
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        leak_check::count(block, -(layout.size() as isize));
        // SAFETY: the same contract.
        unsafe { free_block(block, layout.size(), layout.align()) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        let (size, align) = (layout.size(), layout.align());
        let moved = match checked::is_on() {
            true => checked::reallocate(block, size, align, new_size),
            // SAFETY: the same contract.
            false => unsafe { allocator::reallocate::<Runtime>(block, size, align, new_size) },
        };
        leak_check::count(moved, new_size as isize - size as isize);
        moved
    }
}
