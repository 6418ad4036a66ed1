//! num-bigint, at sizes that reach each of its multiplication algorithms.

use std::hint::black_box;

use num_bigint::{BigInt, BigUint};
use programs::{Rng, each_pair, show};

fn main() {
    let mut rng = Rng::new(23);
    let numbers = [1, 8, 9, 16, 100, 300, 2500]
        .map(|length| BigInt::from_signed_bytes_le(&rng.bytes(length)) | BigInt::from(1));
    let numbers = numbers.each_ref();
    each_pair("sums", &numbers, &numbers, |digest, a, b| digest.add((a + b, a - b, a.cmp(b))));
    each_pair("products", &numbers, &numbers, |digest, a, b| digest.add(a * b));
    each_pair("quotients", &numbers, &numbers, |digest, a, b| digest.add((a / b, a % b)));
    each_pair("bits", &numbers, &numbers, |digest, a, b| {
        digest.add((a & b, a ^ b, a << 77, b >> 13, a.bits()))
    });
    each_pair("text", &numbers, &[2, 10, 36], |digest, a, radix| {
        let text = a.to_str_radix(radix);
        digest.add((BigInt::parse_bytes(text.as_bytes(), radix), text));
    });
    let factorial: BigUint = (1..=black_box(200u32)).map(BigUint::from).product();
    let prime = (BigUint::from(1u8) << black_box(521)) - 1u8;
    show!(
        factorial,
        factorial.sqrt(),
        factorial.nth_root(7),
        factorial.modpow(&(&prime - 2u8), &prime),
        factorial.modinv(&prime)
    );
}
