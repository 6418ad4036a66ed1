//! Integer arithmetic, comparison and resizing. `wide` has the cases of more than 64 bits.

use ironjar_bitcode::ir::IntOp;
use ironjar_classfile::Op;
use ironjar_ir::{Arith, Builder, Operand, Operands, Relation, Test, Ty};
use ironjar_links::runtime;

use super::parts::{Int, int_part_type};
use super::wide::WideOps;
use super::{Lowering, Result, Unsupported};

impl Lowering<'_> {
    pub(super) fn int_operation(&mut self, op: IntOp, left: &Int, right: &Int) -> Result<Int> {
        let (routine, is_signed) = match op {
            IntOp::UnsignedDiv if left.is_wide() => ("__udivti3", false),
            IntOp::UnsignedRem if left.is_wide() => ("__umodti3", false),
            IntOp::SignedDiv if left.is_wide() => ("__divti3", true),
            IntOp::SignedRem if left.is_wide() => ("__modti3", true),
            _ => return Ok(self.b.int_binary(op, left, right)),
        };
        if left.bits > 128 {
            return Err(Unsupported(format!("division of {}-bit integers", left.bits)));
        }
        let args: Operands =
            [left, right].iter().flat_map(|x| self.b.int_resize(x, 128, is_signed).parts).collect();
        let result = self.call_routine(routine, &args, &[Ty::Long; 2])?;
        Ok(self.b.int_resize(&Int::new(128, &result), left.bits, false))
    }
}

#[easy_ext::ext(IntOps)]
pub(super) impl Builder<'_> {
    /// Any operation but a wide division.
    fn int_binary(&mut self, op: IntOp, left: &Int, right: &Int) -> Int {
        let bits = left.bits;
        let parts = if left.is_wide() {
            self.wide_binary(op, left, right)
        } else {
            [self.narrow_binary(op, bits, left.parts[0], right.parts[0])][..].into()
        };
        self.truncated(bits, parts)
    }

    /// Clears whatever `parts` hold above `bits`.
    fn truncated(&mut self, bits: u32, parts: Operands) -> Int {
        let mut int = Int { bits, parts };
        let (top, top_bits) = int.top();
        *int.parts.last_mut().expect("an integer has parts") = self.low_bits(top, top_bits);
        int
    }

    fn narrow_binary(&mut self, op: IntOp, bits: u32, left: Operand, right: Operand) -> Operand {
        let (arith, is_signed) = match op {
            IntOp::UnsignedDiv => return self.unsigned_divide(Arith::Div, left, right),
            IntOp::UnsignedRem => return self.unsigned_divide(Arith::Rem, left, right),
            IntOp::Add => (Arith::Add, false),
            IntOp::Sub => (Arith::Sub, false),
            IntOp::Mul => (Arith::Mul, false),
            IntOp::And => (Arith::And, false),
            IntOp::Or => (Arith::Or, false),
            IntOp::Xor => (Arith::Xor, false),
            IntOp::SignedDiv => (Arith::Div, true),
            IntOp::SignedRem => (Arith::Rem, true),
            IntOp::ShiftLeft => (Arith::Shl, false),
            IntOp::UnsignedShiftRight => (Arith::Ushr, false),
            IntOp::SignedShiftRight => (Arith::Shr, true),
        };
        let left = if is_signed { self.sign_extend(left, bits) } else { left };
        let right = match arith {
            Arith::Shl | Arith::Shr | Arith::Ushr => self.resize(right, Ty::Int),
            Arith::Div | Arith::Rem => self.sign_extend(right, bits),
            _ => right,
        };
        self.arith(arith, left, right)
    }

    fn unsigned_divide(&mut self, op: Arith, left: Operand, right: Operand) -> Operand {
        if self.is_non_negative(left) && self.is_non_negative(right) {
            return self.arith(op, left, right);
        }
        if self.ty(left) == Ty::Int {
            let (left, right) = (self.resize(left, Ty::Long), self.resize(right, Ty::Long));
            let result = self.arith(op, left, right);
            return self.resize(result, Ty::Int);
        }
        let Some(divisor @ 1..) = right.constant() else {
            let method = match op {
                Arith::Div => runtime::Numbers::divideUnsigned(),
                _ => runtime::Numbers::remainderUnsigned(),
            };
            return self.pure(method, &[left, right]);
        };
        let quotient = self.divide_by_constant(left, divisor);
        if op == Arith::Div {
            return quotient;
        }
        let multiple = self.mul(quotient, right);
        let remainder = self.sub(left, multiple);
        self.assume_bits(remainder, self.used_bits(right))
    }

    /// Halves the dividend, so that a signed division fits, which the JIT makes a multiplication.
    fn divide_by_constant(&mut self, dividend: Operand, divisor: i64) -> Operand {
        if divisor % 2 == 0 {
            let reduced = self.ushr(dividend, divisor.trailing_zeros());
            return self.arith(
                Arith::Div,
                reduced,
                Operand::Long(divisor >> divisor.trailing_zeros()),
            );
        }
        let divisor = Operand::Long(divisor);
        let half = self.ushr(dividend, 1);
        let half_quotient = self.arith(Arith::Div, half, divisor);
        let estimate = self.shl(half_quotient, 1);
        let multiple = self.mul(estimate, divisor);
        let rest = self.sub(dividend, multiple);
        let is_short = self.compare(Test::unsigned(Relation::Ge), rest, divisor);
        let correction = self.resize(is_short, Ty::Long);
        self.add(estimate, correction)
    }

    /// Gives 0 or 1.
    fn int_compare(
        &mut self,
        relation: Relation,
        is_signed: bool,
        left: &Int,
        right: &Int,
    ) -> Operand {
        if left.is_wide() {
            return self.wide_compare(relation, is_signed, left, right);
        }
        let operands = [left.parts[0], right.parts[0]];
        if is_signed && !relation.is_equality() {
            let [left, right] = operands.map(|operand| self.sign_extend(operand, left.bits));
            return self.compare(Test::signed(relation), left, right);
        }
        self.compare(Test::unsigned(relation), operands[0], operands[1])
    }

    fn int_is_negative(&mut self, value: &Int) -> Operand {
        let (top, bits) = value.top();
        let extended = self.sign_extend(top, bits);
        self.compare(Test::signed(Relation::Lt), extended, self.like(top, 0))
    }

    fn int_select(&mut self, condition: Operand, if_true: &Int, if_false: &Int) -> Int {
        let parts =
            if_true.parts.iter().zip(&if_false.parts).map(|(&a, &b)| self.select(condition, a, b));
        Int { bits: if_true.bits, parts: parts.collect() }
    }

    fn int_resize(&mut self, value: &Int, bits: u32, is_signed: bool) -> Int {
        let (ty, count) = (int_part_type(bits), bits.div_ceil(64) as usize);
        let mut parts = value.parts.clone();
        let mut fill = Operand::Long(0);
        if is_signed && bits > value.bits {
            let (top, top_bits) = value.top();
            let mut top = self.sign_extend(top, top_bits);
            if (self.ty(top), ty) == (Ty::Int, Ty::Long) {
                top = self.convert(Op::I2L, top);
            }
            *parts.last_mut().expect("an integer has parts") = top;
            if count > parts.len() {
                fill = self.shr(top, 63);
            }
        }
        parts[0] = self.resize(parts[0], ty);
        parts.resize(count, fill);
        self.truncated(bits, parts)
    }

    fn int_shift(&mut self, op: IntOp, value: &Int, count: u32) -> Int {
        self.int_binary(op, value, &Int::constant(value.bits, count.into()))
    }
}
