//! Multiplies, divides, exponentiates and prints with num-bigint.

use num_bigint::BigUint;

use super::{Iteration, checksum, checksum_bytes};
use crate::inputs;

pub fn prepare() -> Iteration {
    let mut rng = inputs::rng();
    let mut number = |bits: usize| BigUint::new((0..bits / 32).map(|_| rng.u32(..) | 1).collect());
    let (large, divisor, base, exponent, modulus) =
        (number(150_000), number(60_000), number(2048), number(2048), number(2048));
    Box::new(move || {
        let quotient = &large * &large / &divisor;
        let power = base.modpow(&exponent, &modulus);
        checksum(power.iter_u64_digits()) ^ checksum_bytes(quotient.to_string().as_bytes())
    })
}
