//! The stack runs out in a call to the system, which needs more of it than the recursion does.
//@ exit: 134

use std::hint::black_box;
use std::io::{self, Write};
use std::thread;

fn descend(depth: u64) -> u64 {
    let written = io::stderr().write(&[]).unwrap() as u64;
    if black_box(depth) == u64::MAX { 0 } else { black_box(descend(depth + 1)) + written }
}

fn main() {
    println!("descending");
    let small = thread::Builder::new().stack_size(64 << 10);
    println!("{:?}", small.spawn(|| descend(0)).unwrap().join().is_ok());
}
