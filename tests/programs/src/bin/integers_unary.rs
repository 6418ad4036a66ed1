//! Every operation on one integer, and those whose other operand is a constant.

use programs::{each, integer_edges};

macro_rules! methods {
    ($type:ident, $values:ident: $($method:ident)+) => {
        $(each(concat!(stringify!($type), "::", stringify!($method)), &$values, |digest, a| digest.add(a.$method()));)+
    };
}

/// Reports `method(a, constant)` for each method, over all the constants.
macro_rules! by_constants {
    ($type:ident, $values:ident, $constants:tt: $($method:ident)+) => { $(by_constants!(@ $type, $values, $method, $constants);)+ };
    (@ $type:ident, $values:ident, $method:ident, [$($constant:expr),+]) => {
        each(concat!(stringify!($type), "::", stringify!($method), " by constants"), &$values, |digest, a| {
            $(digest.add(a.$method($constant));)+
        })
    };
}

macro_rules! either_sign {
    ($type:ident, $values:ident) => {
        let edges = integer_edges($type::BITS).into_iter().chain((0..$type::BITS).map(|bit| 1 << bit));
        let $values: Vec<$type> = edges.map(|bits| bits as $type).collect();
        methods!($type, $values:
            count_ones count_zeros leading_zeros trailing_zeros leading_ones trailing_ones swap_bytes reverse_bits
            to_be_bytes to_le_bytes wrapping_neg checked_neg overflowing_neg checked_ilog2 checked_ilog10);
        by_constants!($type, $values, [1, 2, 3, 7, 10, 64, 127, $type::MAX, $type::MAX / 3, $type::MAX / 2 + 1, !0, !6]:
            wrapping_div wrapping_rem wrapping_mul checked_mul checked_add saturating_sub min);
        by_constants!($type, $values, [0, 1, 7, 8, 31, 32, 33, 63, 64, 65, 127]: wrapping_shl wrapping_shr rotate_left rotate_right);
        each(concat!(stringify!($type), " not"), &$values, |digest, a| digest.add(!a));
        each(concat!(stringify!($type), " match"), &$values, |digest, a| {
            digest.add(match a {
                0 => 11,
                1 | 3 => a.count_ones(),
                2 => 5,
                7..=10 => a.trailing_zeros(),
                $type::MAX => 99,
                64..=99 => 3,
                _ => a.leading_zeros(),
            })
        });
    };
}

macro_rules! widths {
    ($($function:ident: $signed:ident $unsigned:ident),+) => {
        $(fn $function() {
            either_sign!($signed, signed);
            methods!($signed, signed: wrapping_abs checked_abs saturating_abs unsigned_abs saturating_neg signum checked_isqrt);
            either_sign!($unsigned, unsigned);
            methods!($unsigned, unsigned: isqrt is_power_of_two checked_next_power_of_two);
        })+

        fn main() {
            $($function();)+
        }
    };
}

widths!(bytes: i8 u8, shorts: i16 u16, ints: i32 u32, longs: i64 u64, sizes: isize usize, wide: i128 u128);
