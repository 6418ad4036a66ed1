use jvm::{ArrayRef, Result};

use crate::range_of;

/// Row `n` has the remainder of each byte followed by `n` zeros, so eight bytes take one step.
type Tables = [[u32; 256]; 8];

const fn tables(polynomial: u32) -> Tables {
    let (mut tables, mut byte) = ([[0; 256]; 8], 0);
    while byte < 256 {
        let (mut remainder, mut bit) = (byte as u32, 0);
        while bit < 64 {
            remainder = remainder >> 1 ^ ((remainder & 1) * polynomial);
            tables[bit / 8][byte] = remainder;
            bit += 1;
        }
        byte += 1;
    }
    tables
}

#[inline]
fn advance(tables: &Tables, checksum: u32, bytes: &[u8]) -> u32 {
    let (words, rest) = bytes.as_chunks();
    let state = words.iter().fold(!checksum, |state, word| {
        let mixed = (u64::from_le_bytes(*word) ^ u64::from(state)).to_be_bytes();
        tables.iter().zip(mixed).fold(0, |state, (row, byte)| state ^ row[usize::from(byte)])
    });
    !rest.iter().fold(state, |state, byte| state >> 8 ^ tables[0][usize::from(state as u8 ^ byte)])
}

macro_rules! checksum {
    ($name:ident, $tables:ident = $polynomial:literal, $java:literal) => {
        static $tables: Tables = tables($polynomial);

        #[jvm::export(java = $java)]
        #[derive(Default)]
        pub struct $name(u32);

        #[jvm::export]
        impl $name {
            pub fn new() -> Self {
                Self(0)
            }

            pub fn get_value(&self) -> i64 {
                self.0.into()
            }

            pub fn reset(&mut self) {
                self.0 = 0;
            }

            pub fn update(&mut self, bytes: ArrayRef<u8>, start: i32, len: i32) -> Result<()> {
                self.0 = advance(&$tables, self.0, &range_of(&bytes, start, len)?);
                Ok(())
            }

            #[jvm::export(java = "public final void update(int)")]
            pub fn update_one(&mut self, byte: i32) {
                self.0 = advance(&$tables, self.0, &[byte as u8]);
            }
        }
    };
}

checksum!(
    PureJavaCrc32,
    IEEE = 0xEDB8_8320,
    "public class org.apache.commons.codec.digest.PureJavaCrc32 implements java.util.zip.Checksum"
);
checksum!(
    PureJavaCrc32C,
    CASTAGNOLI = 0x82F6_3B78,
    "public class org.apache.commons.codec.digest.PureJavaCrc32C implements java.util.zip.Checksum"
);
