//! Writes integers, floats and padded text with `core::fmt`.

use std::fmt::Write;

use super::{Iteration, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let rng = &mut inputs::rng();
    let rows: Vec<_> = (0..40_000)
        .map(|_| (inputs::word(rng), rng.i64(..), f64::from(rng.i32(..)) / 977.0))
        .collect();
    Box::new(move || {
        let mut table = String::new();
        for (name, count, share) in &rows {
            writeln!(table, "{name:<12} {count:>20} {count:#x} {share} {share:.2} {name:?}")
                .expect("a String takes any text");
        }
        checksum_bytes(table.as_bytes())
    })
}
