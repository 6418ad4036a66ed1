//! Random numbers, and operations on them whose results Rust defines exactly.

use super::program::Generator;
use super::types::{FLOATS, Type, bits_of};

/// In a template, `$a` and `$b` are operands of the result's type `$T`, `$n` is a `u32`, `$i` any
/// integer, `$f` any float and `$c` a condition.
const ON_INTEGERS: &[&str] = &[
    "$a.wrapping_add($b)",
    "$a.wrapping_sub($b)",
    "$a.wrapping_mul($b)",
    "$a.wrapping_neg()",
    "$a.wrapping_shl($n)",
    "$a.wrapping_shr($n)",
    "$a.wrapping_pow($n & 7)",
    "$a.unbounded_shl($n & 255)",
    "$a.unbounded_shr($n & 255)",
    "$a.rotate_left($n)",
    "$a.rotate_right($n)",
    "$a.saturating_add($b)",
    "$a.saturating_sub($b)",
    "$a.saturating_mul($b)",
    "$a.checked_add($b).unwrap_or(3)",
    "$a.checked_sub($b).unwrap_or(4)",
    "$a.checked_mul($b).unwrap_or(5)",
    "$a.checked_div($b).unwrap_or(6)",
    "$a.checked_rem($b).unwrap_or(7)",
    "$a.checked_rem_euclid($b).unwrap_or(8)",
    "($a / 7)",
    "($a % 10)",
    "($a >> 3)",
    "($a & $b)",
    "($a | $b)",
    "($a ^ $b)",
    "(!$a)",
    "$a.min($b)",
    "$a.max($b)",
    "$a.midpoint($b)",
    "$a.swap_bytes()",
    "$a.reverse_bits()",
    "$T::from_be_bytes($a.to_le_bytes())",
    "($a.abs_diff($b) as $T)",
    "($a.cmp(&$b) as $T)",
    "($i.count_ones() as $T)",
    "($i.leading_zeros() as $T)",
    "($i.trailing_zeros() as $T)",
    "$T::try_from($i).unwrap_or(9)",
    "($i as $T)",
    "($i as $T)",
    "($i as $T)",
    "($f as $T)",
    "($c as $T)",
    "((($i as u64 as u128 * $i as u64 as u128) >> 64) as $T)",
    "((($i as i64 as i128 * $i as i64 as i128) >> 64) as $T)",
    "(($i as u64 as u128 + $i as u64 as u128 + $c as u128 >> 64) as $T)",
    "(bits_f64($f as f64) as $T)",
    "(bits_f32($f as f32) as $T)",
];
/// These may panic, which would end most programs early if they were common.
const PANICKING: &[&str] =
    &["($a + $b)", "($a - $b)", "($a * $b)", "($a / $b)", "($a % $b)", "($a << $n)"];
const ON_FLOATS: &[&str] = &[
    "($a + $b)",
    "($a - $b)",
    "($a * $b)",
    "($a / $b)",
    "($a % $b)",
    "(-$a)",
    "$a.abs()",
    "$a.sqrt()",
    "$a.floor()",
    "$a.ceil()",
    "$a.round()",
    "$a.round_ties_even()",
    "$a.trunc()",
    "$a.mul_add($b, $b)",
    "$a.copysign($i as $T)",
    "$a.clamp(-1.5, 1e9)",
    "($i as $T)",
    "($i as $T)",
    "($f as $T)",
    "$T::from_bits($i as _)",
];
const CONDITIONS: &[&str] = &["($a < $b)", "($a <= $b)", "($a > $b)", "($a >= $b)", "($a != $b)"];
const LOGIC: &[&str] = &["($c && $c)", "($c || $c)", "($c ^ $c)", "($c & $c)", "(!$c)"];
const OVERFLOWS: &[&str] =
    &["$a.overflowing_add($b).1", "$a.overflowing_sub($b).1", "$a.overflowing_mul($b).1"];

impl Generator {
    pub fn integer_literal(&mut self, name: &str) -> String {
        let bits = bits_of(name);
        let power = 1u128 << self.random.u32(..bits);
        let value = match self.random.u8(..8) {
            0 | 1 => self.random.u128(..10),
            2 => self.random.u128(..4).wrapping_neg(),
            3 => (1u128 << (bits - 1)) - self.random.u128(..2),
            4 => power - self.random.u128(..2),
            5 => self.random.u128(..power),
            _ => self.random.u128(..),
        };
        let (top, unused) = (value << (128 - bits), 128 - bits);
        match name.starts_with('i') {
            true => format!("{}{name}", top.cast_signed() >> unused),
            false => format!("{}{name}", top >> unused),
        }
    }

    pub fn float_literal(&mut self, name: &str) -> String {
        match self.random.u8(..6) {
            0 => format!("{name}::{}", self.pick(&["NAN", "INFINITY", "MIN", "MIN_POSITIVE"])),
            1 => format!("({}{name})", self.pick(&["0.0", "-0.0", "0.5", "-2.5", "1e-40"])),
            2 => {
                format!("({:?}{name})", 2f64.powi(self.pick(&[7, 8, 24, 31, 32, 53, 63, 64, 127])))
            }
            _ => format!(
                "({:?}{name})",
                (self.random.f64() - 0.5) * 10f64.powi(self.random.i32(-3..20))
            ),
        }
    }

    pub fn integer_operation(&mut self, name: &'static str, depth: u32) -> String {
        let templates = if self.one_in(60) { PANICKING } else { ON_INTEGERS };
        self.fill(templates, &Type::Integer(name), depth)
    }

    pub fn float_operation(&mut self, name: &'static str, depth: u32) -> String {
        self.fill(ON_FLOATS, &Type::Float(name), depth)
    }

    pub fn condition(&mut self, depth: u32) -> String {
        let (templates, ty) = match self.random.u8(..6) {
            0 => (LOGIC, Type::Bool),
            1 => (OVERFLOWS, self.integer_type()),
            _ => (CONDITIONS, self.scalar_type()),
        };
        self.fill(templates, &ty, depth)
    }

    fn fill(&mut self, templates: &[&str], ty: &Type, depth: u32) -> String {
        let mut pieces = self.pick(templates).split('$');
        let mut code = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let operand = match &piece[..1] {
                "T" => None,
                "n" => Some(Type::Integer("u32")),
                "i" => Some(self.integer_type()),
                "f" => Some(Type::Float(self.pick(&FLOATS))),
                "c" => Some(Type::Bool),
                _ => Some(ty.clone()),
            };
            code += &operand.map_or_else(|| ty.to_string(), |it| self.expression(&it, depth));
            code += &piece[1..];
        }
        code
    }
}
