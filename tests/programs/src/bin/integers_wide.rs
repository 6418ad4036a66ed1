//! 128-bit integers on random operands of every length, and as they pass through calls and loops.

use std::hint::black_box;

use programs::{Rng, each_pair, show};

#[inline(never)]
fn interleaved(a: u8, b: u128, c: f64, d: i128, e: u32, f: u128) -> (i128, u128) {
    (d.wrapping_mul(a.into()) ^ c as i128, b.wrapping_add(f).rotate_left(e))
}

#[inline(never)]
fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn power_modulo(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let multiply = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64;
    let mut result = 1;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result = multiply(result, base);
        }
        (base, exponent) = (multiply(base, base), exponent >> 1);
    }
    result
}

fn fibonacci(count: u32) -> u128 {
    (0..count).fold((0u128, 1u128), |(a, b), _| (b, a.wrapping_add(b))).0
}

fn main() {
    let mut rng = Rng::new(1);
    let unsigned: Vec<u128> = (0..128).map(|shift| (rng.wide() | 1 << 127) >> shift).collect();
    let signed: Vec<i128> = (0..127).map(|shift| rng.wide() as i128 >> shift | 1).collect();
    let words: Vec<u64> = unsigned.iter().map(|&value| value as u64).collect();

    each_pair("u128 division", &unsigned, &unsigned, |digest, a, b| digest.add((a / b, a % b)));
    each_pair("i128 division", &signed, &signed, |digest, a, b| digest.add((a / b, a % b)));
    each_pair("u128 product", &unsigned, &unsigned, |digest, a, b| {
        digest.add(a.overflowing_mul(b))
    });
    each_pair("i128 product", &signed, &signed, |digest, a, b| digest.add(a.overflowing_mul(b)));
    each_pair("u64 widening", &words, &words, |digest, a, b| {
        digest.add(u128::from(a) * u128::from(b))
    });
    each_pair("i64 high half", &words, &words, |digest, a, b| {
        digest.add(((i128::from(a as i64) * i128::from(b as i64)) >> 64) as i64)
    });
    each_pair("mixed signs", &words, &words, |digest, a, b| {
        digest.add(i128::from(a as i64) * i128::from(b))
    });
    each_pair("arguments", &unsigned, &signed, |digest, a, b| {
        digest.add(interleaved(a as u8, a, b as f64, b, b as u32, !a))
    });
    show!(gcd(black_box(fibonacci(180)), fibonacci(black_box(120))));
    show!(power_modulo(black_box(3), u64::MAX - 1, black_box(u64::MAX - 58)));
    show!((black_box(i128::MAX - 3)..=i128::MAX).rev().collect::<Vec<_>>());
}
