//! Multiplies two `f64` matrices, in a loop that native code vectorises.

use super::{Iteration, checksum};
use crate::inputs;

pub fn prepare() -> Iteration {
    let (size, mut rng) = (std::hint::black_box(400), inputs::rng());
    let mut matrix =
        || -> Vec<f64> { (0..size * size).map(|_| f64::from(rng.i16(..)) / 1000.0).collect() };
    let (left, right) = (matrix(), matrix());
    Box::new(move || {
        let mut product = vec![0.0; size * size];
        for (product_row, left_row) in product.chunks_mut(size).zip(left.chunks(size)) {
            for (factor, right_row) in left_row.iter().zip(right.chunks(size)) {
                for (sum, term) in product_row.iter_mut().zip(right_row) {
                    *sum += factor * term;
                }
            }
        }
        checksum(product.into_iter().map(f64::to_bits))
    })
}
