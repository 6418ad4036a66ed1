//! One checksum for each operation, so that a difference names the operation.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::hint::black_box;

/// A checksum. With `TRACE` set to its name it also prints what goes in, which finds the input at fault.
pub struct Digest {
    state: u64,
    traced: bool,
}

impl Digest {
    pub fn add<T: Hash + Debug>(&mut self, value: T) {
        self.trace(&value);
        value.hash(self);
    }

    fn trace(&self, value: &dyn Debug) {
        if self.traced {
            println!("    {value:?}");
        }
    }
}

impl Hasher for Digest {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        let mixed = (self.state ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.state = (mixed ^ (mixed >> 29)).wrapping_add(1);
    }

    fn write_u128(&mut self, word: u128) {
        self.write_u64(word as u64);
        self.write_u64((word >> 64) as u64);
    }

    fn finish(&self) -> u64 {
        self.state
    }
}

/// Prints `name` and the checksum of what `fill` adds.
pub fn report(name: &str, fill: &mut dyn FnMut(&mut Digest)) {
    let mut digest =
        Digest { state: 0, traced: std::env::var_os("TRACE").is_some_and(|traced| traced == name) };
    fill(&mut digest);
    println!("{name} {:016x}", digest.finish());
}

/// Reports `operation` over `values`, which the optimiser cannot see.
#[inline(never)]
pub fn each<A: Copy + Debug>(name: &str, values: &[A], operation: fn(&mut Digest, A)) {
    report(name, &mut |digest| {
        for value in values {
            digest.trace(value);
            black_box(operation)(digest, *value);
        }
    });
}

/// Reports `operation` over all pairs from `left` and `right`.
#[inline(never)]
pub fn each_pair<A: Copy + Debug, B: Copy + Debug>(
    name: &str,
    left: &[A],
    right: &[B],
    operation: fn(&mut Digest, A, B),
) {
    report(name, &mut |digest| {
        for a in left {
            for b in right {
                digest.trace(&(a, b));
                black_box(operation)(digest, *a, *b);
            }
        }
    });
}
