//! Runs the overlay's allocator natively, on pages from the system's allocator.

#![allow(unsafe_code)]

#[path = "../overlay/std/src/sys/alloc/jvm/allocator.rs"]
mod allocator;
#[path = "../overlay/std/src/sys/alloc/jvm/heap.rs"]
mod heap;
#[path = "../overlay/std/src/sys/alloc/jvm/page.rs"]
mod page;
#[path = "../overlay/std/src/sys/alloc/jvm/shared.rs"]
mod shared;

use std::alloc::{self, Layout};
use std::cell::Cell;
use std::sync::{Barrier, Mutex};
use std::{ptr, slice, thread};

use fastrand::Rng;
use heap::{HEAP_SIZE, Heap, Host, SPARE_PAGES};
use page::{CLASS_COUNT, PAGE_SIZE, SizeClass};
use shared::SharedHeaps;

thread_local! {
    static HEAP: *mut Heap = Native::obtain(HEAP_SIZE, 16, true).cast();
    static PAGES_HELD: Cell<usize> = const { Cell::new(0) };
    static PAGES_TAKEN: Cell<usize> = const { Cell::new(0) };
    static LARGE_BYTES: Cell<usize> = const { Cell::new(0) };
    static SHARES: Cell<bool> = const { Cell::new(false) };
    static EXHAUSTED: Cell<bool> = const { Cell::new(false) };
}

struct Native;

impl Native {
    fn obtain(size: usize, align: usize, zeroed: bool) -> *mut u8 {
        if EXHAUSTED.get() {
            return ptr::null_mut();
        }
        // SAFETY: the size is not zero, and the new memory is that long.
        unsafe {
            let memory = alloc::alloc(Layout::from_size_align(size, align).unwrap());
            memory.write_bytes(if zeroed { 0 } else { 0xA5 }, size);
            memory
        }
    }

    unsafe fn discard(memory: *mut u8, size: usize, align: usize) {
        // SAFETY: `obtain` gave this memory. The scribble exposes a later use.
        unsafe {
            memory.write_bytes(0x5A, size);
            alloc::dealloc(memory, Layout::from_size_align(size, align).unwrap());
        }
    }
}

// SAFETY: each thread has a leaked heap of its own, and the rest is the system's allocator.
unsafe impl Host for Native {
    fn heap() -> *mut Heap {
        HEAP.with(|heap| *heap)
    }

    fn shared_heaps() -> &'static SharedHeaps {
        static HEAPS: SharedHeaps = SharedHeaps::new();
        &HEAPS
    }

    fn should_share() -> bool {
        SHARES.get()
    }

    fn take_page() -> *mut u8 {
        PAGES_HELD.set(PAGES_HELD.get() + usize::from(!EXHAUSTED.get()));
        PAGES_TAKEN.set(PAGES_TAKEN.get() + 1);
        Native::obtain(PAGE_SIZE, PAGE_SIZE, false)
    }

    unsafe fn give_page(page: *mut u8) {
        PAGES_HELD.set(PAGES_HELD.get() - 1);
        // SAFETY: the same contract.
        unsafe { Native::discard(page, PAGE_SIZE, PAGE_SIZE) }
    }

    fn allocate(size: usize, zeroed: bool) -> *mut u8 {
        LARGE_BYTES.set(LARGE_BYTES.get().wrapping_add(size));
        Native::obtain(size, 16, zeroed)
    }

    unsafe fn free(block: *mut u8, size: usize) {
        LARGE_BYTES.set(LARGE_BYTES.get().wrapping_sub(size));
        // SAFETY: the same contract.
        unsafe { Native::discard(block, size, 16) }
    }

    unsafe fn reallocate(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8 {
        let moved = Native::allocate(new_size, false);
        // SAFETY: the copy fits in both blocks.
        unsafe {
            ptr::copy_nonoverlapping(block, moved, old_size.min(new_size));
            Native::free(block, old_size);
        }
        moved
    }
}

/// A live block filled with `fill`, which is checked whenever it moves or is freed.
struct Filled {
    start: *mut u8,
    size: usize,
    align: usize,
    fill: u8,
}

// SAFETY: any thread may free a block.
unsafe impl Send for Filled {}

impl Filled {
    fn new(size: usize, align: usize, fill: u8) -> Filled {
        let zeroed = fill.is_multiple_of(4);
        let start = if zeroed {
            allocator::allocate_zeroed::<Native>(size, align)
        } else {
            allocator::allocate::<Native>(size, align)
        };
        let mut block = Filled { start, size, align, fill };
        if zeroed {
            block.expect(0, size);
        }
        block.bytes().fill(fill);
        block
    }

    fn random(rng: &mut Rng) -> Filled {
        let align = if rng.u8(..8) == 0 { 1 << rng.u32(..15) } else { 8 };
        Filled::new(random_size(rng), align, rng.u8(..))
    }

    fn bytes(&mut self) -> &mut [u8] {
        assert!(!self.start.is_null() && self.start.addr().is_multiple_of(self.align));
        // SAFETY: the block is live.
        unsafe { slice::from_raw_parts_mut(self.start, self.size) }
    }

    fn expect(&mut self, fill: u8, length: usize) {
        assert!(self.bytes()[..length] == vec![fill; length], "a block was overwritten");
    }

    fn resize(&mut self, size: usize) {
        let (kept, fill) = (self.size.min(size), self.fill);
        // SAFETY: the block is live.
        self.start =
            unsafe { allocator::reallocate::<Native>(self.start, self.size, self.align, size) };
        self.size = size;
        self.expect(fill, kept);
        self.bytes().fill(fill);
    }
}

