//! Decompresses a log with miniz_oxide.

use super::{Iteration, checksum, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let packed = miniz_oxide::deflate::compress_to_vec(inputs::log(10_000).as_bytes(), 6);
    let inflate = move || {
        miniz_oxide::inflate::decompress_to_vec(&packed).expect("the input is deflate's own output")
    };
    Box::new(move || checksum((0..6).map(|_| checksum_bytes(&inflate()))))
}
