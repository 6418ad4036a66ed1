//! Hashes with sha2's portable code.

use sha2::{Digest, Sha256};

use super::{Iteration, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let mut bytes = vec![0; 6 << 20];
    inputs::rng().fill(&mut bytes);
    Box::new(move || checksum_bytes(&Sha256::digest(&bytes)))
}