impl Drop for Filled {
    fn drop(&mut self) {
        self.expect(self.fill, self.size);
        // SAFETY: the block is live.
        unsafe { allocator::free::<Native>(self.start, self.size, self.align) }
    }
}

fn random_size(rng: &mut Rng) -> usize {
    let limit = 1 << rng.u32(3..15);
    rng.usize(1..=limit)
}

fn blocks(count: usize, size: usize) -> Vec<Filled> {
    (0..count).map(|index| Filled::new(size, 8, index as u8)).collect()
}

#[test]
fn every_small_layout_gets_aligned_blocks_that_do_not_overlap() {
    for align in (0..=13).map(|bits| 1 << bits) {
        for size in (1..=8192).filter(|size| size % 16 < 2) {
            assert!(SizeClass::of(size, align).unwrap().index() < CLASS_COUNT);
            drop([1, 2, 3].map(|fill| Filled::new(size, align, fill)));
        }
    }
    assert!(SizeClass::of(8193, 1).is_none() && SizeClass::of(1, 16384).is_none());
}

#[test]
fn threads_that_trade_blocks_keep_their_contents_and_return_their_memory() {
    const THREADS: usize = 4;
    let traded = Mutex::new(Vec::new());
    let all_freed = Barrier::new(THREADS);
    let work = |seed| {
        let mut rng = Rng::with_seed(seed);
        let mut own = Vec::new();
        for step in 0..60_000 {
            let growing = step / 10_000 % 2 == 0;
            let index = rng.usize(..own.len().max(1));
            match rng.u8(..10) {
                _ if own.is_empty() => own.push(Filled::random(&mut rng)),
                0 => own[index].resize(random_size(&mut rng)),
                1 => traded.lock().unwrap().push(own.swap_remove(index)),
                2 => own.extend(traded.lock().unwrap().pop()),
                choice if (choice > 3) == growing => own.push(Filled::random(&mut rng)),
                _ => drop(own.swap_remove(index)),
            }
        }
        own.clear();
        traded.lock().unwrap().clear();
        all_freed.wait();
        // A page's worth of blocks reaches the slow path, which collects the others' frees.
        drop(blocks(8, 8192));
        assert!(PAGES_HELD.get() <= CLASS_COUNT + SPARE_PAGES, "{} pages", PAGES_HELD.get());
        // SAFETY: the heap is this thread's.
        assert_eq!(unsafe { heap::trim::<Native>(Native::heap()) }, 0);
        assert_eq!(PAGES_HELD.get(), 0);
        LARGE_BYTES.get()
    };
    let large_bytes = thread::scope(|scope| {
        let threads: Vec<_> =
            (0..THREADS as u64).map(|seed| scope.spawn(move || work(seed))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).fold(0, usize::wrapping_add)
    });
    assert_eq!(large_bytes, 0);
}

#[test]
fn blocks_freed_by_another_thread_are_reused() {
    for _ in 0..20 {
        let batch = blocks(2_000, 1024);
        thread::spawn(move || drop(batch)).join().unwrap();
        assert!(PAGES_HELD.get() <= 34, "{} pages", PAGES_HELD.get());
    }
}

#[test]
fn empty_pages_go_back_except_for_a_few() {
    let many = blocks(50_000, 100);
    assert!(PAGES_HELD.get() > 80);
    drop(many);
    assert_eq!(PAGES_HELD.get(), 1 + SPARE_PAGES);

    let taken = PAGES_TAKEN.get();
    for _ in 0..10 {
        drop(blocks(2_000, 100));
    }
    assert_eq!(PAGES_TAKEN.get(), taken);
}

#[test]
fn resizing_within_a_class_stays_in_place() {
    let mut block = Filled::new(129, 8, 1);
    let start = block.start;
    block.resize(160);
    assert_eq!(block.start, start);
    block.resize(161);
    assert_ne!(block.start, start);
}

#[test]
fn running_out_of_memory_gives_null_and_leaves_the_heap_usable() {
    let mut full_page = blocks(7, 8192);
    EXHAUSTED.set(true);
    for (size, align) in [(8192, 8), (16, 8), (1 << 20, 8), (1 << 20, 4096), (1 << 62, 1 << 62)] {
        assert!(allocator::allocate::<Native>(size, align).is_null());
    }
    full_page.pop();
    full_page.push(Filled::new(8192, 8, 9));
    assert_eq!(PAGES_HELD.get(), 1);
}

#[test]
fn a_refused_block_makes_the_heap_give_back_what_other_threads_freed() {
    let batch = blocks(2_000, 1024);
    thread::spawn(move || drop(batch)).join().unwrap();
    EXHAUSTED.set(true);
    assert!(allocator::allocate::<Native>(1 << 20, 8).is_null());
    assert_eq!(PAGES_HELD.get(), 1 + SPARE_PAGES);
}

#[test]
fn calls_that_share_take_few_pages_between_them() {
    let hold_one_of_each = || {
        SHARES.set(true);
        let held: Vec<Filled> = (0..10).map(|power| Filled::new(16 << power, 8, power)).collect();
        (held, PAGES_TAKEN.get())
    };
    let calls: Vec<_> = (0..100).map(|_| thread::spawn(hold_one_of_each).join().unwrap()).collect();
    let pages: usize = calls.iter().map(|call| call.1).sum();
    assert!(pages < 40, "{pages} pages");
    drop(calls);
    PAGES_HELD.set(pages);
    Native::shared_heaps().trim::<Native>();
    assert_eq!(PAGES_HELD.get(), 0);
}
