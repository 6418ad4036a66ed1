//! Loops with several entries: a small one, and a huge state machine.
//@ opt-levels: all

use std::hint::black_box;

use programs::{each, each_pair};

include!(concat!(env!("OUT_DIR"), "/state_machine.rs"));

/// Jump threading removes the flag, which leaves a loop that is entered at either half.
#[inline(never)]
fn two_entries(mut skip_first_half: bool, mut value: u32) -> u32 {
    let mut steps = 0u32;
    loop {
        if !skip_first_half {
            value = black_box(value / 3);
            steps = steps.wrapping_mul(5).wrapping_add(value);
        }
        skip_first_half = false;
        value = black_box(value - value / 4);
        if value < 4 {
            return steps;
        }
    }
}

fn main() {
    each_pair("two entries", &[false, true], &[0, 5, 1000, u32::MAX], |digest, skip, value| {
        digest.add(two_entries(skip, value))
    });
    let states: Vec<u32> = (0..605).collect();
    each("from each state", &states, |digest, state| {
        digest.add(state_machine(state, state.into(), 20))
    });
    each("long runs", &[0, 299], |digest, state| digest.add(state_machine(state, 7, 500_000)));
}
