//! Every operation on two integers, on every width.
//@ opt-levels: all

use programs::{each_pair, integer_edges};

/// Reports each `method(a, b)`.
macro_rules! methods {
    ($type:ident, $left:ident, $right:ident: $($method:ident)+) => {
        $(each_pair(concat!(stringify!($type), "::", stringify!($method)), &$left, &$right, |digest, a, b| digest.add(a.$method(b)));)+
    };
}

macro_rules! operators {
    ($type:ident, $values:ident: $($operator:tt)+) => {
        $(each_pair(concat!(stringify!($type), stringify!($operator)), &$values, &$values, |digest, a, b| digest.add(a $operator b));)+
    };
}

/// Reports each `method(a, b)` for the pairs that can be divided.
macro_rules! divisions {
    ($type:ident, $values:ident: $($method:ident)+) => {
        $(each_pair(concat!(stringify!($type), "::", stringify!($method)), &$values, &$values, |digest, a, b| {
            digest.add((b != 0).then(|| a.$method(b)))
        });)+
    };
}

macro_rules! edges {
    ($type:ident) => {
        integer_edges($type::BITS).into_iter().map(|bits| bits as $type).collect::<Vec<_>>()
    };
}

macro_rules! either_sign {
    ($type:ident) => {{
        let values = edges!($type);
        let counts: Vec<u32> = (0..10).chain([15, 16, 17, 31, 32, 33, 63, 64, 65, 96, 127, 128, 129, u32::MAX]).collect();
        operators!($type, values: & | ^ == != < <= > >=);
        methods!($type, values, values:
            wrapping_add wrapping_sub wrapping_mul checked_add checked_sub checked_mul checked_div checked_rem
            checked_div_euclid checked_rem_euclid saturating_add saturating_sub saturating_mul
            overflowing_add overflowing_sub overflowing_mul min max abs_diff midpoint checked_ilog);
        divisions!($type, values: wrapping_div wrapping_rem saturating_div overflowing_div overflowing_rem);
        methods!($type, values, counts:
            wrapping_shl wrapping_shr checked_shl checked_shr overflowing_shl overflowing_shr unbounded_shl unbounded_shr
            rotate_left rotate_right wrapping_pow checked_pow saturating_pow overflowing_pow);
        each_pair(concat!(stringify!($type), "::cmp"), &values, &values, |digest, a, b| digest.add(a.cmp(&b)));
        each_pair(concat!(stringify!($type), " select"), &values, &values, |digest, a, b| {
            digest.add(std::hint::select_unpredictable(a < b, a ^ b, a).wrapping_add((a >= b) as $type))
        });
        each_pair(concat!(stringify!($type), " funnel"), &values, &values, |digest, a, b| {
            digest.add((a << 3 | b >> ($type::BITS - 3), a << ($type::BITS - 1) | b >> 1))
        });
    }};
}

macro_rules! widths {
    ($($function:ident: $signed:ident $unsigned:ident),+) => {
        $(fn $function() {
            either_sign!($signed);
            either_sign!($unsigned);
            let (signed, unsigned) = (edges!($signed), edges!($unsigned));
            methods!($signed, signed, unsigned: checked_add_unsigned saturating_add_unsigned overflowing_sub_unsigned);
            methods!($unsigned, unsigned, signed: checked_add_signed saturating_add_signed overflowing_add_signed);
            methods!($unsigned, unsigned, unsigned: checked_next_multiple_of is_multiple_of);
            divisions!($unsigned, unsigned: div_ceil);
            each_pair(concat!(stringify!($unsigned), " carries"), &unsigned, &unsigned, |digest, a, b| {
                digest.add((a.carrying_add(b, true), a.borrowing_sub(b, true), a.carrying_mul(b, a)))
            });
        })+

        fn main() {
            $($function();)+
        }
    };
}

widths!(bytes: i8 u8, shorts: i16 u16, ints: i32 u32, longs: i64 u64, wide: i128 u128);
