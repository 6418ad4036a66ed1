//! A `#[global_allocator]` that wraps the system's.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::hint::black_box;

use programs::show;

const REFUSED_SIZE: usize = 123_457;

thread_local! {
    /// Allocations, reallocations and releases on this thread.
    static CALLS: Cell<[usize; 3]> = const { Cell::new([0; 3]) };
}

fn count(kind: usize) {
    CALLS.with(|calls| {
        calls.update(|mut counts| {
            counts[kind] += 1;
            counts
        })
    });
}

struct Counting;

// SAFETY: every block comes from `System`, and goes back to it.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0);
        if layout.size() == REFUSED_SIZE {
            std::ptr::null_mut()
        } else {
            unsafe { System.alloc(layout) }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(1);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(2);
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn calls_in<T>(work: impl FnOnce() -> T) -> [usize; 3] {
    CALLS.set([0; 3]);
    drop(black_box(work()));
    CALLS.get()
}

fn grow() -> Vec<String> {
    let mut texts = Vec::new();
    (0..100).for_each(|length| black_box(&mut texts).push("x".repeat(length)));
    texts
}

fn main() {
    show!(
        calls_in(|| Box::new(5)),
        calls_in(|| Box::new(())),
        calls_in(|| vec![0u8; 999]),
        calls_in(grow)
    );
    show!(calls_in(|| black_box("inside std").to_uppercase()));
    show!(std::thread::spawn(|| calls_in(grow)).join().unwrap());
    let mut refused = Vec::<u8>::new();
    show!(
        black_box(&mut refused).try_reserve_exact(REFUSED_SIZE).is_err(),
        black_box(&mut refused).try_reserve_exact(64)
    );
}
