//! Compresses a log with miniz_oxide.

use super::{Iteration, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let log = inputs::log(5000);
    Box::new(move || checksum_bytes(&miniz_oxide::deflate::compress_to_vec(log.as_bytes(), 6)))
}
