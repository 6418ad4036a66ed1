//! Float operations: exact ones bit for bit, the others rounded.
//@ opt-levels: all

use std::hint::black_box;

use programs::{Rng, each, each_pair};

macro_rules! suite {
    ($function:ident, $type:ident, $bits:ident, $digits:literal) => {
        fn $function() {
            /// The sign and payload of a computed NaN are not specified.
            fn bits(value: $type) -> Option<$bits> {
                (!value.is_nan()).then(|| value.to_bits())
            }

            let last_half = 0.5 / $type::EPSILON + 0.5;
            let mut values: Vec<$type> = vec![0.0, 0.1, 0.5, $type::next_down(0.5), 1.0, 1.5, 2.5, 3.0, 1e10, 1e19, last_half, last_half * 2.0];
            values.extend([$type::from_bits(1), $type::MIN_POSITIVE, $type::EPSILON, $type::MAX, $type::INFINITY, $type::NAN]);
            let mut rng = Rng::new(7);
            values.extend((0..6).map(|_| $type::from_bits(rng.word() as $bits)).filter(|value| value.is_finite()));
            values.extend(values.clone().iter().map(|value| -value));

            suite!(@operators $type, values: + - * / %);
            suite!(@comparisons $type, values: == != < <= > >=);
            suite!(@binary $type, values: copysign div_euclid rem_euclid midpoint);
            suite!(@unary $type, values: abs signum floor ceil trunc round round_ties_even fract sqrt recip next_up next_down to_degrees);
            each_pair(concat!(stringify!($type), " order"), &values, &values, |digest, a, b| digest.add((a.partial_cmp(&b), a.total_cmp(&b))));
            // Either zero may be the least of the two, so the sum removes the sign.
            each_pair(concat!(stringify!($type), " min max"), &values, &values, |digest, a, b| digest.add((bits(a.min(b) + 0.0), bits(a.max(b) + 0.0))));
            each_pair(concat!(stringify!($type), " mul_add"), &values, &values, |digest, a, b| {
                digest.add([a.mul_add(b, -(a * b)), a.mul_add(b, 1.0), a.mul_add(a, b), a * b + 1.0].map(bits))
            });
            each(concat!(stringify!($type), " classify"), &values, |digest, a| {
                digest.add((a.classify() as u8, a.is_nan(), a.is_finite(), a.is_infinite(), a.is_normal(), a.is_subnormal()));
                digest.add((a.abs().to_bits(), a.copysign(1.0).to_bits(), a.to_bits() & ($bits::MAX >> 1)));
                digest.add((a.is_sign_negative(), (-a).to_bits(), a.to_be_bytes(), bits(a.clamp(-1.0, 2.0)), a == 0.0 || a.is_nan()));
            });
            suite!(@rounded $type, $digits: sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp_m1 ln ln_1p log2 log10 cbrt);
            for (a, b) in black_box([(2.0, 0.5), (-8.0, 3.0), (-8.0, 0.3), (0.0, 0.0), (0.0, -1.0), (1.0, $type::NAN), (-1.0, $type::INFINITY), ($type::NAN, $type::INFINITY)]) {
                let a: $type = a;
                let results = [a.powf(b), a.atan2(b), a.hypot(b), a.powi(black_box(5)), a.powi(black_box(-2)), a.sin_cos().1];
                println!("{} {a} {b}: {results:.digits$?}", stringify!($type), digits = $digits);
            }
        }
    };
    (@operators $type:ident, $values:ident: $($operator:tt)+) => {
        $(each_pair(concat!(stringify!($type), stringify!($operator)), &$values, &$values, |digest, a, b| digest.add(bits(a $operator b)));)+
    };
    // The negated branch makes LLVM use the unordered predicates too.
    (@comparisons $type:ident, $values:ident: $($operator:tt)+) => {
        $(each_pair(concat!(stringify!($type), stringify!($operator)), &$values, &$values, |digest, a, b| {
            let holds = a $operator b;
            digest.add(!holds);
            if black_box(a) $operator b { digest.add(1u8) }
        });)+
    };
    (@binary $type:ident, $values:ident: $($method:ident)+) => {
        $(each_pair(concat!(stringify!($type), "::", stringify!($method)), &$values, &$values, |digest, a, b| digest.add(bits(a.$method(b))));)+
    };
    (@unary $type:ident, $values:ident: $($method:ident)+) => {
        $(each(concat!(stringify!($type), "::", stringify!($method)), &$values, |digest, a| digest.add(bits(a.$method())));)+
    };
    (@rounded $type:ident, $digits:literal: $($method:ident)+) => {$(
        let inputs: [$type; 10] = [0.0, -0.0, 1e-9, 0.3, -0.7, 1.0, 2.25, 40.0, $type::INFINITY, $type::NAN];
        let results = black_box(inputs).map(|input| format!("{:.*e}", $digits, input.$method()));
        println!("{}::{} {}", stringify!($type), stringify!($method), results.join(" "));
    )+};
}

suite!(singles, f32, u32, 3);
suite!(doubles, f64, u64, 10);

fn main() {
    singles();
    doubles();
}
