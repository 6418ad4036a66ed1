//! Randomness: secure bytes, and cheap keys for `HashMap`.

unsafe extern "C" {
    #[link_name = "jvm:static:ironjar/rt/Entropy:fill:(JJ)V"]
    fn fill(buffer: *mut u8, length: usize);
    #[link_name = "jvm:static:ironjar/rt/Entropy:hashKey:()J"]
    safe fn hash_key() -> u64;
}

pub fn fill_bytes(bytes: &mut [u8]) {
    // SAFETY: the slice is writable.
    unsafe { fill(bytes.as_mut_ptr(), bytes.len()) }
}

pub fn hashmap_random_keys() -> (u64, u64) {
    (hash_key(), hash_key())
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
