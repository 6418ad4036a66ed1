//! Float arithmetic and comparison. `f16` is computed as `f32`, which is wide enough to round
//! correctly twice; `f128` is computed by compiler_builtins.

use ironjar_bitcode::ir::{FloatOp, FloatOutcomes, Scalar};
use ironjar_classfile::Op;
use ironjar_ir::{Arith, Opcode, Operand, Operands, Relation, Test, Ty};

use super::{Lowering, Result};

impl Lowering<'_> {
    pub(super) fn float_operation(
        &mut self,
        op: FloatOp,
        scalar: Scalar,
        left: &[Operand],
        right: &[Operand],
    ) -> Result<Operands> {
        let (arith, routine) = match op {
            FloatOp::Add => (Arith::Add, "__addkf3"),
            FloatOp::Sub => (Arith::Sub, "__subkf3"),
            FloatOp::Mul => (Arith::Mul, "__mulkf3"),
            FloatOp::Div => (Arith::Div, "__divkf3"),
            FloatOp::Rem => (Arith::Rem, "fmodf128"),
        };
        if scalar == Scalar::Quad {
            return self.call_routine(routine, &[left, right].concat(), &[Ty::Long; 2]);
        }
        let (left, right) = (self.as_jvm_float(scalar, left)?, self.as_jvm_float(scalar, right)?);
        let result = self.b.arith(arith, left, right);
        self.float_resize(
            if scalar == Scalar::Half { Scalar::Float } else { scalar },
            scalar,
            &[result],
        )
    }

    /// Widens an `f16`.
    pub(super) fn as_jvm_float(&mut self, scalar: Scalar, parts: &[Operand]) -> Result<Operand> {
        Ok(if scalar == Scalar::Half {
            self.float_resize(scalar, Scalar::Float, parts)?[0]
        } else {
            parts[0]
        })
    }

    pub(super) fn float_negate(&mut self, scalar: Scalar, parts: &[Operand]) -> Operands {
        match scalar {
            Scalar::Float => [self.b.convert(Op::FNeg, parts[0])][..].into(),
            Scalar::Double => [self.b.convert(Op::DNeg, parts[0])][..].into(),
            Scalar::Half => [self.b.xor(parts[0], Operand::Int(1 << 15))][..].into(),
            _ => [parts[0], self.b.xor(parts[1], Operand::Long(i64::MIN))].into(),
        }
    }

    pub(super) fn float_compare(
        &mut self,
        outcomes: FloatOutcomes,
        scalar: Scalar,
        left: &[Operand],
        right: &[Operand],
    ) -> Result<Operand> {
        let FloatOutcomes { equal, greater, less, unordered } = outcomes;
        if less == greater && greater != unordered {
            // No three-way comparison can put NaN where these need it, so test for it apart.
            let relation = if unordered { Relation::Ne } else { Relation::Eq };
            let mut flags = [left, right].map(|_| Operand::Int(0));
            for (flag, operand) in flags.iter_mut().zip([left, right]) {
                let order = self.three_way(scalar, operand, operand, true)?;
                *flag = self.b.compare(Test::signed(relation), order, Operand::Int(0));
            }
            let rest = self.float_compare(
                FloatOutcomes { unordered: less, ..outcomes },
                scalar,
                left,
                right,
            )?;
            let join = if unordered { Arith::Or } else { Arith::And };
            return Ok(flags
                .into_iter()
                .fold(rest, |result, flag| self.b.arith(join, result, flag)));
        }
        let relation = match (less, equal, greater) {
            (false, false, false) | (true, true, true) => return Ok(Operand::Int(equal.into())),
            (false, true, false) => Relation::Eq,
            (true, false, true) => Relation::Ne,
            (true, false, false) => Relation::Lt,
            (true, true, false) => Relation::Le,
            (false, false, true) => Relation::Gt,
            (false, true, true) => Relation::Ge,
        };
        let order = self.three_way(scalar, left, right, unordered == greater)?;
        Ok(self.b.compare(Test::signed(relation), order, Operand::Int(0)))
    }

    /// Negative, zero or positive.
    fn three_way(
        &mut self,
        scalar: Scalar,
        left: &[Operand],
        right: &[Operand],
        nan_is_greater: bool,
    ) -> Result<Operand> {
        let op = match (scalar, nan_is_greater) {
            (Scalar::Quad, _) => {
                let routine = if nan_is_greater { "__lekf2" } else { "__gekf2" };
                let order = self.call_routine(routine, &[left, right].concat(), &[Ty::Long])?[0];
                return Ok(self.b.resize(order, Ty::Int));
            }
            (Scalar::Double, true) => Op::DCmpG,
            (Scalar::Double, false) => Op::DCmpL,
            (_, true) => Op::FCmpG,
            (_, false) => Op::FCmpL,
        };
        let args = [self.as_jvm_float(scalar, left)?, self.as_jvm_float(scalar, right)?];
        Ok(self.b.push_one(Opcode::Jvm(op), &args, Ty::Int))
    }
}
