//! Endless recursion in large frames, on the main thread.
//@ exit: 134

use programs::{Noisy, catch, overflow};

fn main() {
    let _guard = Noisy("main's");
    println!("{:?}", catch(overflow::recurse_in_large_frames));
}
