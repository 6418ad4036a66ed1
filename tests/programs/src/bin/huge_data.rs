//! A 20 MB static, 200,000 constants and 70,000 relocations.

use std::hint::black_box;

use programs::{each, report, show};

include!(concat!(env!("OUT_DIR"), "/many_constants.rs"));
include!(concat!(env!("OUT_DIR"), "/many_relocations.rs"));

static BLOB: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/blob.bin"));

#[inline(never)]
fn absorb(state: u64, a: u64, b: u64, c: u64, d: u64) -> u64 {
    ((state ^ a).wrapping_mul(b | 1).rotate_left(17) ^ c).wrapping_add(d)
}

fn main() {
    let blob = black_box(BLOB);
    show!(blob.len(), blob.last());
    report("blob", &mut |digest| blob.chunks(1021).for_each(|chunk| digest.add(&chunk[..8])));
    each("table", black_box(&TABLE), |digest, constant| digest.add(constant));
    each("constants in code", black_box(&FUNCTIONS), |digest, function| digest.add(function(1)));
    each("relocations", black_box(&NAMES), |digest, name| digest.add(name));
}
