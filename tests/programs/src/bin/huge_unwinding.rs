//! A huge function full of drops, which panics at each point in turn.

use std::cell::Cell;

use programs::{catch, each, silence_panics};

include!(concat!(env!("OUT_DIR"), "/many_drops.rs"));

/// Folds its value into a log, so that a drop that is missed, repeated or out of order shows.
struct Guard<'a>(&'a Cell<u64>, u64);

impl Drop for Guard<'_> {
    fn drop(&mut self) {
        self.0.set(self.0.get().rotate_left(7).wrapping_add(self.1));
    }
}

#[inline(never)]
fn advance(value: u64, step: u32, failing_step: u32) -> u64 {
    assert!(step != failing_step, "at step {step}");
    value.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23) ^ u64::from(step)
}

fn main() {
    silence_panics();
    for first in (0..=400).step_by(50) {
        each(
            &format!("failing from step {first}"),
            &(first..first + 50).collect::<Vec<u32>>(),
            |digest, step| {
                let log = Cell::new(0);
                digest.add((catch(|| many_drops(&log, step.into(), step)), log.get()));
            },
        );
    }
}
