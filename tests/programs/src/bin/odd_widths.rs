//! Small arrays and structs, which LLVM turns into integers such as i24, i56 and i96.
//@ opt-levels: all

use std::hint::black_box;

use programs::{Digest, Rng, each, each_pair, integer_edges, report};

#[inline(never)]
fn reversed<const N: usize>(mut bytes: [u8; N]) -> [u8; N] {
    bytes.reverse();
    bytes
}

#[inline(never)]
fn chosen<T: Copy>(first: bool, a: T, b: T) -> T {
    if first { a } else { b }
}

#[inline(never)]
fn if_odd<const N: usize>(bytes: [u8; N]) -> Option<[u8; N]> {
    (bytes[N / 2] & 1 == 1).then_some(bytes)
}

#[inline(never)]
fn rotated<const N: usize>(bytes: [u8; N]) -> [u8; N] {
    std::array::from_fn(|index| bytes[(index + 1) % N].wrapping_add(index as u8))
}

#[inline(never)]
fn signed_value<const N: usize>(bytes: [u8; N]) -> i128 {
    let length = N.min(16);
    let mut wide = [0; 16];
    wide[16 - length..].copy_from_slice(&bytes[..length]);
    i128::from_le_bytes(wide) >> (128 - 8 * length)
}

fn arrays<const N: usize>() {
    let mut rng = Rng::new(N as u64);
    let mut values: Vec<[u8; N]> = (0..8).map(|_| rng.bytes(N).try_into().unwrap()).collect();
    values.extend([[0; N], [0xff; N], [0x80; N]]);
    values.extend((0..N).step_by(3).map(|set| std::array::from_fn(|index| u8::from(index == set))));
    each(&format!("[u8; {N}] by value"), &values, |digest, a| {
        digest.add((reversed(a), if_odd(a), rotated(a)))
    });
    each(&format!("[u8; {N}] sign extension"), &values, |digest, a| digest.add(signed_value(a)));
    each_pair(&format!("[u8; {N}] compared"), &values, &values, |digest, a, b| {
        digest.add((a == b, a.cmp(&b), chosen(a < b, a, b)))
    });
    // A store that is too wide would damage a neighbour.
    report(&format!("[u8; {N}] stored"), &mut |digest| {
        for index in 1..values.len() - 1 {
            values[index] = reversed(values[index + 1]);
            values.swap(index, black_box(0));
            digest.add(&values);
        }
    });
}

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord)]
struct Triple<T>(T, T, T);

#[inline(never)]
fn shuffled<T: Copy + Ord>(Triple(a, b, c): Triple<T>) -> Triple<T> {
    Triple(c, a.max(b), a)
}

fn triples<T: Copy + Ord + std::hash::Hash + std::fmt::Debug>(name: &str, narrow: fn(u128) -> T) {
    let parts: Vec<T> = integer_edges(8 * size_of::<T>() as u32).into_iter().map(narrow).collect();
    each_pair(name, &parts, &parts, |digest, a, b| {
        let triple = shuffled(Triple(a, b, a.min(b)));
        digest.add((
            triple,
            chosen(a < b, Some(triple), None),
            chosen(a == b, [a, b, a], [b, b, a]) == [a; 3],
        ));
    });
}

/// LLVM closes these loops with products on 33, 65 and more bits.
fn closed_form_sums(digest: &mut Digest, count: u32) {
    digest.add((0..count).fold(0u32, u32::wrapping_add));
    digest.add(
        (0..u64::from(count)).fold(0u64, |sum, index| sum.wrapping_add(index.wrapping_mul(index))),
    );
    digest.add(
        (0..u64::from(count)).fold(0u64, |sum, index| sum.wrapping_add(index.wrapping_pow(3))),
    );
    digest.add(
        (0..u128::from(count))
            .fold(0u128, |sum, index| sum.wrapping_add(index.wrapping_mul(index))),
    );
    digest
        .add((0..count as u8).fold(0u8, |sum, index| sum.wrapping_add(index.wrapping_mul(index))));
}

/// LLVM narrows these to a few bits.
fn narrow_fields(digest: &mut Digest, word: u64) {
    digest.add(match word & 7 {
        0 => word.count_ones(),
        1 | 6 => word.leading_zeros(),
        4 => word.trailing_zeros(),
        7 => (word >> 9) as u32,
        _ => 0,
    });
    digest.add(matches!(word as u8, 1 | 3 | 4 | 9 | 10));
    digest.add((word & 0xff_ffff).swap_bytes() >> 40);
    digest.add((word as u8 & 0xf).reverse_bits() >> 4);
    digest.add(((word as i64) << 16 >> 16, (word as i32) << 8 >> 8));
}

macro_rules! lengths {
    ($($length:literal)+) => { $(arrays::<$length>();)+ };
}

fn main() {
    lengths!(1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 24 32);
    triples("three i8", |bits| bits as i8);
    triples("three u16", |bits| bits as u16);
    triples("three i16", |bits| bits as i16);
    triples("three u32", |bits| bits as u32);
    each("closed forms", &[0, 1, 2, 3, 255, 1000, 100_001], closed_form_sums);
    each(
        "narrow fields",
        &integer_edges(64).into_iter().map(|bits| bits as u64).collect::<Vec<_>>(),
        narrow_fields,
    );
}
