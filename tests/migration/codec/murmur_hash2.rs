use jvm::{ArrayRef, Result};

use crate::bindings::java::lang::IndexOutOfBoundsException;
use crate::range_of;

#[jvm::export(object, java = "public final class org.apache.commons.codec.digest.MurmurHash2")]
pub struct MurmurHash2 {}

const SEED_32: u32 = 0x9747_B28C;
const SEED_64: u32 = 0xE17A_1465;

fn tail(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

fn narrow(bytes: &[u8], seed: u32) -> u32 {
    let times = |word: u32| word.wrapping_mul(0x5BD1_E995);
    let (words, rest) = bytes.as_chunks();
    let mixed =
        words.iter().map(|word| times(u32::from_le_bytes(*word))).map(|it| times(it ^ it >> 24));
    let mut hash = mixed.fold(seed ^ bytes.len() as u32, |hash, word| times(hash) ^ word);
    if !rest.is_empty() {
        hash = times(hash ^ tail(rest) as u32);
    }
    hash = times(hash ^ hash >> 13);
    hash ^ hash >> 15
}

fn wide(bytes: &[u8], seed: u32) -> u64 {
    let times = |word: u64| word.wrapping_mul(0xC6A4_A793_5BD1_E995);
    let (words, rest) = bytes.as_chunks();
    let mixed =
        words.iter().map(|word| times(u64::from_le_bytes(*word))).map(|it| times(it ^ it >> 47));
    let mut hash =
        mixed.fold(u64::from(seed) ^ times(bytes.len() as u64), |hash, word| times(hash ^ word));
    if !rest.is_empty() {
        hash = times(hash ^ tail(rest));
    }
    hash = times(hash ^ hash >> 47);
    hash ^ hash >> 47
}

/// Java counts in UTF-16, and encodes half a pair as a question mark.
fn part(text: &str, start: i32, len: i32) -> Result<String> {
    let units = Vec::from_iter(text.encode_utf16());
    match units.get(start as usize..).and_then(|rest| rest.get(..len as usize)) {
        Some(units) => {
            Ok(char::decode_utf16(units.iter().copied()).map(|it| it.unwrap_or('?')).collect())
        }
        None => Err(IndexOutOfBoundsException::new()?.into()),
    }
}

#[jvm::export]
impl MurmurHash2 {
    pub fn hash32(bytes: ArrayRef<u8>, len: i32, seed: u32) -> Result<u32> {
        Ok(narrow(&range_of(&bytes, 0, len)?, seed))
    }

    #[jvm::export(name = "hash32")]
    pub fn hash32_unseeded(bytes: ArrayRef<u8>, len: i32) -> Result<u32> {
        Self::hash32(bytes, len, SEED_32)
    }

    #[jvm::export(name = "hash32")]
    pub fn hash32_of_text(text: &str) -> u32 {
        narrow(text.as_bytes(), SEED_32)
    }

    #[jvm::export(name = "hash32")]
    pub fn hash32_of_part(text: &str, start: i32, len: i32) -> Result<u32> {
        Ok(Self::hash32_of_text(&part(text, start, len)?))
    }

    pub fn hash64(bytes: ArrayRef<u8>, len: i32, seed: u32) -> Result<u64> {
        Ok(wide(&range_of(&bytes, 0, len)?, seed))
    }

    #[jvm::export(name = "hash64")]
    pub fn hash64_unseeded(bytes: ArrayRef<u8>, len: i32) -> Result<u64> {
        Self::hash64(bytes, len, SEED_64)
    }

    #[jvm::export(name = "hash64")]
    pub fn hash64_of_text(text: &str) -> u64 {
        wide(text.as_bytes(), SEED_64)
    }

    #[jvm::export(name = "hash64")]
    pub fn hash64_of_part(text: &str, start: i32, len: i32) -> Result<u64> {
        Ok(Self::hash64_of_text(&part(text, start, len)?))
    }
}
