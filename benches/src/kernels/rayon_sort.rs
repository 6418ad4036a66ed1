//! Maps, filters and sorts on every core with rayon.

use rayon::prelude::*;

use super::{Iteration, checksum, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let numbers = inputs::numbers(400_000);
    Box::new(move || {
        let hash = |number: &u64| checksum_bytes(number.to_string().as_bytes());
        let mut hashes: Vec<u64> =
            numbers.par_iter().map(hash).filter(|hash| hash % 4 != 0).collect();
        hashes.par_sort_unstable();
        checksum(hashes)
    })
}
