//! Statics that point to each other, into each other and to functions.

use std::fmt::Debug;
use std::hint::black_box;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};

use programs::show;

struct Node {
    name: &'static str,
    next: &'static Node,
    weigh: fn(usize) -> usize,
}

static PING: Node = Node { name: "ping", next: &PONG, weigh: |length| length * 2 };
static PONG: Node = Node { name: "pong!", next: &PING, weigh: usize::next_power_of_two };
static NUMBERS: [u32; 6] = [1, 2, 3, 5, 8, u32::MAX];
static INTERIOR: [&[u32]; 3] =
    [NUMBERS.split_at(2).1, NUMBERS.split_at(6).1, std::slice::from_ref(&NUMBERS[4])];
static OBJECTS: [&(dyn Debug + Sync); 5] =
    [&1u8, &"text", &Some(&NUMBERS), &(), &(-0.0f64, f32::MIN_POSITIVE, i128::MIN)];
static CURSOR: AtomicPtr<u32> = AtomicPtr::new(NUMBERS.as_ptr().wrapping_add(3).cast_mut());
static BEFORE_THE_START: AtomicPtr<u32> =
    AtomicPtr::new(NUMBERS.as_ptr().wrapping_sub(100).cast_mut());
static NOT_AN_ADDRESS: AtomicPtr<u8> = AtomicPtr::new(std::ptr::without_provenance_mut(0x1234));
static mut ZEROS: [u64; 50_000] = [0; 50_000];
static mut WORDS: [&str; 2] = ["old", "kept"];
static LOG: Mutex<Vec<&str>> = Mutex::new(Vec::new());
static SQUARES: LazyLock<Vec<u32>> =
    LazyLock::new(|| NUMBERS.iter().map(|number| number.wrapping_mul(*number)).collect());
static ONCE: OnceLock<String> = OnceLock::new();
static TWINS: (u8, u8) = (1, 1);
static EMPTY: [u64; 0] = [];

/// LLVM turns this into a table of pointers.
#[inline(never)]
fn numeral(digit: u8) -> &'static str {
    match digit {
        0 => "zero",
        1 => "one",
        2 => "two",
        3 => "three",
        5 => "five",
        _ => "many",
    }
}

fn main() {
    for node in std::iter::successors(Some(black_box(&PING)), |node| Some(node.next)).take(3) {
        println!("{} {}", node.name, (node.weigh)(node.name.len()));
        LOG.lock().unwrap().push(node.name);
    }
    show!(
        black_box(&INTERIOR),
        black_box(&OBJECTS),
        LOG.lock().unwrap(),
        *SQUARES,
        black_box(&EMPTY)
    );
    show!(ONCE.get(), ONCE.get_or_init(|| "set".into()), ONCE.set("again".into()));
    show!(
        std::ptr::eq(black_box(&TWINS.0), &TWINS.1),
        std::ptr::eq(black_box(PING.next).next, &PING)
    );
    show!(
        NOT_AN_ADDRESS.load(Ordering::SeqCst),
        (0..black_box(7)).map(numeral).collect::<Vec<_>>()
    );
    // SAFETY: both pointers end up inside `NUMBERS`, and only this thread uses the mutable statics.
    unsafe {
        show!(
            *CURSOR.load(Ordering::SeqCst),
            *BEFORE_THE_START.load(Ordering::SeqCst).wrapping_add(black_box(101))
        );
        let (zeros, words) = (&mut *black_box(&raw mut ZEROS), &mut *black_box(&raw mut WORDS));
        zeros[49_999] += 5;
        words[0] = "new";
        show!(black_box(zeros).iter().sum::<u64>(), black_box(words));
    }
}
