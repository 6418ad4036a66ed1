//! Small blocks. Each class allocates from its current page; a page that runs dry is set aside as
//! full, becomes available after enough frees, and goes back to the host when it is empty.
//!
//! A stack overflow may stop this code anywhere. That abandons the running heap, and harms no
//! other: there is no lock, and the only write to another heap is one compare-and-swap.
//!
//! HotSpot only inlines small methods, so the fast paths touch memory as rarely as they can.

use core::ptr;
use core::sync::atomic::AtomicPtr;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::page::{Block, CLASS_COUNT, Page, SizeClass};
use super::shared::SharedHeaps;

/// The room that the host gives a [`Heap`].
pub const HEAP_SIZE: usize = 1016;

/// Empty pages that a heap keeps, so that use which swings around a page boundary stays local.
pub const SPARE_PAGES: usize = 8;

/// Where the allocator's state and memory come from. Null means that memory has run out.
///
/// # Safety
/// Each function must do as it says, on any thread.
pub unsafe trait Host {
    /// [`HEAP_SIZE`] bytes that are zero at first, outlast their pages, and no other thread is using.
    fn heap() -> *mut Heap;

    fn shared_heaps() -> &'static SharedHeaps;

    /// Whether a block that needs a new page should come from a shared heap instead.
    fn should_share() -> bool;

    /// A page, aligned to its size.
    fn take_page() -> *mut u8;

    /// # Safety
    /// `page` came from `take_page`, and is no longer used.
    unsafe fn give_page(page: *mut u8);

    /// A large block, aligned to 16.
    fn allocate(size: usize, zeroed: bool) -> *mut u8;

    /// # Safety
    /// `block` is a live large block of this size.
    unsafe fn free(block: *mut u8, size: usize);

    /// # Safety
    /// `block` is a live large block of `old_size` bytes.
    unsafe fn reallocate(block: *mut u8, old_size: usize, new_size: usize) -> *mut u8;
}

#[repr(C)]
pub struct Heap {
    current: [*mut Page; CLASS_COUNT],
    /// Doubly linked lists of the other pages that have free blocks.
    available: [*mut Page; CLASS_COUNT],
    spare: *mut Page,
    spare_count: usize,
    /// How many it has from the host.
    pages: usize,
    /// Keeps other threads' writes off the cache lines above.
    padding: [u8; 128],
    /// This heap's blocks that other heaps have freed.
    remote: AtomicPtr<Block>,
}

const _: () = assert!(size_of::<Heap>() <= HEAP_SIZE);

/// Unchecked indexing, since a bounds check would bring a panic with it.
#[inline(always)]
fn slot(pages: *mut [*mut Page; CLASS_COUNT], class: SizeClass) -> *mut *mut Page {
    pages.cast::<*mut Page>().wrapping_add(class.index())
}

#[inline]
pub fn allocate<H: Host>(class: SizeClass) -> *mut u8 {
    let heap = H::heap();
    // SAFETY: this thread has the heap, and so its pages, to itself.
    unsafe {
        let page = *slot(&raw mut (*heap).current, class);
        if page.is_null() || (*page).free.is_null() {
            return allocate_or_share::<H>(heap, class);
        }
        pop(page)
    }
}

#[cold]
#[inline(never)]
unsafe fn allocate_or_share<H: Host>(heap: *mut Heap, class: SizeClass) -> *mut u8 {
    // SAFETY: the caller has the heap to itself.
    unsafe {
        if (*slot(&raw mut (*heap).current, class)).is_null()
            && H::should_share()
            && let Some(block) = H::shared_heaps().allocate::<H>(class)
        {
            return block;
        }
        allocate_from::<H>(heap, class)
    }
}

/// # Safety
/// `block` came from [`allocate`] on any heap, and is live.
#[inline]
pub unsafe fn free<H: Host>(block: *mut u8) {
    let block = block.cast::<Block>();
    // SAFETY: a page keeps its header and its owner while one of its blocks is live.
    unsafe {
        let owner = (*Page::containing(block)).owner;
        if owner == H::heap() { free_own::<H>(block) } else { free_remote(owner, block) }
    }
}

#[inline(always)]
unsafe fn pop(page: *mut Page) -> *mut u8 {
    // SAFETY: the caller owns the page, and saw a free block.
    unsafe {
        let block = (*page).free;
        (*page).free = (*block).next;
        (*page).countdown += 1;
        block.cast()
    }
}

#[inline(always)]
unsafe fn free_own<H: Host>(block: *mut Block) {
    let page = Page::containing(block);
    // SAFETY: the caller owns the page, and gives up the block.
    unsafe {
        (*block).next = (*page).free;
        (*page).free = block;
        (*page).countdown -= 1;
        if (*page).countdown == 0 {
            reconsider::<H>(page);
        }
    }
}

#[cold]
#[inline(never)]
unsafe fn free_remote(owner: *mut Heap, block: *mut Block) {
    // SAFETY: a heap outlasts its live blocks, and the block is the caller's until the swap succeeds.
    unsafe {
        let remote = &(*owner).remote;
        loop {
            let head = remote.load(Relaxed);
            (*block).next = head;
            if remote.compare_exchange(head, block, Release, Relaxed).is_ok() {
                return;
            }
        }
    }
}

