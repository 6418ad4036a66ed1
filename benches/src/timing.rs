//! Repeating a kernel until its time settles.

use std::time::{Duration, Instant};

use crate::kernels::Iteration;

/// The time has settled once this long, and this many iterations, bring no gain. A JIT compiler can be busy for a second.
const QUIET_TIME: Duration = Duration::from_millis(1500);
const QUIET_ITERATIONS: u32 = 5;
/// A time under this share of the best so far is a gain.
const GAIN: f64 = 0.98;
const TIME_LIMIT: Duration = Duration::from_secs(8);

pub struct Timing {
    pub checksum: u64,
    pub first: Duration,
    /// Noise only ever adds time, so the best is the steadiest figure.
    pub best: Duration,
    pub settled: bool,
}

pub fn measure(iteration: Iteration) -> Timing {
    let timed = || {
        let start = Instant::now();
        (std::hint::black_box(&iteration)(), start.elapsed())
    };
    let start = Instant::now();
    let (checksum, first) = timed();
    let mut timing = Timing { checksum, first, best: first, settled: false };
    let (mut last_gain, mut iterations_since_gain) = (Instant::now(), 0);
    while !timing.settled && start.elapsed() < TIME_LIMIT {
        let (repeated, time) = timed();
        assert_eq!(repeated, checksum, "the kernel's result changed between iterations");
        iterations_since_gain += 1;
        if time < timing.best.mul_f64(GAIN) {
            (last_gain, iterations_since_gain) = (Instant::now(), 0);
        }
        timing.best = timing.best.min(time);
        timing.settled =
            last_gain.elapsed() >= QUIET_TIME && iterations_since_gain >= QUIET_ITERATIONS;
    }
    timing
}
