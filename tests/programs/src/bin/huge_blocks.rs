//! A basic block and a loop body, each of thousands of instructions.

use programs::{report, show};

include!(concat!(env!("OUT_DIR"), "/straight_line.rs"));
include!(concat!(env!("OUT_DIR"), "/live_values.rs"));

fn main() {
    let mut memory = [0; 16];
    for seed in std::hint::black_box([0, 1, u64::MAX]) {
        show!(straight_line(seed, &mut memory), memory);
        for turns in std::hint::black_box([0, 1, 300]) {
            report(&format!("live_values({seed}, {turns})"), &mut |digest| {
                digest.add(live_values(seed, turns))
            });
        }
    }
}