/// # Safety
/// The caller has the heap to itself.
#[cold]
#[inline(never)]
pub unsafe fn allocate_from<H: Host>(heap: *mut Heap, class: SizeClass) -> *mut u8 {
    // SAFETY: the caller has the heap to itself.
    unsafe {
        if !(*heap).remote.load(Relaxed).is_null() {
            drain_remote::<H>(heap);
        }
        let current = slot(&raw mut (*heap).current, class);
        let old = *current;
        if !old.is_null() {
            if Page::has_free_block(old) {
                return pop(old);
            }
            (*old).is_full = true;
            (*old).countdown = Page::reuse_threshold((*old).capacity);
        }
        *current = ptr::null_mut();
        let mut page = page_with_room::<H>(heap, class);
        while page.is_null() && reclaim::<H>(heap) {
            page = page_with_room::<H>(heap, class);
        }
        *current = page;
        if page.is_null() {
            return page.cast();
        }
        (*page).countdown += 1;
        pop(page)
    }
}

/// Takes back what other heaps have freed, and tells whether there was any. It follows a refusal
/// by the host, which may have had another thread drop objects in the hope of making room.
///
/// # Safety
/// The caller has the heap to itself.
#[cold]
#[inline(never)]
pub unsafe fn reclaim<H: Host>(heap: *mut Heap) -> bool {
    // SAFETY: this thread has the heap to itself.
    unsafe {
        let has_any = !(*heap).remote.load(Relaxed).is_null();
        drain_remote::<H>(heap);
        has_any
    }
}

/// Gives the host every page that holds no live block, which an idle heap would else keep for good,
/// and counts the rest.
///
/// # Safety
/// The caller has the heap to itself.
#[cold]
#[inline(never)]
pub unsafe fn trim<H: Host>(heap: *mut Heap) -> usize {
    // SAFETY: this thread has the heap to itself, and each page leaves it before the host gets it.
    unsafe {
        drain_remote::<H>(heap);
        for index in 0..CLASS_COUNT {
            let current = (&raw mut (*heap).current).cast::<*mut Page>().add(index);
            if !(*current).is_null() && (**current).countdown == 1 {
                give_back::<H>(current.replace(ptr::null_mut()));
            }
        }
        while !(*heap).spare.is_null() {
            let page = (*heap).spare;
            (*heap).spare = (*page).next;
            (*heap).spare_count -= 1;
            give_back::<H>(page);
        }
        (*heap).pages
    }
}

#[inline]
unsafe fn give_back<H: Host>(page: *mut Page) {
    // SAFETY: the caller has the page's heap to itself, and the page is empty and on no list.
    unsafe {
        (*(*page).owner).pages -= 1;
        H::give_page(page.cast());
    }
}

#[inline(never)]
unsafe fn drain_remote<H: Host>(heap: *mut Heap) {
    // SAFETY: the swap takes the whole list, whose blocks all lie in this heap's pages.
    unsafe {
        let mut block = (*heap).remote.swap(ptr::null_mut(), Acquire);
        while !block.is_null() {
            let next = (*block).next;
            free_own::<H>(block);
            block = next;
        }
    }
}

/// A page that is on no list and has a free block, or null.
#[inline(never)]
unsafe fn page_with_room<H: Host>(heap: *mut Heap, class: SizeClass) -> *mut Page {
    // SAFETY: the caller has the heap to itself, and a spare or new page has no live block.
    unsafe {
        let mut page = *slot(&raw mut (*heap).available, class);
        if !page.is_null() {
            unlink(page);
            return page;
        }
        page = (*heap).spare;
        if page.is_null() {
            page = H::take_page().cast();
            if page.is_null() {
                return page;
            }
            (*heap).pages += 1;
        } else {
            (*heap).spare = (*page).next;
            (*heap).spare_count -= 1;
        }
        page.write(Page::new(heap, class));
        Page::has_free_block(page);
        page
    }
}

/// Moves a page whose countdown ran out: a full one becomes available, an available one is empty.
#[cold]
#[inline(never)]
unsafe fn reconsider<H: Host>(page: *mut Page) {
    // SAFETY: the caller has the page's heap to itself.
    unsafe {
        if (*page).is_full {
            (*page).is_full = false;
            (*page).countdown = (*page).capacity - Page::reuse_threshold((*page).capacity);
            link(page);
            return;
        }
        unlink(page);
        let heap = (*page).owner;
        if (*heap).spare_count < SPARE_PAGES {
            (*page).next = (*heap).spare;
            (*heap).spare = page;
            (*heap).spare_count += 1;
        } else {
            give_back::<H>(page);
        }
    }
}

#[inline]
unsafe fn link(page: *mut Page) {
    // SAFETY: the caller has the page's heap to itself, and the page is on no list.
    unsafe {
        let head = slot(&raw mut (*(*page).owner).available, (*page).class);
        let next = head.replace(page);
        (*page).previous = ptr::null_mut();
        (*page).next = next;
        if !next.is_null() {
            (*next).previous = page;
        }
    }
}

#[inline]
unsafe fn unlink(page: *mut Page) {
    // SAFETY: the caller has the page's heap to itself, and the page is available.
    unsafe {
        let (previous, next) = ((*page).previous, (*page).next);
        if previous.is_null() {
            *slot(&raw mut (*(*page).owner).available, (*page).class) = next;
        } else {
            (*previous).next = next;
        }
        if !next.is_null() {
            (*next).previous = previous;
        }
    }
}
