//! Counts what futures hold, to show that each is dropped once.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};

static LIVE: AtomicI64 = AtomicI64::new(0);
static BYTES: AtomicI64 = AtomicI64::new(0);

pub struct Witness(());

impl Witness {
    pub fn new() -> Self {
        LIVE.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        assert!(LIVE.fetch_sub(1, SeqCst) > 0, "more were dropped than made");
    }
}

#[jvm::export]
pub fn live_witnesses() -> i64 {
    LIVE.load(SeqCst)
}

#[jvm::export]
pub fn allocated_bytes() -> i64 {
    BYTES.load(SeqCst)
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

struct Counting;

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        BYTES.fetch_add(layout.size() as i64, SeqCst);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        BYTES.fetch_sub(layout.size() as i64, SeqCst);
        unsafe { System.dealloc(block, layout) }
    }
}
