//! Heaps for calls that allocate little. With a page of its own for each size, a call that waits
//! would hold far more than it uses.
//!
//! Nobody waits for a heap, since its holder may be a virtual thread that is not running.

use core::cell::UnsafeCell;
use core::mem::MaybeUninit;
use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::heap::{self, Heap, Host};
use super::page::SizeClass;

pub struct SharedHeaps([Shared; 32]);

struct Shared {
    is_busy: AtomicU32,
    heap: UnsafeCell<MaybeUninit<Heap>>,
}

// SAFETY: only the thread that set `is_busy` uses a heap.
unsafe impl Sync for SharedHeaps {}

impl SharedHeaps {
    pub const fn new() -> Self {
        Self(
            [const {
                Shared { is_busy: AtomicU32::new(0), heap: UnsafeCell::new(MaybeUninit::zeroed()) }
            }; _],
        )
    }

    /// Gives nothing if all are busy.
    #[inline]
    pub fn allocate<H: Host>(&self, class: SizeClass) -> Option<*mut u8> {
        // SAFETY: `try_with` gives the heap to this thread.
        let allocate = |heap| unsafe { heap::allocate_from::<H>(heap, class) };
        self.all().iter().find_map(|shared| shared.try_with(allocate))
    }

    pub fn trim<H: Host>(&self) {
        for shared in self.all() {
            // SAFETY: likewise.
            shared.try_with(|heap| unsafe { heap::trim::<H>(heap) });
        }
    }

    /// Hides their number, or each loop would be written out in every JAR.
    #[inline(always)]
    fn all(&self) -> &[Shared] {
        core::hint::black_box(&self.0[..])
    }
}

impl Shared {
    #[inline(always)]
    fn try_with<T>(&self, work: impl FnOnce(*mut Heap) -> T) -> Option<T> {
        if self.is_busy.load(Relaxed) != 0 || self.is_busy.swap(1, Acquire) != 0 {
            return None;
        }
        let result = work(self.heap.get().cast());
        self.is_busy.store(0, Release);
        Some(result)
    }
}
