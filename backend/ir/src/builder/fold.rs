//! Arithmetic for the builder. It folds constants and tracks which top bits are zero, so that
//! lowering can mask and extend freely and pay only where it matters.

use std::sync::{Arc, LazyLock};

use ironjar_classfile::{MethodRef, Op};

use super::Builder;
use crate::{Arith, Inst, Opcode, Operand, Relation, Test, Ty, Width};

macro_rules! shorthands {
    ($($name:ident = $op:ident),*) => {
        $(pub fn $name(&mut self, left: Operand, right: Operand) -> Operand {
            self.arith(Arith::$op, left, right)
        })*
    };
}

macro_rules! constant_shifts {
    ($($name:ident = $op:ident),*) => {
        $(pub fn $name(&mut self, value: Operand, count: u32) -> Operand {
            self.arith(Arith::$op, value, Operand::Int(count as i32))
        })*
    };
}

impl Builder<'_> {
    shorthands!(add = Add, sub = Sub, mul = Mul, and = And, or = Or, xor = Xor);
    constant_shifts!(shl = Shl, shr = Shr, ushr = Ushr);

    /// A constant of the same type as `operand`.
    pub fn like(&self, operand: Operand, value: i64) -> Operand {
        self.ty(operand).constant(value)
    }

    pub fn not(&mut self, value: Operand) -> Operand {
        self.xor(value, self.like(value, -1))
    }

    pub fn negate(&mut self, value: Operand) -> Operand {
        self.sub(self.like(value, 0), value)
    }

    /// Turns 0 into 1 and 1 into 0.
    pub fn flip(&mut self, condition: Operand) -> Operand {
        self.xor(condition, Operand::Int(1))
    }

    pub fn low_bits(&mut self, value: Operand, bits: u32) -> Operand {
        self.and(value, self.like(value, (u64::MAX >> (64 - bits)) as i64))
    }

    /// Copies bit `bits - 1` into all the bits above it.
    pub fn sign_extend(&mut self, value: Operand, bits: u32) -> Operand {
        let ty = self.ty(value);
        match (ty, bits) {
            _ if bits == ty.bits() || self.used_bits(value) < bits => value,
            (Ty::Int, 8) => self.convert(Op::I2B, value),
            (Ty::Int, 16) => self.convert(Op::I2S, value),
            (_, 1) => self.negate(value),
            _ => {
                let raised = self.shl(value, ty.bits() - bits);
                self.shr(raised, ty.bits() - bits)
            }
        }
    }

    /// Truncates or zero-extends between `int` and `long`.
    pub fn resize(&mut self, value: Operand, to: Ty) -> Operand {
        match (self.ty(value), to) {
            (Ty::Long, Ty::Int) => self.convert(Op::L2I, value),
            (Ty::Int, Ty::Long) => {
                // Masking once, as a `long`, is the form that C2 turns into one zero-extending load.
                let (source, mask) = self.with_constant(value, Arith::And).unwrap_or((value, -1));
                let widened = self.convert(Op::I2L, source);
                self.and(widened, Operand::Long(i64::from(mask as u32)))
            }
            _ => value,
        }
    }

    /// Adds a constant to an address, from the same base as the address itself where possible.
    pub fn offset(&mut self, address: Operand, offset: i64) -> Operand {
        let (base, earlier) = self.with_constant(address, Arith::Add).unwrap_or((address, 0));
        if offset == 0 {
            address
        } else {
            self.add(base, Operand::Long(earlier.wrapping_add(offset)))
        }
    }

    /// If `operand` is `op` of something and a constant, those two.
    fn with_constant(&self, operand: Operand, op: Arith) -> Option<(Operand, i64)> {
        match self.definition(operand)? {
            Inst { opcode: Opcode::Arith(found), args, .. } if *found == op => {
                Some((args[0], args[1].constant()?))
            }
            _ => None,
        }
    }

    fn converted_from(&self, operand: Operand, op: Op) -> Option<Operand> {
        let inst = self.definition(operand)?;
        matches!(inst.opcode, Opcode::Jvm(found) if found == op).then(|| inst.args[0])
    }

    pub fn arith(&mut self, op: Arith, left: Operand, right: Operand) -> Operand {
        let ty = self.ty(left);
        if matches!(ty, Ty::Float | Ty::Double) {
            return self.push_one(Opcode::Arith(op), &[left, right], ty);
        }
        let commutes = matches!(op, Arith::Add | Arith::Mul | Arith::And | Arith::Or | Arith::Xor);
        let (left, right) =
            if commutes && left.constant().is_some() { (right, left) } else { (left, right) };
        if let Some(folded) = right.constant().and_then(|constant| self.fold(op, left, constant)) {
            return folded;
        }
        if left.constant() == Some(0) && matches!(op, Arith::Shl | Arith::Shr | Arith::Ushr) {
            return left;
        }
        let bits = self.result_bits(op, left, right);
        let result = self.push_one(Opcode::Arith(op), &[left, right], ty);
        self.assume_bits(result, bits)
    }

    fn fold(&mut self, op: Arith, left: Operand, right: i64) -> Option<Operand> {
        let ty = self.ty(left);
        if let Some(known) = left.constant() {
            return evaluate(op, ty, known, right).map(|result| ty.constant(result));
        }
        let count = right as u32 % ty.bits();
        let possible = u64::MAX.checked_shr(64 - self.used_bits(left)).unwrap_or(0) as i64;
        Some(match (op, left, right) {
            (Arith::Add | Arith::Sub | Arith::Or | Arith::Xor, _, 0) => left,
            (Arith::Mul | Arith::Div, _, 1) => left,
            (Arith::Mul, _, 0) => ty.constant(0),
            (Arith::Shl | Arith::Shr | Arith::Ushr, ..) if count == 0 => left,
            (Arith::Shr, ..) if self.is_non_negative(left) => self.ushr(left, count),
            (Arith::Ushr, ..) if count >= self.used_bits(left) => ty.constant(0),
            (Arith::Add, Operand::Frame(offset), _) => Operand::Frame(offset.wrapping_add(right)),
            (Arith::Add, Operand::Slot(slot, offset), _) => {
                Operand::Slot(slot, offset.wrapping_add(right))
            }
            (Arith::Add, Operand::Symbol(id, offset), _) => {
                Operand::Symbol(id, offset.wrapping_add(right))
            }
            (Arith::Mul, _, 2..) if right.count_ones() == 1 => {
                self.shl(left, right.trailing_zeros())
            }
            (Arith::And, ..) if right & possible == possible => left,
            (Arith::And, ..) if right & possible == 0 => ty.constant(0),
            (Arith::And, _, 0..=0xFF) if let Some(source) = self.converted_from(left, Op::I2B) => {
                self.and(source, ty.constant(right))
            }
            (Arith::And, ..) => {
                let (source, mask) = self.with_constant(left, Arith::And)?;
                self.and(source, ty.constant(mask & right))
            }
            (Arith::Xor, _, 1) if matches!(self.definition(left)?.opcode, Opcode::Compare(_)) => {
                let (test, a, b) = self.as_test(left);
                self.compare(test.negated(), a, b)
            }
            _ => return None,
        })
    }

    fn result_bits(&self, op: Arith, left: Operand, right: Operand) -> u32 {
        let all = self.ty(left).bits();
        let (a, b) = (self.used_bits(left), self.used_bits(right));
        match (op, right.constant().map(|count| count as u32 % all)) {
            (Arith::And, _) => a.min(b),
            (Arith::Or | Arith::Xor, _) => a.max(b),
            (Arith::Add, _) => a.max(b) + 1,
            (Arith::Mul, _) => a + b,
            (Arith::Shl, Some(count)) => a + count,
            (Arith::Ushr, Some(count)) => a - count,
            (Arith::Ushr | Arith::Shr, _) => a,
            (Arith::Div, _) if b < all => a,
            (Arith::Rem, _) if a < all => a.min(b),
            _ => all,
        }
    }

    /// One of the JVM's conversions, or a float negation.
    pub fn convert(&mut self, op: Op, value: Operand) -> Operand {
        use Op::*;
        let bits = self.used_bits(value);
        let (ty, bits) = match (op, value.constant()) {
            (I2L, Some(known)) => return Operand::Long(known),
            (L2I, Some(known)) => return Operand::Int(known as i32),
            (I2B, Some(known)) => return Operand::Int((known as i8).into()),
            (I2S, Some(known)) => return Operand::Int((known as i16).into()),
            (I2B | I2S, _) => {
                let kept = if op == I2B { 8 } else { 16 };
                if bits < kept || self.is_loaded_byte(value) {
                    return value;
                }
                if let Some((source, mask)) = self.with_constant(value, Arith::And)
                    && mask.trailing_ones() >= kept
                {
                    return self.convert(op, source);
                }
                (Ty::Int, 32)
            }
            (L2I, _) => {
                let (source, mask) = self.with_constant(value, Arith::And).unwrap_or((value, -1));
                if let Some(narrow) = self.converted_from(source, I2L) {
                    return self.and(narrow, Operand::Int(mask as i32));
                }
                (Ty::Int, bits)
            }
            (I2L, _) => (Ty::Long, if bits < 32 { bits } else { 64 }),
            (F2I | D2I | I2C, _) => (Ty::Int, 32),
            (F2L | D2L, _) => (Ty::Long, 64),
            (I2F | L2F | D2F | FNeg, _) => (Ty::Float, 32),
            (I2D | L2D | F2D | DNeg, _) => (Ty::Double, 64),
            _ => unreachable!("{op:?} is not a conversion"),
        };
        let result = self.push_one(Opcode::Jvm(op), &[value], ty);
        self.assume_bits(result, bits)
    }

    /// The same bits as a `float` or an `int`, or as a `double` or a `long`.
    pub fn reinterpret(&mut self, value: Operand, to: Ty) -> Operand {
        match (value, to) {
            _ if self.ty(value) == to => value,
            (Operand::Float(bits), _) => to.constant(bits.into()),
            (Operand::Double(bits), _) => to.constant(bits as i64),
            _ if let Some(bits) = value.constant() => to.constant(bits),
            _ => match self.definition(value) {
                Some(inst) if inst.is_helper(&reinterpretation(self.ty(value))) => inst.args[0],
                _ => self.pure(reinterpretation(to), &[value]),
            },
        }
    }

    fn is_loaded_byte(&self, value: Operand) -> bool {
        self.definition(value).is_some_and(|inst| matches!(inst.opcode, Opcode::Load(Width::Byte)))
    }

    /// Gives 0 or 1.
    pub fn compare(&mut self, mut test: Test, mut left: Operand, mut right: Operand) -> Operand {
        if left.constant().is_some() {
            (test.relation, left, right) = (test.relation.swapped(), right, left);
        }
        if let (Some(a), Some(b)) = (left.constant(), right.constant()) {
            let order = if test.is_unsigned { (a as u64).cmp(&(b as u64)) } else { a.cmp(&b) };
            return Operand::Int(test.relation.holds(order).into());
        }
        if test.is_unsigned && right.constant() == Some(0) {
            test.relation = match test.relation {
                Relation::Lt | Relation::Ge => {
                    return Operand::Int((test.relation == Relation::Ge).into());
                }
                Relation::Gt | Relation::Ne => Relation::Ne,
                Relation::Le | Relation::Eq => Relation::Eq,
            };
        }
        let both_non_negative = self.is_non_negative(left) && self.is_non_negative(right);
        test.is_unsigned &= !test.relation.is_equality() && !both_non_negative;
        if test.relation.is_equality() && right.constant() == Some(0) {
            if matches!(left, Operand::Slot(_, 0..)) {
                return Operand::Int((test == Test::NE).into());
            } else if let Some(object) = self.known_object(left) {
                (left, right) = (object, Operand::Null);
            } else if self.used_bits(left) <= 1 {
                let bit = self.resize(left, Ty::Int);
                return if test == Test::NE { bit } else { self.flip(bit) };
            }
        }
        let result = self.push_one(Opcode::Compare(test), &[left, right], Ty::Int);
        self.assume_bits(result, 1)
    }

    /// A choice that the JIT may make a branch or a conditional move, as its profile suggests.
    pub fn select(&mut self, condition: Operand, if_true: Operand, if_false: Operand) -> Operand {
        match (condition.constant(), if_true, if_false) {
            (Some(known), ..) => return if known != 0 { if_true } else { if_false },
            _ if if_true == if_false => return if_true,
            (_, _, Operand::Int(0)) if self.used_bits(if_true) <= 1 => {
                return self.and(condition, if_true);
            }
            (_, Operand::Int(1), _) if self.used_bits(if_false) <= 1 => {
                return self.or(condition, if_false);
            }
            _ => {}
        }
        let (test, left, right) = self.as_test(condition);
        let result = self.push_one(
            Opcode::Select(test),
            &[left, right, if_true, if_false],
            self.ty(if_true),
        );
        self.assume_bits(result, self.used_bits(if_true).max(self.used_bits(if_false)))
    }

    /// A choice that is never a branch. Floats fall back to `select`.
    pub fn blend(&mut self, condition: Operand, if_true: Operand, if_false: Operand) -> Operand {
        let ty = self.ty(if_true);
        if !matches!(ty, Ty::Int | Ty::Long) || if_true == if_false {
            return self.select(condition, if_true, if_false);
        }
        let bit = self.resize(condition, ty);
        let mask = self.negate(bit);
        let difference = self.xor(if_true, if_false);
        let change = self.and(difference, mask);
        self.xor(if_false, change)
    }
}

