//! Inputs that are the same on every run.

use std::hint::black_box;

/// A 64-bit linear congruential generator with a mixed output.
pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(black_box(seed))
    }

    pub fn word(&mut self) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let mixed = (self.0 ^ (self.0 >> 32)).wrapping_mul(0xd6e8_feb8_6659_fd93);
        mixed ^ (mixed >> 32)
    }

    pub fn wide(&mut self) -> u128 {
        u128::from(self.word()) << 64 | u128::from(self.word())
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.word() as usize % bound
    }

    pub fn bytes(&mut self, length: usize) -> Vec<u8> {
        (0..length).map(|_| self.word() as u8).collect()
    }

    /// Words with characters of every UTF-8 length.
    pub fn text(&mut self, words: usize) -> String {
        const WORDS: [&str; 14] = [
            "iron",
            "Jar",
            "größe",
            "日本語",
            "🦀",
            "the",
            "of",
            "42",
            "3.14",
            "a@b.org",
            "ΟΔΟΣ",
            "2024-02-29",
            "stack",
            "\n",
        ];
        (0..words).flat_map(|_| [WORDS[self.below(WORDS.len())], " "]).collect()
    }
}

/// Bit patterns that are edge cases when cut to `bits` bits, read as signed or not.
pub fn integer_edges(bits: u32) -> Vec<u128> {
    let mut values = vec![0, 1, 2, 3, 7, 10, 100];
    for boundary in [bits / 4, bits / 2 - 1, bits / 2, bits - 1] {
        values.extend([(1 << boundary) - 1, 1 << boundary, (1 << boundary) + 1]);
    }
    values.extend([1, 2, 3, 10, 1 << (bits / 2)].map(u128::wrapping_neg));
    let mut rng = Rng::new(bits.into());
    values.extend((0..6).map(|step| rng.wide() >> (128 - bits + step * bits / 6)));
    values
}
