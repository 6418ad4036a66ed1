//! `System`: the allocator, on the borrowed stack's heap and the runtime's pages.

mod allocator;
mod checked;
mod heap;
pub mod leak_check;
mod page;
mod shared;

use self::heap::{Heap, Host};
use self::shared::SharedHeaps;
use crate::alloc::{GlobalAlloc, Layout, System};
use crate::sys::pal::stack_pointer;
use crate::thread::panicking;

/// Where a stack's header holds the address of its heap.
const HEAP_OFFSET: usize = 8;

unsafe extern "C" {
    safe fn __ironjar_stack_header() -> *mut u8;
    #[link_name = "jvm:runtime:Pages.takePage"]
    safe fn take_page(is_panicking: bool, sp: u64) -> *mut u8;
    #[link_name = "jvm:runtime:Pages.givePage"]
    fn give_page(page: *mut u8, sp: u64);
    #[link_name = "jvm:runtime:Pages.allocate"]
    safe fn allocate(size: usize, zeroed: bool, is_panicking: bool, sp: u64) -> *mut u8;
    #[link_name = "jvm:runtime:Pages.free"]
    fn free(block: *mut u8, size: usize, sp: u64);
    #[link_name = "jvm:runtime:Pages.reallocate"]
    fn reallocate(block: *mut u8, old: usize, new: usize, is_panicking: bool, sp: u64) -> *mut u8;
    #[link_name = "jvm:runtime:Pages.shouldShare"]
    safe fn should_share(sp: u64) -> bool;
}

static SHARED_HEAPS: SharedHeaps = SharedHeaps::new();

struct Runtime;

// SAFETY: a stack has one borrower at a time, it lasts while its heap has pages, and `Pages` is
// thread-safe.
unsafe impl Host for Runtime {
    #[inline(always)]
    fn heap() -> *mut Heap {
        // SAFETY: Rust only runs on a stack whose header is filled in.
        unsafe { __ironjar_stack_header().add(HEAP_OFFSET).cast::<*mut Heap>().read() }
    }

    #[inline]
    fn shared_heaps() -> &'static SharedHeaps {
        &SHARED_HEAPS
    }

    #[inline]
    fn should_share() -> bool {
        should_share(stack_pointer())
    }

    #[inline]
    fn take_page() -> *mut u8 {
        take_page(panicking(), stack_pointer())
    }

    #[inline]
    unsafe fn give_page(page: *mut u8) {
        // SAFETY: the same contract.
        unsafe { give_page(page, stack_pointer()) }
    }

    #[inline]
    fn allocate(size: usize, zeroed: bool) -> *mut u8 {
        allocate(size, zeroed, panicking(), stack_pointer())
    }

    #[inline]
    unsafe fn free(block: *mut u8, size: usize) {
        // SAFETY: the same contract.
        unsafe { free(block, size, stack_pointer()) }
    }

    #[inline]
    unsafe fn reallocate(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8 {
        // SAFETY: the same contract.
        unsafe { reallocate(block, old_size, new_size, panicking(), stack_pointer()) }
    }
}

/// The runtime runs this on stacks where no Rust is running. It gives the pages that are left.
#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_trimHeap() -> usize {
    // SAFETY: the heap is this stack's.
    unsafe { heap::trim::<Runtime>(Runtime::heap()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_trimSharedHeaps() {
    SHARED_HEAPS.trim::<Runtime>();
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
