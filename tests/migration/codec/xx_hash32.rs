use jvm::{ArrayRef, Result};

use crate::range_of;

const PRIMES: [u32; 5] = [0x9E37_79B1, 0x85EB_CA77, 0xC2B2_AE3D, 0x27D4_EB2F, 0x1656_67B1];
const STRIPE: usize = 16;

#[jvm::export(
    java = "public class org.apache.commons.codec.digest.XXHash32 implements java.util.zip.Checksum"
)]
pub struct XxHash32 {
    seed: u32,
    lanes: [u32; 4],
    /// Less than a stripe.
    pending: Vec<u8>,
    len: u64,
}

#[inline]
fn mix(state: u32, input: u32, factor: usize, rotation: u32, spread: usize) -> u32 {
    state
        .wrapping_add(input.wrapping_mul(PRIMES[factor]))
        .rotate_left(rotation)
        .wrapping_mul(PRIMES[spread])
}

#[jvm::export]
impl XxHash32 {
    #[jvm::export(constructor)]
    pub fn unseeded() -> Self {
        Self::new(0)
    }

    pub fn new(seed: u32) -> Self {
        let offsets = [PRIMES[0].wrapping_add(PRIMES[1]), PRIMES[1], 0, PRIMES[0].wrapping_neg()];
        Self { seed, lanes: offsets.map(|it| it.wrapping_add(seed)), pending: Vec::new(), len: 0 }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.seed);
    }

    pub fn update(&mut self, bytes: ArrayRef<u8>, start: i32, len: i32) -> Result<()> {
        if len > 0 {
            self.absorb(&range_of(&bytes, start, len)?);
        }
        Ok(())
    }

    #[jvm::export(name = "update")]
    pub fn update_one(&mut self, byte: i32) {
        self.absorb(&[byte as u8]);
    }

    fn absorb(&mut self, bytes: &[u8]) {
        self.len += bytes.len() as u64;
        let (first, others) = bytes.split_at(bytes.len().min(STRIPE - self.pending.len()));
        self.pending.extend(first);
        let Ok(filled) = <[u8; STRIPE]>::try_from(&self.pending[..]) else { return };
        let (stripes, rest) = others.as_chunks();
        self.lanes = [filled].iter().chain(stripes).fold(self.lanes, |lanes, stripe| {
            let words = stripe.as_chunks().0;
            std::array::from_fn(|lane| mix(lanes[lane], u32::from_le_bytes(words[lane]), 1, 13, 0))
        });
        self.pending = rest.to_vec();
    }

    pub fn get_value(&self) -> i64 {
        let turned = self.lanes.iter().zip([1, 7, 12, 18]).map(|(lane, by)| lane.rotate_left(by));
        let start = match self.len >= STRIPE as u64 {
            true => turned.fold(0, u32::wrapping_add),
            false => self.seed.wrapping_add(PRIMES[4]),
        };
        let (words, bytes) = self.pending.as_chunks();
        let mut hash = start.wrapping_add(self.len as u32);
        hash = words.iter().fold(hash, |hash, word| mix(hash, u32::from_le_bytes(*word), 2, 17, 3));
        hash = bytes.iter().fold(hash, |hash, &byte| mix(hash, byte.into(), 4, 11, 0));
        hash = (hash ^ hash >> 15).wrapping_mul(PRIMES[1]);
        hash = (hash ^ hash >> 13).wrapping_mul(PRIMES[2]);
        (hash ^ hash >> 16).into()
    }
}
