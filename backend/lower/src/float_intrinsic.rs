//! Intrinsics on floats. Most are a C library function by another name.

use ironjar_bitcode::ir::{FloatOp, IntOp, Scalar, Type};
use ironjar_ir::{Builder, Operand, Operands, Relation};

use super::cast::CastOps;
use super::integer::IntOps;
use super::parts::{Int, part_types};
use super::{Lowering, Result};

/// The intrinsics that have the name of their C function.
const SAME_NAME: &[&str] = &[
    "sqrt",
    "floor",
    "ceil",
    "trunc",
    "round",
    "rint",
    "nearbyint",
    "roundeven",
    "fma",
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "atan2",
    "sinh",
    "cosh",
    "tanh",
    "exp",
    "exp2",
    "exp10",
    "log",
    "log2",
    "log10",
    "pow",
    "ldexp",
];

impl Lowering<'_> {
    pub(super) fn float_intrinsic(
        &mut self,
        name: &str,
        scalar: Scalar,
        args: &[Int],
        result: Scalar,
    ) -> Result<Option<Operands>> {
        let value = &args[0].parts;
        let function = match name {
            "fptosi.sat" | "fptoui.sat" => {
                return Ok(Some(
                    self.float_to_int(scalar, value, name == "fptosi.sat", result.bits())?.parts,
                ));
            }
            "fmuladd" => {
                let product = self.float_operation(FloatOp::Mul, scalar, value, &args[1].parts)?;
                return self
                    .float_operation(FloatOp::Add, scalar, &product, &args[2].parts)
                    .map(Some);
            }
            "is.fpclass" => {
                let classes = args[1].parts[0].constant().expect("the classes are a constant");
                return Ok(Some([self.b.is_in_classes(scalar, value, classes)][..].into()));
            }
            "canonicalize" => return Ok(Some(value.clone())),
            "copysign" => return Ok(Some(self.b.with_sign(scalar, value, Some(&args[1].parts)))),
            // `Math.abs` may leave the sign of a NaN.
            "fabs" => return Ok(Some(self.b.with_sign(scalar, value, None))),
            "powi" => name,
            "minnum" => "fmin",
            "maxnum" => "fmax",
            "minimumnum" => "fminimum_num",
            "maximumnum" => "fmaximum_num",
            "minimum" => "fminimum",
            "maximum" => "fmaximum",
            _ if SAME_NAME.contains(&name) => name,
            _ => return Ok(None),
        };
        // An `f16` operation is exact as an `f64`, or so close that it rounds the same.
        let working = if scalar == Scalar::Half { Scalar::Double } else { scalar };
        let takes_integer = matches!(name, "powi" | "ldexp");
        let mut parts = Vec::new();
        for (position, arg) in args.iter().enumerate() {
            parts.extend(match takes_integer && position == 1 {
                true => self.b.int_resize(arg, 32, true).parts,
                false => self.float_resize(scalar, working, &arg.parts)?,
            });
        }
        let routine = match (function, working) {
            ("powi", Scalar::Float) => "__powisf2".to_owned(),
            ("powi", Scalar::Double) => "__powidf2".to_owned(),
            ("powi", _) => "__powikf2".to_owned(),
            ("nearbyint" | "roundeven", Scalar::Quad) => "rintf128".to_owned(),
            (_, Scalar::Float) => format!("{function}f"),
            (_, Scalar::Double) => function.to_owned(),
            _ => format!("{function}f128"),
        };
        let computed = self.call_routine(&routine, &parts, &part_types(&Type::Scalar(working)))?;
        self.float_resize(working, scalar, &computed).map(Some)
    }
}

#[easy_ext::ext(SignOps)]
pub(super) impl Builder<'_> {
    fn magnitude(&mut self, bits: &Int) -> Int {
        self.int_binary(IntOp::And, bits, &Int::constant(bits.bits, i128::MAX >> (128 - bits.bits)))
    }

    /// With no `sign`, the absolute value.
    fn with_sign(
        &mut self,
        scalar: Scalar,
        value: &[Operand],
        sign: Option<&Operands>,
    ) -> Operands {
        let bits = self.bits_of(scalar, value);
        let mut result = self.magnitude(&bits);
        if let Some(sign) = sign {
            let sign = self.bits_of(scalar, sign);
            let sign_bit =
                self.int_binary(IntOp::And, &sign, &Int::constant(sign.bits, 1 << (sign.bits - 1)));
            result = self.int_binary(IntOp::Or, &result, &sign_bit);
        }
        self.with_bits(scalar, result)
    }

    /// `classes` has LLVM's bits: two for NaNs, then from negative infinity up to positive.
    fn is_in_classes(&mut self, scalar: Scalar, value: &[Operand], classes: i64) -> Operand {
        let width = scalar.bits();
        let fraction_bits = match scalar {
            Scalar::Half => 10,
            Scalar::Float => 23,
            Scalar::Double => 52,
            _ => 112,
        };
        let largest = i128::MAX >> (128 - width);
        let smallest_normal = 1_i128 << fraction_bits;
        let infinity = largest - (smallest_normal - 1);
        let quiet = infinity + smallest_normal / 2;
        // The range of each class's magnitudes, and its bit when negative and when positive.
        let ranges = [
            (infinity + 1, quiet - 1, 0, 0),
            (quiet, largest, 1, 1),
            (infinity, infinity, 2, 9),
            (smallest_normal, infinity - 1, 3, 8),
            (1, smallest_normal - 1, 4, 7),
            (0, 0, 5, 6),
        ];
        let bits = self.bits_of(scalar, value);
        let (magnitude, is_negative) = (self.magnitude(&bits), self.int_is_negative(&bits));
        ranges.into_iter().fold(Operand::Int(0), |found, (low, high, if_negative, if_positive)| {
            let wanted = |bit: u32| Operand::Int((classes >> bit & 1) as i32);
            let sign_fits = self.select(is_negative, wanted(if_negative), wanted(if_positive));
            let distance = self.int_binary(IntOp::Sub, &magnitude, &Int::constant(width, low));
            let in_range =
                self.int_compare(Relation::Le, false, &distance, &Int::constant(width, high - low));
            let matches = self.and(sign_fits, in_range);
            self.or(found, matches)
        })
    }
}
