use java::lang::Math;
use java::util::SplittableRandom;

include!(concat!(env!("OUT_DIR"), "/bindings.rs"));

#[jvm::export]
pub fn static_calls(count: i32, modulus: i32) -> jvm::Result<i32> {
    (0..count)
        .try_fold(0, |sum: i32, next| Math::floor_mod_int_int(sum.wrapping_add(next), modulus))
}

#[jvm::export]
pub fn virtual_calls(count: i32, random: &SplittableRandom) -> jvm::Result<i32> {
    (0..count).try_fold(0, |sum, _| Ok(sum ^ random.next_int()?))
}
