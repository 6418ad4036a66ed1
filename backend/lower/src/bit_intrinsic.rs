//! Counting, reordering and rotating bits, at any width.

use ironjar_bitcode::ir::IntOp;
use ironjar_classfile::{JvmType, MethodRef, MethodType};
use ironjar_ir::{Arith, Builder, Operand, Operands, Test, Ty};
use ironjar_links::runtime::Numbers::{carrylessHigh, carrylessLow};

use super::integer::IntOps;
use super::parts::Int;
use super::wide::WideOps;

#[easy_ext::ext(BitOps)]
pub(super) impl Builder<'_> {
    fn bit_intrinsic(&mut self, name: &str, args: &[Int]) -> Option<Operands> {
        let value = &args[0];
        let count = match (name, args) {
            ("bswap", _) => return Some(self.swap_bytes(value).parts),
            ("bitreverse", _) => return Some(self.reversed("reverse", value).parts),
            ("fshl" | "fshr", [high, low, count]) => {
                return Some(self.funnel_shift(name == "fshl", high, low, count).parts);
            }
            ("clmul", [left, right]) => return Some(self.carryless_product(left, right).parts),
            ("ctpop", _) => value.parts.iter().fold(Operand::Int(0), |total, &word| {
                let ones = self.count("bitCount", word);
                self.add(total, ones)
            }),
            ("ctlz", _) => {
                let zeros = self.count_zeros("numberOfLeadingZeros", value.parts.iter().copied());
                self.sub(zeros, Operand::Int(self.padding(value) as i32))
            }
            ("cttz", _) => {
                // A one just above the integer stops the count at its width.
                let (top, top_bits) = value.top();
                let stop = if self.padding(value) == 0 { 0 } else { 1 << top_bits };
                let top = self.or(top, self.like(top, stop));
                let words = [top].into_iter().chain(value.parts.iter().rev().skip(1).copied());
                self.count_zeros("numberOfTrailingZeros", words)
            }
            _ => return None,
        };
        let count = self.assume_bits(count, value.bits.ilog2() + 1);
        Some(self.int_resize(&Int::one(32, count), value.bits, false).parts)
    }

    fn carryless_product(&mut self, left: &Int, right: &Int) -> Int {
        let padded = left.bits.next_multiple_of(64);
        let [left_words, right_words] =
            [left, right].map(|it| self.int_resize(it, padded, false).parts);
        let mut total: Operands = vec![Operand::Long(0); left_words.len()].into();
        for (i, &a) in left_words.iter().enumerate() {
            for (j, &b) in right_words.iter().enumerate() {
                for (word, half) in
                    total.iter_mut().skip(i + j).zip([carrylessLow(), carrylessHigh()])
                {
                    let product = self.pure(half, &[a, b]);
                    *word = self.xor(*word, product);
                }
            }
        }
        self.int_resize(&Int { bits: padded, parts: total }, left.bits, false)
    }

    /// How many bits of the top part lie above the integer.
    fn padding(&self, value: &Int) -> u32 {
        let (top, top_bits) = value.top();
        self.ty(top).bits() - top_bits
    }

    /// Calls the method of `Integer` or `Long`.
    fn on_word(&mut self, name: &str, word: Operand, result: JvmType) -> Operand {
        let ty = self.ty(word);
        let class = if ty == Ty::Int { "java/lang/Integer" } else { "java/lang/Long" };
        self.pure(MethodRef::new(class, name, MethodType::new([ty.jvm()], Some(result))), &[word])
    }

    fn count(&mut self, name: &str, word: Operand) -> Operand {
        self.on_word(name, word, JvmType::Int)
    }

    /// `words` end with the one where counting starts.
    fn count_zeros(&mut self, name: &str, mut words: impl Iterator<Item = Operand>) -> Operand {
        let furthest = words.next().expect("an integer has parts");
        let mut total = self.count(name, furthest);
        for word in words {
            let (own, further) = (self.count(name, word), self.add(total, Operand::Int(64)));
            let is_zero = self.compare(Test::EQ, word, Operand::Long(0));
            total = self.select(is_zero, further, own);
        }
        total
    }

    fn swap_bytes(&mut self, value: &Int) -> Int {
        if value.bits == 8 { value.clone() } else { self.reversed("reverseBytes", value) }
    }

    fn reversed(&mut self, name: &str, value: &Int) -> Int {
        let padding = self.padding(value);
        let words =
            value.parts.iter().rev().map(|&word| self.on_word(name, word, self.ty(word).jvm()));
        let padded = Int { bits: value.bits + padding, parts: words.collect() };
        let lowered = self.int_shift(IntOp::UnsignedShiftRight, &padded, padding);
        self.int_resize(&lowered, value.bits, false)
    }

    /// Shifts `high:low` as one number, and keeps the half that the bits move towards.
    fn funnel_shift(&mut self, is_left: bool, high: &Int, low: &Int, count: &Int) -> Int {
        let bits = high.bits;
        if bits == 32 || bits == 64 {
            let count = self.resize(count.parts[0], Ty::Int);
            let ((along, kept), (against, other)) = match is_left {
                true => ((Arith::Shl, high.parts[0]), (Arith::Ushr, low.parts[0])),
                false => ((Arith::Ushr, low.parts[0]), (Arith::Shl, high.parts[0])),
            };
            let moved = self.arith(along, kept, count);
            let incoming = if kept == other && count.constant().is_none() {
                // The JIT knows this form as a rotation.
                let opposite = self.negate(count);
                self.arith(against, other, opposite)
            } else {
                self.spilled_bits(against, other, count)
            };
            return Int::one(bits, self.or(moved, incoming));
        }
        let count = self.count_modulo(count);
        let [high, low, count] =
            [high, low, &count].map(|int| self.int_resize(int, 2 * bits, false));
        let raised = self.int_shift(IntOp::ShiftLeft, &high, bits);
        let joined = self.int_binary(IntOp::Or, &raised, &low);
        let shifted = if is_left {
            let shifted = self.int_binary(IntOp::ShiftLeft, &joined, &count);
            self.int_shift(IntOp::UnsignedShiftRight, &shifted, bits)
        } else {
            self.int_binary(IntOp::UnsignedShiftRight, &joined, &count)
        };
        self.int_resize(&shifted, bits, false)
    }

    /// `count` modulo its own width, as 64 bits.
    fn count_modulo(&mut self, count: &Int) -> Int {
        let width = i128::from(count.bits);
        let words: Vec<Int> =
            count.parts.iter().map(|&word| Int::one(64, self.resize(word, Ty::Long))).collect();
        if count.bits.is_power_of_two() {
            return self.int_binary(IntOp::And, &words[0], &Int::constant(64, width - 1));
        }
        let (modulus, word_weight) =
            (Int::constant(64, width), Int::constant(64, (1 << 64) % width));
        words.iter().rev().fold(Int::constant(64, 0), |higher, word| {
            let carried = self.int_binary(IntOp::Mul, &higher, &word_weight);
            let own = self.int_binary(IntOp::UnsignedRem, word, &modulus);
            let sum = self.int_binary(IntOp::Add, &carried, &own);
            self.int_binary(IntOp::UnsignedRem, &sum, &modulus)
        })
    }
}