/// The method that gives this type, from the other one of its size.
pub fn reinterpretation(to: Ty) -> Arc<MethodRef> {
    static METHODS: LazyLock<[Arc<MethodRef>; 4]> = LazyLock::new(|| {
        [
            MethodRef::known("java/lang/Float", "floatToRawIntBits", "(F)I"),
            MethodRef::known("java/lang/Double", "doubleToRawLongBits", "(D)J"),
            MethodRef::known("java/lang/Float", "intBitsToFloat", "(I)F"),
            MethodRef::known("java/lang/Double", "longBitsToDouble", "(J)D"),
        ]
    });
    METHODS[to as usize].clone()
}

fn evaluate(op: Arith, ty: Ty, left: i64, right: i64) -> Option<i64> {
    let count = right as u32 % ty.bits();
    Some(match op {
        Arith::Add => left.wrapping_add(right),
        Arith::Sub => left.wrapping_sub(right),
        Arith::Mul => left.wrapping_mul(right),
        Arith::Div => left.checked_div(right)?,
        Arith::Rem => left.checked_rem(right)?,
        Arith::Shl => left << count,
        Arith::Shr => left >> count,
        Arith::Ushr => ((left as u64 & u64::MAX >> (64 - ty.bits())) >> count) as i64,
        Arith::And => left & right,
        Arith::Or => left | right,
        Arith::Xor => left ^ right,
    })
}
