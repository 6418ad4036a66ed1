//! Integers of more than 64 bits, as `long` words in locals. Results may have stray top bits.

use ironjar_bitcode::ir::IntOp;
use ironjar_ir::{Arith, Builder, Operand, Operands, Relation, Test, Ty};
use ironjar_links::runtime::Numbers;

use super::integer::IntOps;
use super::parts::Int;

const ZERO: Operand = Operand::Long(0);

#[easy_ext::ext(WideOps)]
pub(super) impl Builder<'_> {
    fn wide_binary(&mut self, op: IntOp, left: &Int, right: &Int) -> Operands {
        let pairs = left.parts.iter().copied().zip(right.parts.iter().copied());
        match op {
            IntOp::And => pairs.map(|(a, b)| self.and(a, b)).collect(),
            IntOp::Or => pairs.map(|(a, b)| self.or(a, b)).collect(),
            IntOp::Xor => pairs.map(|(a, b)| self.xor(a, b)).collect(),
            IntOp::Add => self.wide_add(&left.parts, &right.parts),
            IntOp::Sub => self.wide_sub(&left.parts, &right.parts),
            IntOp::Mul => self.wide_mul(&left.parts, &right.parts),
            IntOp::ShiftLeft | IntOp::UnsignedShiftRight | IntOp::SignedShiftRight => {
                let count = self.resize(right.parts[0], Ty::Int);
                self.wide_shift(op, left, count)
            }
            _ => unreachable!("wide division is a call"),
        }
    }

    fn wide_add(&mut self, left: &[Operand], right: &[Operand]) -> Operands {
        let mut carry = ZERO;
        let words = left.iter().zip(right).map(|(&a, &b)| {
            let partial = self.add(a, b);
            let sum = self.add(partial, carry);
            carry = match (self.is_non_negative(a) || self.is_non_negative(b), carry) {
                _ if sum == a || sum == b => ZERO,
                (false, ZERO) => {
                    let wrapped = self.compare(Test::unsigned(Relation::Lt), sum, a);
                    self.resize(wrapped, Ty::Long)
                }
                _ => self.carry_out(a, b, sum),
            };
            sum
        });
        words.collect()
    }

    /// The majority of the top bits of `a`, `b` and the carry into them, which `sum` reveals.
    fn carry_out(&mut self, a: Operand, b: Operand, sum: Operand) -> Operand {
        let sum_clear = self.not(sum);
        let top = match (self.is_non_negative(a), self.is_non_negative(b)) {
            (true, true) => return ZERO,
            (false, true) => self.and(a, sum_clear),
            (true, false) => self.and(b, sum_clear),
            (false, false) => {
                let (both, either) = (self.and(a, b), self.or(a, b));
                let passed_on = self.and(either, sum_clear);
                self.or(both, passed_on)
            }
        };
        self.ushr(top, 63)
    }

    fn wide_sub(&mut self, left: &[Operand], right: &[Operand]) -> Operands {
        let mut borrow = ZERO;
        let words = left.iter().zip(right).map(|(&a, &b)| {
            let partial = self.sub(a, b);
            let difference = self.sub(partial, borrow);
            // `difference + b + borrow` is `a`, and carries exactly when this step borrowed.
            borrow = if difference == a { ZERO } else { self.carry_out(difference, b, a) };
            difference
        });
        words.collect()
    }

    fn wide_mul(&mut self, left: &[Operand], right: &[Operand]) -> Operands {
        let count = left.len();
        let mut total: Operands = vec![ZERO; count].into();
        for (i, &a) in left.iter().enumerate() {
            for (j, &b) in right[..count - i].iter().enumerate() {
                let mut product: Operands =
                    [self.mul(a, b), self.unsigned_multiply_high(a, b)].into();
                product.resize(count - i - j, ZERO);
                let sum = self.wide_add(&total[i + j..], &product);
                total[i + j..].copy_from_slice(&sum);
            }
        }
        total
    }

    fn multiply_high(&mut self, a: Operand, b: Operand) -> Operand {
        self.pure(Numbers::multiplyHigh(), &[a, b])
    }

    fn unsigned_multiply_high(&mut self, a: Operand, b: Operand) -> Operand {
        let bits = self.used_bits(a) + self.used_bits(b);
        if bits <= 64 {
            return ZERO;
        }
        let high = match self.is_non_negative(a) && self.is_non_negative(b) {
            true => self.multiply_high(a, b),
            false => self.pure(Numbers::unsignedMultiplyHigh(), &[a, b]),
        };
        self.assume_bits(high, bits - 64)
    }

    /// Shifts within words first, then moves whole words.
    fn wide_shift(&mut self, op: IntOp, value: &Int, count: Operand) -> Operands {
        let is_signed = op == IntOp::SignedShiftRight;
        let mut words = self.int_resize(value, value.bits.next_multiple_of(64), is_signed).parts;
        let last = words.len() - 1;
        let fill = if is_signed { self.shr(words[last], 63) } else { ZERO };
        // From here on, bits always move towards index 0.
        let (along, against) = if op == IntOp::ShiftLeft {
            (Arith::Shl, Arith::Ushr)
        } else {
            (Arith::Ushr, Arith::Shl)
        };
        if op == IntOp::ShiftLeft {
            words.reverse();
        }
        for index in 0..last {
            let kept = self.arith(along, words[index], count);
            let incoming = self.spilled_bits(against, words[index + 1], count);
            words[index] = self.or(kept, incoming);
        }
        words[last] = self.arith(if is_signed { Arith::Shr } else { along }, words[last], count);

        for step in (0..).map(|power| 1 << power).take_while(|&step| step <= last) {
            let bit = self.and(count, Operand::Int(64 * step as i32));
            let moves = self.compare(Test::NE, bit, Operand::Int(0));
            for index in 0..=last {
                words[index] = self.select(
                    moves,
                    words.get(index + step).copied().unwrap_or(fill),
                    words[index],
                );
            }
        }
        if op == IntOp::ShiftLeft {
            words.reverse();
        }
        words
    }

    /// Shifts a word by its width less `count`, giving zero when `count` is a multiple of the width.
    fn spilled_bits(&mut self, op: Arith, word: Operand, count: Operand) -> Operand {
        let width = i64::from(self.ty(word).bits());
        match count.constant().map(|count| count.rem_euclid(width)) {
            Some(0) => self.like(word, 0),
            Some(count) => self.arith(op, word, Operand::Int((width - count) as i32)),
            None => {
                let once = self.arith(op, word, Operand::Int(1));
                let remaining = self.not(count);
                self.arith(op, once, remaining)
            }
        }
    }

    fn wide_compare(
        &mut self,
        relation: Relation,
        is_signed: bool,
        left: &Int,
        right: &Int,
    ) -> Operand {
        if relation.is_equality() {
            let differences = self.wide_binary(IntOp::Xor, left, right);
            let any = differences.into_iter().fold(ZERO, |any, word| self.or(any, word));
            return self.compare(Test::signed(relation), any, ZERO);
        }
        let strict = if matches!(relation, Relation::Lt | Relation::Le) {
            Relation::Lt
        } else {
            Relation::Gt
        };
        let mut result = self.compare(Test::unsigned(relation), left.parts[0], right.parts[0]);
        for (index, (&a, &b)) in left.parts.iter().zip(&right.parts).enumerate().skip(1) {
            let is_top = index + 1 == left.parts.len();
            let bits = if is_top { left.top().1 } else { 64 };
            let decides = self.int_compare(
                strict,
                is_signed && is_top,
                &Int::one(bits, a),
                &Int::one(bits, b),
            );
            let ties = self.compare(Test::EQ, a, b);
            let lower_decides = self.and(ties, result);
            result = self.or(decides, lower_decides);
        }
        result
    }
}
