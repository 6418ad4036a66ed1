//! Sorts records by a string key, stably.

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let words: Vec<String> = (0..200_000).map(|_| inputs::word(rng)).collect();
    Box::new(move || {
        let mut records: Vec<(&str, u64)> = words.iter().map(String::as_str).zip(0..).collect();
        records.sort_by_key(|&(word, _)| word);
        checksum(records.into_iter().map(|(_, position)| position))
    })
}
