//! The blocks of `alloca` and of arrays of run-time length. The linker calls these.

use super::c_functions;
use crate::alloc::{GlobalAlloc, Layout, System};
use crate::cell::RefCell;
use crate::mem::ManuallyDrop;
use crate::sys::pal::abort_internal;

/// It holds no memory while it is empty, and so needs no destructor.
#[thread_local]
static BLOCKS: ManuallyDrop<RefCell<Vec<(*mut u8, Layout)>>> =
    ManuallyDrop::new(RefCell::new(Vec::new()));

c_functions! {
    fn __ironjar_growFrame(count: usize, size: usize, alignment: usize) -> *mut u8 {
        let Ok(layout) = Layout::from_size_align(count.saturating_mul(size).max(1), alignment)
        else {
            abort_internal()
        };
        let block = System.alloc(layout);
        if block.is_null() {
            abort_internal();
        }
        BLOCKS.borrow_mut().push((block, layout));
        block
    }

    fn __ironjar_stackMark() -> usize {
        BLOCKS.borrow().len()
    }

    fn __ironjar_releaseTo(mark: usize) {
        let mut blocks = BLOCKS.borrow_mut();
        while blocks.len() > mark
            && let Some((block, layout)) = blocks.pop()
        {
            System.dealloc(block, layout);
        }
        if mark == 0 {
            *blocks = Vec::new();
        }
    }
}
