//! Functions that a release build runs on Java's arrays themselves.

#[jvm::export]
pub fn blend(target: &mut [f32], source: &[f32], weight: f32) {
    for (mixed, added) in target.iter_mut().zip(source) {
        *mixed = *mixed * (1.0 - weight) + added * weight;
    }
}

#[inline(never)]
fn largest_of(values: &[u16]) -> u16 {
    values.iter().copied().max().unwrap_or(0)
}

#[jvm::export]
pub fn largest(values: &[u16]) -> u16 {
    largest_of(values)
}

/// It panics part of the way, if `from` is the shorter.
#[jvm::export]
#[allow(clippy::needless_range_loop, reason = "the index must go out of bounds")]
pub fn add_up(to: &mut [i64], from: &[i8]) {
    for index in 0..to.len() {
        to[index] += i64::from(from[index]);
    }
}

#[jvm::export]
pub fn count_vowels(text: &str) -> usize {
    text.bytes().filter(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o' | b'u')).count()
}
