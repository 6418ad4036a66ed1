//! The two ways to run out of stack. Neither may run a `Drop`.

use std::hint::black_box;

use crate::Noisy;

/// No local has its address taken, so only the JVM's own stack grows.
pub fn recurse_in_small_frames() -> u64 {
    #[inline(never)]
    fn descend(depth: u64, bottom: u64) -> u64 {
        if depth == bottom {
            1
        } else {
            descend(depth + 1, bottom).rotate_left(depth as u32) ^ depth
        }
    }
    let _guard = Noisy("above the recursion");
    println!("descending");
    descend(0, black_box(u64::MAX))
}

/// The shadow stack fills long before the JVM's.
pub fn recurse_in_large_frames() -> u64 {
    #[inline(never)]
    fn descend(outer: &[u8]) -> u64 {
        let _guard = Noisy("in the recursion");
        let frame = [outer[0]; 100_000];
        if frame[0] == 0 { 0 } else { descend(black_box(&frame)) + 1 }
    }
    println!("descending");
    descend(black_box(&[1]))
}
