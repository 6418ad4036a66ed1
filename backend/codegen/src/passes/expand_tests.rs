//! Removes the comparisons that the JVM lacks.
//!
//! An unsigned branch becomes a signed one on biased operands, a form that newer JITs turn back.
//! A comparison that is needed as a number becomes arithmetic on sign bits: Rust that was written
//! to be branch-free must not depend on what the JIT's profile happens to say.

use crate::ir::{Builder, Exit, Function, Inst, Opcode, Operand, Relation, Test, Ty};

/// `used_bits` gives what lowering knew of each value; see [`Builder::used_bits`].
pub fn expand_tests(function: &mut Function, used_bits: &[u8]) {
    let mut replacements: Vec<Option<Operand>> = vec![None; function.value_types.len()];
    for id in function.block_ids() {
        let insts = std::mem::take(&mut function[id].insts);
        let mut expander = Expander { b: Builder::appending(function, id), used_bits };
        for mut inst in insts {
            expander.b.line = inst.line;
            match &mut inst {
                Inst { opcode: Opcode::Compare(test), args, results, .. } => {
                    replacements[results[0].index()] =
                        Some(expander.as_number(*test, args[0], args[1]));
                    continue;
                }
                Inst { opcode: Opcode::Select(test), args, .. } => expander.make_signed(test, args),
                _ => {}
            }
            expander.b.function[id].insts.push(inst);
        }
        let mut terminator = std::mem::take(&mut expander.b.function[id].terminator);
        if let Exit::Branch(test) = &mut terminator.exit {
            expander.b.line = terminator.line;
            expander.make_signed(test, &mut terminator.args);
        }
        function[id].terminator = terminator;
    }
    for operand in function.blocks.iter_mut().flat_map(|block| block.operands_mut()) {
        while let Some(&Some(new)) =
            operand.value().and_then(|value| replacements.get(value.index()))
        {
            *operand = new;
        }
    }
}

struct Expander<'a> {
    b: Builder<'a>,
    used_bits: &'a [u8],
}

impl Expander<'_> {
    fn is_non_negative(&self, operand: Operand) -> bool {
        match operand.value().and_then(|value| self.used_bits.get(value.index())) {
            Some(&bits) => u32::from(bits) < self.b.ty(operand).bits(),
            None => self.b.is_non_negative(operand),
        }
    }

    fn make_signed(&mut self, test: &mut Test, args: &mut [Operand]) {
        if std::mem::take(&mut test.is_unsigned) {
            let ty = self.b.ty(args[0]);
            for arg in &mut args[..2] {
                *arg = self.b.add(*arg, ty.constant(1 << (ty.bits() - 1)));
            }
        }
    }

    fn as_number(&mut self, test: Test, left: Operand, right: Operand) -> Operand {
        if self.b.ty(left) == Ty::Object {
            let args = [left, right, Operand::Int(1), Operand::Int(0)];
            return self.b.push_one(Opcode::Select(test), &args, Ty::Int);
        }
        let in_sign_bit = match test.relation {
            Relation::Eq | Relation::Ne => self.differ(left, right),
            Relation::Lt | Relation::Ge => self.less(test.is_unsigned, left, right),
            Relation::Gt | Relation::Le => self.less(test.is_unsigned, right, left),
        };
        let bit = self.b.ushr(in_sign_bit, self.b.ty(in_sign_bit).bits() - 1);
        let bit = self.b.resize(bit, Ty::Int);
        let is_negated = matches!(test.relation, Relation::Eq | Relation::Ge | Relation::Le);
        if is_negated { self.b.flip(bit) } else { bit }
    }

    fn differ(&mut self, left: Operand, right: Operand) -> Operand {
        let difference = self.b.xor(left, right);
        let negated = self.b.negate(difference);
        if self.is_non_negative(left) && self.is_non_negative(right) {
            return negated;
        }
        self.b.or(difference, negated)
    }

    fn less(&mut self, is_unsigned: bool, left: Operand, right: Operand) -> Operand {
        let signs_known = (self.is_non_negative(left), self.is_non_negative(right));
        let b = &mut self.b;
        if signs_known == (true, true) || !is_unsigned && right.constant() == Some(0) {
            return b.sub(left, right);
        }
        if b.ty(left) == Ty::Int {
            let [left, right] = [left, right].map(|operand| {
                if is_unsigned {
                    b.resize(operand, Ty::Long)
                } else {
                    b.convert(ironjar_classfile::Op::I2L, operand)
                }
            });
            return b.sub(left, right);
        }
        // The difference decides, unless the signs differ. Then one operand's own sign does.
        let difference = b.sub(left, right);
        let (decider, other) = if is_unsigned { (right, left) } else { (left, right) };
        let (decider_is_clear, other_is_clear) =
            if is_unsigned { (signs_known.1, signs_known.0) } else { signs_known };
        if other_is_clear {
            return b.or(difference, decider);
        }
        if decider_is_clear {
            let same_sign = b.not(other);
            return b.and(difference, same_sign);
        }
        let signs_differ = b.xor(left, right);
        let disagreement = b.xor(difference, decider);
        let correction = b.and(signs_differ, disagreement);
        b.xor(difference, correction)
    }
}
