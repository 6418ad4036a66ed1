//! Copies, fills and comparisons of every short length, and slices of every element type.

use std::hint::black_box;
use std::ptr;

use programs::{Rng, report, show};

/// Copies of a constant length are lowered apart from those of a variable one.
fn constant_length<const N: usize>(source: &[u8]) {
    report(&format!("{N} bytes"), &mut |digest| {
        for (from, to) in black_box([(0, 1), (1, 0), (3, 10), (10, 3), (5, 5), (0, N)]) {
            let mut bytes = source[..2 * N + 20].to_vec();
            bytes.copy_within(from..from + N, to);
            digest.add((
                &bytes,
                bytes[from..][..N] == source[from..][..N],
                bytes[to..][..N].cmp(&source[..N]),
            ));
            bytes[from..][..N].fill(black_box(0x9c));
            digest.add(&bytes);
            bytes[to..][..N].copy_from_slice(&source[7..][..N]);
            digest.add(&bytes);
        }
    });
}

macro_rules! lengths {
    ($source:ident: $($length:literal)+) => { $(constant_length::<$length>(&$source);)+ };
}

macro_rules! indexing {
    ($($type:ident)+) => {$({
        static TABLE: [$type; 5] = [$type::MIN, $type::MAX, 0 as $type, 100 as $type, $type::MAX / 2 as $type];
        let mut items = black_box(&TABLE[..]).repeat(3);
        items[black_box(7)] = items[black_box(1)];
        items[black_box(2)..black_box(9)].reverse();
        // SAFETY: the index is in range.
        let volatile = unsafe {
            ptr::write_volatile(&mut items[4], TABLE[3]);
            ptr::read_volatile(&items[6])
        };
        println!("{:?} {:?} {volatile:?} {:?}", &items[..9], items.get(black_box(15)), items.iter().map(|&item| item as i128 >> 8).max());
    })+};
}

fn main() {
    let source = Rng::new(5).bytes(70_000);
    lengths!(source: 1 2 3 4 7 8 9 15 16 17 31 32 33 64 65 128 129 1000);
    report("variable lengths", &mut |digest| {
        for length in (0..70).chain([255, 4096, 30_000]) {
            for (from, to) in black_box([(0, 1), (1, 0), (2, 11), (11, 2)]) {
                let mut bytes = source[..length + 20].to_vec();
                bytes.copy_within(from..from + length, to);
                bytes[from..][..length / 2].fill(length as u8);
                digest.add(&bytes);
            }
        }
    });
    report("first difference", &mut |digest| {
        for length in 1..40 {
            for position in 0..length {
                let mut other = source[..length].to_vec();
                other[position] ^= 0x80;
                other[length - 1] ^= 1;
                digest.add((
                    other[..].cmp(&source[..length]),
                    other == source[..length],
                    other.iter().position(|&byte| byte == source[9]),
                ));
            }
        }
    });
    indexing!(u8 i8 u16 i16 u32 i32 u64 i64 u128 f32 f64);
    let range = black_box(&source[10..500]).as_ptr_range();
    // SAFETY: both pointers are into `source`.
    show!(unsafe { range.start.offset_from(range.end) }, range.start < range.end);
    show!(std::ffi::CStr::from_bytes_until_nul(black_box(b"ends here\0not there")));
    // SAFETY: the literal ends with a NUL.
    show!(unsafe { std::ffi::CStr::from_ptr(black_box(c"measured by strlen".as_ptr())) });
}
