//! Endless recursion in small frames, on a spawned thread.
//@ exit: 134

use programs::{Noisy, catch, overflow};

fn main() {
    let _guard = Noisy("main's");
    println!("{:?}", std::thread::spawn(|| catch(overflow::recurse_in_small_frames)).join().ok());
}
