//! Randomness: secure bytes, and keys for `HashMap`.

#[allow(deprecated)]
use crate::hash::{Hasher, SipHasher13};
use crate::sync::atomic::AtomicU64;
use crate::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("Entropy" {
    "fill" => unsafe fn try_fill(buffer: Address, length: Long) -> Void;
    "seed" => unsafe fn seed(buffer: Address, length: Int) -> Void;
});

const NO_RANDOMNESS: &str = "the JVM gives no random bytes";

/// # Safety
/// The buffer is writable.
unsafe fn fill(buffer: *mut u8, length: usize) {
    // SAFETY: the same contract.
    unsafe { try_fill(buffer, length as i64) }.expect(NO_RANDOMNESS)
}

pub fn fill_bytes(bytes: &mut [u8]) {
    // SAFETY: the slice is writable.
    unsafe { fill(bytes.as_mut_ptr(), bytes.len()) }
}

/// Each thread asks once. Its keys derive from one secret, so only the first asks the system.
#[allow(deprecated)]
pub fn hashmap_random_keys() -> (u64, u64) {
    // Threads may race to set the halves, as any mix of theirs is as secret.
    static SECRET: [AtomicU64; 2] = [const { AtomicU64::new(0) }; 2];
    static KEYS_MADE: AtomicU64 = AtomicU64::new(0);

    if SECRET[1].load(Acquire) == 0 {
        let mut halves = [0u64; 2];
        // SAFETY: the array is writable.
        unsafe { seed(halves.as_mut_ptr().cast(), 16) }.expect(NO_RANDOMNESS);
        SECRET[0].store(halves[0], Relaxed);
        SECRET[1].store(halves[1], Release);
    }
    let next_key = || {
        let mut hasher =
            SipHasher13::new_with_keys(SECRET[0].load(Relaxed), SECRET[1].load(Relaxed));
        hasher.write_u64(KEYS_MADE.fetch_add(1, Relaxed));
        hasher.finish()
    };
    (next_key(), next_key())
}

/// The custom backend of getrandom 0.3 and 0.4, where zero is `Ok`. Weak, so a user's own wins.
#[unsafe(no_mangle)]
#[linkage = "weak"]
unsafe fn __getrandom_v03_custom(buffer: *mut u8, length: usize) -> u32 {
    // SAFETY: getrandom passes a writable buffer.
    unsafe { fill(buffer, length) };
    0
}

/// The same for getrandom 0.2.
#[unsafe(no_mangle)]
#[linkage = "weak"]
unsafe fn __getrandom_custom(buffer: *mut u8, length: usize) -> u32 {
    // SAFETY: getrandom passes a writable buffer.
    unsafe { fill(buffer, length) };
    0
}
