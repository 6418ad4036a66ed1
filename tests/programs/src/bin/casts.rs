//! Every cast between primitive types.

use programs::{each, integer_edges};

macro_rules! to_integers {
    ($from:ident, $values:ident) => { to_integers!($from, $values: i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize) };
    ($from:ident, $values:ident: $($to:ident)+) => {{
        $(each(concat!(stringify!($from), " as ", stringify!($to)), &$values, |digest, a| digest.add(a as $to));)+
    }};
}

macro_rules! from_integers {
    ($($from:ident)+) => {$({
        let values: Vec<$from> = patterns($from::BITS).map(|bits| bits as $from).collect();
        to_integers!($from, values);
        each(concat!(stringify!($from), " as f32"), &values, |digest, a| digest.add((a as f32).to_bits()));
        each(concat!(stringify!($from), " as f64"), &values, |digest, a| digest.add((a as f64).to_bits()));
        each(concat!(stringify!($from), " try_into"), &values, |digest, a| {
            digest.add((i8::try_from(a).ok(), u16::try_from(a).ok(), i32::try_from(a).ok(), u64::try_from(a).ok()))
        });
    })+};
}

macro_rules! from_floats {
    ($($from:ident)+) => {$({
        let mut values: Vec<$from> = vec![0.0, 0.5, 0.99, 1.5, 255.9, $from::MIN_POSITIVE, $from::MAX, $from::INFINITY, $from::NAN];
        for bits in [7, 8, 15, 16, 24, 31, 32, 53, 63, 64, 100, 127] {
            let limit = (1u128 << bits) as $from;
            values.extend([limit.next_down(), limit, limit.next_up(), limit - 1.0, limit + 1.0, limit * 1.75, limit * 2.0]);
        }
        values.extend(values.clone().iter().map(|value| -value));
        to_integers!($from, values);
        each(concat!(stringify!($from), " unchecked"), &values, |digest, a| {
            // SAFETY: each conversion is guarded by its range.
            digest.add(unsafe {
                ((a.abs() < 100.0).then(|| a.to_int_unchecked::<i8>()),
                 (0.0..4e9).contains(&a).then(|| a.to_int_unchecked::<u32>()),
                 (0.0..1.8e19).contains(&a).then(|| a.to_int_unchecked::<u64>()),
                 (a.abs() < 1e38).then(|| a.to_int_unchecked::<i128>()))
            })
        });
    })+};
}

/// Edge values, and values on and beside a tie, which a conversion that rounds twice gets wrong.
fn patterns(bits: u32) -> impl Iterator<Item = u128> {
    let tops = [bits - 1, bits - 2, bits / 2].into_iter();
    let ties = tops.flat_map(|top| {
        [24, 53].into_iter().filter_map(move |kept| Some((top, top.checked_sub(kept)?)))
    });
    let beside = ties.flat_map(|(top, half)| {
        let (even, odd) = (1 << top | 1 << half, 1 << top | 3 << half);
        [even - 1, even, even + 1, odd - 1, odd, u128::wrapping_neg(even + 1)]
    });
    integer_edges(bits).into_iter().chain(beside)
}

#[derive(Clone, Copy, Debug)]
#[repr(i16)]
enum Level {
    Lowest = i16::MIN,
    Below = -1,
    High = 300,
}

fn main() {
    from_integers!(i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize);
    from_floats!(f32 f64);
    let (booleans, characters, levels) = (
        [false, true],
        ['\0', 'é', '\u{ffff}', char::MAX],
        [Level::Lowest, Level::Below, Level::High],
    );
    to_integers!(bool, booleans);
    to_integers!(char, characters);
    to_integers!(Level, levels);
    let doubles = [0.1, -0.0, 1e-40, 1e-46, 3.5e38, 16_777_217.0, 16_777_219.0, f64::NEG_INFINITY];
    each("f64 as f32 as f64", &doubles, |digest, a| {
        digest.add(((a as f32).to_bits(), f64::from(a as f32).to_bits()))
    });
    each("u32 to char", &[0, 0x80, 0xd7ff, 0xd800, 0xe000, 0x11_0000], |digest, a| {
        digest.add((char::from_u32(a), a as u8 as char))
    });
    each("addresses", &[0, 1, 1 << 32, usize::MAX], |digest, a| {
        digest.add((
            (a as *const u16).wrapping_sub(3) as usize,
            a as *const u8 as i32,
            (a as *const u8).is_null(),
        ))
    });
}
