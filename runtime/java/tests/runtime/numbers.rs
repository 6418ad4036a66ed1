//! Operands and native Rust's results, in the order in which `NumbersTest` reads them.

use fastrand::Rng;

pub fn cases() -> Vec<u8> {
    let mut rng = Rng::with_seed(1);
    let mut out = Vec::new();
    macro_rules! put {
        ($($value:expr),*) => { $(out.extend($value.to_be_bytes());)* };
    }
    for _ in 0..8000 {
        let (a, b) = (integer(&mut rng), integer(&mut rng).max(1));
        let high = ((i128::from(a as i64) * i128::from(b as i64)) >> 64) as i64;
        put!(a, b, high, a / b, a % b, a as f64, a as f32);

        let (x, y) = (float(&mut rng), float(&mut rng));
        // A sum that cancels shows the bits that a second rounding would lose.
        let z = if rng.u8(..4) == 0 { -x * y } else { float(&mut rng) };
        let (p, q, r) = (x as f32, y as f32, z as f32);
        put!(x, y, z, x as u64, x.trunc(), x.round(), x.mul_add(y, z), p.mul_add(q, r));
        put!(x.min(y), x.max(y), p.min(q), p.max(q));
    }
    out
}

/// Few set bits give the ties of a conversion, and their neighbours.
fn integer(rng: &mut Rng) -> u64 {
    match rng.u8(..4) {
        0 => rng.u64(..),
        1 => rng.u64(..) >> rng.u32(..64),
        2 => (1u64 << rng.u32(..64)).wrapping_sub(rng.u64(..3)),
        _ => 1 << 63 | rng.u64(..4) << [10, 39][rng.usize(..2)] | rng.u64(..2),
    }
}

fn float(rng: &mut Rng) -> f64 {
    let special = [0.0, 0.5, 0.5f64.next_down(), f64::NAN, f64::INFINITY, f64::MAX, 5e-324, 1e-45];
    let magnitude = match rng.u8(..5) {
        0 => special[rng.usize(..special.len())],
        1 => f64::from_bits(rng.u64(..f64::INFINITY.to_bits())),
        2 => integer(rng) as f64,
        3 => integer(rng) as f64 / 2.0,
        _ => rng.f64() * 100.0,
    };
    if rng.bool() { magnitude } else { -magnitude }
}
