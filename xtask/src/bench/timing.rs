//! Warming work up, then timing it in turns with its baseline.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::worker::Worker;

/// The time has settled once this long, and this many iterations, bring no gain. A JIT compiler
/// can be busy for a second.
const QUIET_TIME: Duration = Duration::from_millis(1500);
const QUIET_ITERATIONS: u32 = 5;
/// A time under this share of the best so far is a gain.
const GAIN: f64 = 0.98;
const WARM_UP_LIMIT: Duration = Duration::from_secs(15);
const TURNS: usize = 11;
/// A slow side stops after three turns, once they have taken this long.
const TURNS_LIMIT: Duration = Duration::from_secs(4);

/// Times are in seconds.
#[derive(Clone, Copy)]
pub struct Timing {
    pub baseline: f64,
    pub own: f64,
    pub ratio: f64,
    pub first: f64,
    pub is_settled: bool,
}

/// A shared machine's speed drifts, so each ratio is taken between neighbouring iterations.
pub fn measure(baseline: &mut Worker, own: &mut Worker, warms_both: bool) -> Result<Timing> {
    let expected = baseline.iterate()?.checksum;
    let time = |worker: &mut Worker| {
        let iteration = worker.iterate()?;
        let checksum = iteration.checksum;
        ensure!(checksum == expected, "the checksum is {checksum}, and the baseline's {expected}");
        Ok(iteration.seconds)
    };
    let first = time(own)?;
    let mut is_settled = warm_up(|| time(own))?;
    if warms_both {
        is_settled &= warm_up(|| time(baseline))?;
    }

    let start = Instant::now();
    let turns = (0..TURNS)
        .take_while(|&turn| turn < 3 || start.elapsed() < TURNS_LIMIT)
        .map(|_| Ok((time(baseline)?, time(own)?)));
    let turns: Vec<(f64, f64)> = turns.collect::<Result<_>>()?;
    Ok(Timing {
        baseline: median(turns.iter().map(|turn| turn.0)),
        own: median(turns.iter().map(|turn| turn.1)),
        ratio: median(turns.iter().map(|(baseline, own)| own / baseline)),
        first,
        is_settled,
    })
}

/// Gives whether the time settled.
fn warm_up(mut time: impl FnMut() -> Result<f64>) -> Result<bool> {
    let start = Instant::now();
    let (mut best, mut last_gain, mut iterations_since_gain) = (f64::INFINITY, start, 0);
    while start.elapsed() < WARM_UP_LIMIT {
        let seconds = time()?;
        iterations_since_gain += 1;
        if seconds < best * GAIN {
            (last_gain, iterations_since_gain) = (Instant::now(), 0);
        }
        best = best.min(seconds);
        if last_gain.elapsed() >= QUIET_TIME && iterations_since_gain >= QUIET_ITERATIONS {
            return Ok(true);
        }
    }
    Ok(false)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}
