//! Functions in `.init_array`, and sections that are read as arrays.

use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use programs::show;

static RUN: Mutex<Vec<&str>> = Mutex::new(Vec::new());
static COUNT: AtomicU32 = AtomicU32::new(0);

thread_local!(static ON_THIS_THREAD: Cell<u32> = const { Cell::new(0) });

macro_rules! constructor {
    ($section:literal) => {
        const _: () = {
            extern "C" fn run() {
                RUN.lock().unwrap().push($section);
                ON_THIS_THREAD.set(ON_THIS_THREAD.get() + 1);
            }
            #[used]
            #[unsafe(link_section = $section)]
            static ENTRY: extern "C" fn() = run;
        };
    };
}

constructor!(".init_array");
constructor!(".init_array.00200");
constructor!(".init_array.01000");
constructor!(".preinit_array");
constructor!(".init_array.00101");

extern "C" fn count() {
    COUNT.fetch_add(1, Relaxed);
}

/// More calls than fit in one method.
#[used]
#[unsafe(link_section = ".init_array")]
static MANY: [extern "C" fn(); 4000] = [count; 4000];

extern "C" fn with_a_thread(_: i32, _: *const *const u8, _: *const *const u8) -> usize {
    std::thread::spawn(|| COUNT.fetch_add(10_000, Relaxed)).join().unwrap() as usize
}

#[used]
#[unsafe(link_section = ".init_array")]
static OTHER_TYPE: extern "C" fn(i32, *const *const u8, *const *const u8) -> usize = with_a_thread;

type Row = (&'static str, AtomicU32);

#[used]
#[unsafe(link_section = "rows")]
static FIRST: Row = ("first", AtomicU32::new(1));

mod elsewhere {
    #[used]
    #[unsafe(link_section = "rows")]
    static UNNAMED: super::Row = ("unnamed", super::AtomicU32::new(0));
}

unsafe extern "Rust" {
    static __start_rows: [Row; 0];
    static __stop_rows: [Row; 0];
}

fn main() {
    show!(RUN.lock().unwrap(), COUNT, ON_THIS_THREAD.get());

    FIRST.1.store(7, Relaxed);
    let (start, stop) = std::hint::black_box((&raw const __start_rows, &raw const __stop_rows));
    let length = (stop.addr() - start.addr()) / size_of::<Row>();
    // SAFETY: the section holds only rows.
    let rows = unsafe { std::slice::from_raw_parts(start.cast::<Row>(), length) };
    let mut rows = Vec::from_iter(rows.iter().map(|(name, number)| (*name, number.load(Relaxed))));
    rows.sort();
    show!(rows);
}
