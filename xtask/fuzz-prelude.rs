// What every generated program uses. All that a program does goes into one checksum.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub use std::hint::black_box;

static SUM: AtomicU64 = AtomicU64::new(0);
static FUEL: AtomicU64 = AtomicU64::new(0);

#[inline(never)]
pub fn mix_word(word: u64) {
    let mixed = (SUM.load(Relaxed) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
    SUM.store(mixed.wrapping_add(1), Relaxed);
}

pub trait Mix {
    fn mix(&self);
}

macro_rules! mix_with {
    ($($($ty:ty),+ => |$it:ident| $body:expr;)+) => {$($(
        impl Mix for $ty {
            fn mix(&self) {
                let $it = *self;
                $body
            }
        }
    )+)+};
}

mix_with! {
    u8, i8, u16, i16, u32, i32, u64, i64, usize, isize, bool, char => |it| mix_word(it as u64);
    u128, i128 => |it| [it as u64, (it >> 64) as u64].mix();
    f32 => |it| bits_f32(it).mix();
    f64 => |it| bits_f64(it).mix();
}

/// Rust leaves a NaN's sign and payload open.
pub fn bits_f32(value: f32) -> u32 {
    if value.is_nan() { 1 } else { value.to_bits() }
}

pub fn bits_f64(value: f64) -> u64 {
    if value.is_nan() { 1 } else { value.to_bits() }
}

impl<T: Mix> Mix for [T] {
    fn mix(&self) {
        self.iter().for_each(T::mix)
    }
}

impl<T: Mix, const N: usize> Mix for [T; N] {
    fn mix(&self) {
        self[..].mix()
    }
}

impl<T: Mix> Mix for Vec<T> {
    fn mix(&self) {
        self[..].mix()
    }
}

impl<T: Mix> Mix for Box<T> {
    fn mix(&self) {
        T::mix(self)
    }
}

impl<T: Mix> Mix for Option<T> {
    fn mix(&self) {
        self.as_slice().mix()
    }
}

impl<A: Mix, B: Mix> Mix for (A, B) {
    fn mix(&self) {
        self.0.mix();
        self.1.mix();
    }
}

/// Its drop is part of the checksum.
#[derive(Clone)]
pub struct Noisy(pub u32);

impl Mix for Noisy {
    fn mix(&self) {
        self.0.mix()
    }
}

impl Drop for Noisy {
    fn drop(&mut self) {
        (self.0, std::thread::panicking()).mix()
    }
}

/// Bounds the time of nested calls and loops.
pub fn burn() {
    if FUEL.fetch_add(1, Relaxed) > 3000 {
        panic!("out of fuel")
    }
}

pub fn catch(work: impl FnOnce()) {
    if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(work)) {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        text.or(payload.downcast_ref::<&str>().copied()).unwrap().as_bytes().mix()
    }
}

pub fn run_all(programs: &[(u64, fn())]) {
    panic::set_hook(Box::new(|_| ()));
    for (seed, program) in programs {
        SUM.store(0, Relaxed);
        FUEL.store(0, Relaxed);
        catch(program);
        println!("program {seed}: {:016x}", SUM.load(Relaxed));
    }
}
