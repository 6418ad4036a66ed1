//! `extern "C"` functions, whose structs rustc passes as registers, as copies or by address.

use std::hint::black_box;

use programs::{Noisy, catch, show, silence_panics};

/// Defines a struct, and passes it directly and through a pointer, first and after other arguments.
macro_rules! by_value {
    ($($name:ident { $($field:ident: $type:ty = $value:expr),+ })+) => {$({
        #[derive(Clone, Copy, Debug)]
        #[repr(C)]
        struct $name { $($field: $type),+ }

        #[inline(never)]
        extern "C" fn second(mut first: $name, second: $name) -> $name {
            // The caller's copy must not change.
            *black_box(&mut first) = second;
            first
        }

        #[inline(never)]
        extern "C" fn crowded(a: i8, b: f32, c: u128, d: u16, value: $name, e: f64, last: i32) -> $name {
            println!("{a} {b} {c} {d} {e} {last}");
            value
        }

        let value = black_box($name { $($field: $value),+ });
        let blank = black_box($name { $($field: Default::default()),+ });
        show!(second(blank, value), blank, black_box(second as extern "C" fn(_, _) -> _)(value, blank), value);
        show!(crowded(-1, 0.5, 1 << 80, 65_535, value, -2.5, i32::MIN));
    })+};
}

macro_rules! extensions {
    ($($type:ident)+) => {$({
        #[inline(never)]
        extern "C" fn widened(value: $type) -> i128 { value.into() }
        #[inline(never)]
        extern "C" fn narrowed(value: i128) -> $type { value as $type }
        println!("{} {}", widened(black_box(!1)), i128::from(narrowed(black_box(-3))));
    })+};
}

#[unsafe(export_name = "programs_defined_elsewhere")]
extern "C" fn definition(value: u32) -> u32 {
    value ^ 0xffff_0000
}

unsafe extern "C" {
    safe fn programs_defined_elsewhere(value: u32) -> u32;
}

extern "C-unwind" fn unwinds(fails: bool) -> u8 {
    let _guard = Noisy("inside C-unwind");
    assert!(!fails, "through the C ABI");
    1
}

fn main() {
    by_value! {
        Byte { a: i8 = -2 }
        Colour { a: [u8; 3] = [1, 128, 255] }
        Shorts { a: i16 = -1, b: u16 = 65_000, c: i16 = 3 }
        Single { a: f32 = 1.25 }
        Singles { a: f32 = 1.5, b: f32 = -2.5 }
        ThreeSingles { a: f32 = 1.0, b: f32 = 2.0, c: f32 = 3.0 }
        Doubles { a: f64 = 1e100, b: f64 = -0.0 }
        FloatAndDouble { a: f32 = 0.5, b: f64 = 0.1 }
        IntAndDouble { a: i32 = -7, b: f64 = 0.3 }
        DoubleAndBool { a: f64 = 9.5, b: bool = true }
        Ints { a: u32 = u32::MAX, b: i32 = -5, c: u32 = 6 }
        Longs { a: u64 = u64::MAX, b: i64 = i64::MIN }
        Wide { a: u8 = 1, b: i128 = -1 << 100 }
        Bytes { a: [u8; 13] = [0xf1; 13] }
        Large { a: [u64; 20] = std::array::from_fn(|index| 1 << index), b: f64 = 4.5, c: u8 = 9 }
    }
    extensions!(i8 u8 i16 u16 i32 u32 i64 u64);
    show!(programs_defined_elsewhere(black_box(0x1234_5678)));
    silence_panics();
    let unwinds = black_box(unwinds as extern "C-unwind" fn(bool) -> u8);
    show!(catch(|| unwinds(false)), catch(|| unwinds(true)));
}
