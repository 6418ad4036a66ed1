//! Counts words and numbers in `HashMap`s with the default hasher.

use std::collections::HashMap;

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let words: Vec<String> = (0..200_000).map(|_| inputs::word(rng)).collect();
    let numbers = inputs::numbers(200_000);
    Box::new(move || {
        let mut counts = HashMap::<&str, u64>::new();
        words.iter().for_each(|word| *counts.entry(word).or_default() += 1);
        let mut latest = HashMap::new();
        let replaced =
            checksum(numbers.iter().filter_map(|&number| latest.insert(number % 50_000, number)));
        replaced ^ checksum(words.iter().map(|word| counts[word.as_str()]))
    })
}
