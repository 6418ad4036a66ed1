//! Who holds a lock. A call can end without releasing its locks, or overflow its stack where its
//! author knew that nothing panics. Either way the data may be half updated, so the lock is dead.

use super::futex::Futex;
use crate::cell::Cell;
use crate::ptr;
use crate::sync::atomic::AtomicU32;
use crate::sync::atomic::Ordering::Relaxed;

/// A thread's mark leaves this bit to the lock.
pub const FREE_BIT: u32 = 1;
/// These bits of a mark count its thread's overflows, and the higher ones number the thread.
const OVERFLOWS: u32 = 0b1110;
const NUMBER_SHIFT: u32 = 4;
/// The mark of no thread.
pub const NOBODY: u32 = 2;

/// A read lock cannot name its readers, so each thread lists this many of its own.
const LISTED_READS: usize = 32;

unsafe extern "C" {
    #[link_name = "jvm:runtime:DeadLocks.add"]
    safe fn add_dead(key: u64);
    #[link_name = "jvm:runtime:DeadLocks.count"]
    safe fn count_dead(key: u64) -> u32;
    #[link_name = "jvm:runtime:DeadLocks.deaths"]
    pub safe fn deaths() -> u32;
    /// As `futex_wait`, but it also returns when [`deaths`] is no longer the given number.
    #[link_name = "jvm:runtime:Futex.awaitLock"]
    pub safe fn await_lock(futex: &Futex, expected: u32, deaths: u32);
}

struct Holdings {
    /// Zero until the first lock.
    mark: Cell<u32>,
    exclusive: Cell<u32>,
    shared: Cell<usize>,
    reads: [Cell<*const Futex>; LISTED_READS],
}

#[thread_local]
static OWN: Holdings = Holdings {
    mark: Cell::new(0),
    exclusive: Cell::new(0),
    shared: Cell::new(0),
    reads: [const { Cell::new(ptr::null()) }; LISTED_READS],
};

#[inline]
pub fn own_mark() -> u32 {
    match OWN.mark.get() {
        0 => new_mark(),
        mark => mark,
    }
}

/// Numbers repeat after 268 million threads, but never a dead one's.
#[cold]
#[inline(never)]
fn new_mark() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    loop {
        let mark = NEXT.fetch_add(1 << NUMBER_SHIFT, Relaxed);
        if mark != 0 && !is_dead(mark) {
            OWN.mark.set(mark);
            return mark;
        }
    }
}

pub fn is_dead(mark: u32) -> bool {
    mark >> NUMBER_SHIFT == 0 || count_dead(key_of(mark)) > 0
}

/// Odd, so that it is no lock's address.
fn key_of(mark: u32) -> u64 {
    u64::from(mark >> NUMBER_SHIFT) << 1 | 1
}

/// Whether this thread took the lock, and is now unwinding from a later stack overflow.
pub fn was_interrupted(mark: u32) -> bool {
    let change = (mark ^ own_mark()) & !FREE_BIT;
    change != 0 && change & !OVERFLOWS == 0 && crate::thread::panicking()
}

/// How many read locks on it will never be released.
pub fn dead_readers(lock: &Futex) -> u32 {
    count_dead(ptr::from_ref(lock).addr() as u64)
}

#[inline]
pub fn note_lock() {
    OWN.exclusive.update(|count| count.wrapping_add(1));
}

#[inline]
pub fn note_unlock() {
    OWN.exclusive.update(|count| count.wrapping_sub(1));
}

#[inline]
pub fn note_read(lock: &Futex) {
    let count = OWN.shared.get();
    if let Some(place) = OWN.reads.get(count) {
        place.set(lock);
    }
    OWN.shared.set(count.wrapping_add(1));
}

#[inline]
pub fn note_read_end(lock: &Futex) {
    let last = OWN.shared.get().saturating_sub(1);
    OWN.shared.set(last);
    if OWN.reads.get(last).is_none_or(|place| !ptr::eq(place.get(), lock)) {
        unlist_earlier(lock, last);
    }
}

#[cold]
#[inline(never)]
fn unlist_earlier(lock: &Futex, last: usize) {
    let moved = OWN.reads.get(last).map_or(ptr::null(), Cell::get);
    if let Some(place) = OWN.reads.iter().take(last).find(|place| ptr::eq(place.get(), lock)) {
        place.set(moved);
    }
}

#[cold]
#[inline(never)]
#[track_caller]
pub fn refuse() -> ! {
    panic!(
        "this lock was held by a call that overflowed its stack or was abandoned, \
         so its data may be half updated"
    )
}

/// The runtime runs no `Drop` of other objects on a thread for which this holds.
#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_holdsLocks() -> i32 {
    (OWN.exclusive.get() != 0 || OWN.shared.get() != 0).into()
}

/// Precedes the unwinding from a stack overflow.
#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_noteOverflow() {
    let mark = own_mark();
    OWN.mark.set(mark & !OVERFLOWS | mark.wrapping_add(2) & OVERFLOWS);
}

/// Follows an abandoned call, whose thread-locals are never used again.
#[unsafe(no_mangle)]
pub extern "C" fn __ironjar_abandonLocks() {
    if OWN.exclusive.take() != 0 {
        add_dead(key_of(OWN.mark.get()));
    }
    for place in OWN.reads.iter().take(OWN.shared.take()) {
        add_dead(place.get().addr() as u64);
    }
}
