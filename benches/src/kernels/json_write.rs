//! Writes serde_json's `Value` as indented text.

use super::{Iteration, checksum, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let records = inputs::records(5000);
    let write = move || serde_json::to_vec_pretty(&records).expect("a Value is always valid JSON");
    Box::new(move || checksum((0..8).map(|_| checksum_bytes(&write()))))
}
