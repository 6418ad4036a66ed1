//! Sorts random integers, which std does without branches.

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let numbers = inputs::numbers(1_000_000);
    Box::new(move || {
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        checksum(sorted)
    })
}
