//! Every atomic operation on every width, alone and under contention.

use std::hint::black_box;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::*;
use std::thread;

use programs::{each_pair, integer_edges, show};

const THREADS: usize = 4;
const TURNS: usize = 5001;

/// Operates on each of four neighbours, since a narrow atomic may be built on a wider one.
macro_rules! operation {
    ($atomic:ident, $values:ident, $name:expr, |$cell:ident, $a:ident, $b:ident| $result:expr) => {
        each_pair(
            concat!(stringify!($atomic), "::", $name),
            &$values,
            &$values,
            |digest, $a, $b| {
                let cells = [!$a, $a, $a, $b].map($atomic::new);
                for $cell in black_box(&cells) {
                    digest.add($result);
                }
                digest.add(cells.map($atomic::into_inner));
            },
        )
    };
}

macro_rules! operations {
    ($atomic:ident, $values:ident: $($method:ident $ordering:ident),+) => {
        $(operation!($atomic, $values, stringify!($method), |cell, a, b| cell.$method(b, $ordering));)+
        operation!($atomic, $values, "compare_exchange", |cell, a, b| cell.compare_exchange(a, b, AcqRel, Acquire));
        operation!($atomic, $values, "fetch_update", |cell, a, b| cell.fetch_update(SeqCst, Relaxed, |old| (old != b).then_some(!old)));
        operation!($atomic, $values, "load and store", |cell, a, b| {
            let before = cell.load(Relaxed);
            cell.store(b, Release);
            let between = cell.load(Acquire);
            cell.store(!between, SeqCst);
            (before, between, cell.load(SeqCst))
        });
    };
}

macro_rules! widths {
    ($($atomic:ident $type:ident),+) => {$({
        let values: Vec<$type> = integer_edges($type::BITS).into_iter().map(|bits| bits as $type).collect();
        operations!($atomic, values: swap AcqRel, fetch_add Relaxed, fetch_sub Release, fetch_and Acquire, fetch_or SeqCst,
            fetch_xor Relaxed, fetch_nand SeqCst, fetch_min AcqRel, fetch_max Relaxed);
        let cells = [0; 4].map($atomic::new);
        contend(&|| {
            cells[0].fetch_add(3, Relaxed);
            cells[1].fetch_sub(1, SeqCst);
            cells[2].fetch_xor(0x55, AcqRel);
            cells[3].fetch_update(Release, Relaxed, |old| Some(old.wrapping_mul(5).wrapping_add(1))).unwrap();
        });
        show!(cells);
    })+};
}

fn contend(work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 0..THREADS {
            scope.spawn(|| (0..TURNS).for_each(|_| work()));
        }
    });
}

/// A compiler that hoists the load out of the loop never ends.
fn spin_until_published() -> u64 {
    let (data, ready) = (AtomicU64::new(0), AtomicBool::new(false));
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(std::time::Duration::from_millis(200));
            data.store(42, Relaxed);
            fence(Release);
            ready.store(true, Relaxed);
        });
        let mut turns = 0u64;
        while !ready.load(Relaxed) {
            turns = turns.wrapping_add(1);
        }
        fence(Acquire);
        black_box(turns);
        data.load(Relaxed)
    })
}

/// Sequential consistency forbids a round in which neither thread sees the other's store.
fn rounds_with_both_stores_missed() -> usize {
    let flags: Vec<[AtomicBool; 2]> = (0..200_000).map(|_| Default::default()).collect();
    let side = |own: usize| -> Vec<bool> {
        flags
            .iter()
            .map(|pair| {
                pair[own].store(true, SeqCst);
                pair[1 - own].load(SeqCst)
            })
            .collect()
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| side(1));
        side(0).into_iter().zip(other.join().unwrap()).filter(|&(a, b)| !a && !b).count()
    })
}

fn main() {
    widths!(AtomicI8 i8, AtomicU8 u8, AtomicI16 i16, AtomicU16 u16, AtomicI32 i32, AtomicU32 u32, AtomicI64 i64, AtomicU64 u64, AtomicUsize usize);
    let booleans = [false, true];
    operations!(AtomicBool, booleans: swap SeqCst, fetch_and Relaxed, fetch_or AcqRel, fetch_xor Release, fetch_nand SeqCst);

    let mut slots = [10u32, 20, 30];
    let base = slots.as_mut_ptr();
    let pointer = black_box(AtomicPtr::new(base));
    show!(
        pointer.swap(base.wrapping_add(1), AcqRel) == base,
        pointer.compare_exchange(base, base, SeqCst, SeqCst).is_err()
    );
    pointer.fetch_ptr_add(1, Relaxed);
    compiler_fence(SeqCst);
    fence(SeqCst);
    // SAFETY: it points to the last slot.
    show!(unsafe { *pointer.load(Acquire) });
    show!(spin_until_published(), rounds_with_both_stores_missed());
}
