//! Replaces random ones of many small vectors, on every core.

use std::hint::black_box;

use rayon::prelude::*;

use super::{Iteration, checksum};

fn churn(seed: u64) -> u64 {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut kept: Vec<Vec<u8>> = vec![Vec::new(); 2_000];
    for round in 0..60_000u32 {
        let (slot, length) = (rng.u32(..2_000), rng.u32(1..200));
        kept[slot as usize] = black_box(vec![round as u8; length as usize]);
    }
    checksum(kept.iter().map(|bytes| bytes.len() as u64))
}

pub fn prepare() -> Iteration {
    Box::new(|| checksum((0..32u64).into_par_iter().map(churn).collect::<Vec<u64>>()))
}
