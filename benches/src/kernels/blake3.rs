//! Hashes with blake3, which natively uses the processor's widest vectors.

use super::{Iteration, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let mut bytes = vec![0; 48 << 20];
    inputs::rng().fill(&mut bytes);
    Box::new(move || checksum_bytes(blake3::hash(&bytes).as_bytes()))
}
