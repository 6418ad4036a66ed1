//! Removes the comparisons that the JVM lacks.
//!
//! An unsigned branch becomes a signed one on biased operands, a form that newer JITs turn back.
//! A comparison that is needed as a number becomes arithmetic on sign bits: Rust that was written
//! to be branch-free must not depend on what the JIT's profile happens to say. The
//! carry of a 64-bit sum is the exception, as a conditional move takes half the instructions.
//!
//! It assumes that the bit limits of values are true, and uses them up. No later pass may
//! add a `Compare` or an unsigned test.

use ironjar_classfile::Op;
use ironjar_ir::{
    Arith, Block, Builder, Exit, Function, Inst, Opcode, Operand, Relation, Test, Ty,
};
use rustc_hash::FxHashMap;

pub fn run(function: &mut Function) {
    let used_bits = &std::mem::take(&mut function.bit_limits);
    let is_test = |it: &Inst| matches!(it.opcode, Opcode::Compare(_) | Opcode::Select(_));
    let is_unsigned = |it: &Block| matches!(it.terminator.exit, Exit::Branch(it) if it.is_unsigned);
    if !function.insts().any(is_test) && !function.blocks.iter().any(is_unsigned) {
        return;
    }
    let mut replacements: Vec<Option<Operand>> = vec![None; function.value_types.len()];
    // For a 0 or 1, the `long` whose sign bit it is.
    let mut signs: FxHashMap<Operand, Operand> = FxHashMap::default();
    let carries = carries(function);
    for id in function.block_ids() {
        let insts = std::mem::take(&mut function[id].insts);
        let mut expander = Expander { b: Builder::appending(function, id), used_bits };
        for mut inst in insts {
            expander.b.line = inst.line;
            let replacement = match &mut inst {
                Inst { opcode: Opcode::Compare(_), results, .. }
                    if carries.contains_key(&results[0].into()) =>
                {
                    Some(expander.carry(carries[&results[0].into()], Ty::Int))
                }
                Inst { opcode: Opcode::Jvm(Op::I2L), args, .. }
                    if carries.contains_key(&args[0]) =>
                {
                    Some(expander.carry(carries[&args[0]], Ty::Long))
                }
                Inst { opcode: Opcode::Compare(test), args, results, .. } => {
                    let (bit, sign) = expander.as_number(*test, args[0], args[1]);
                    signs.extend(sign.map(|sign| (results[0].into(), sign)));
                    Some(bit)
                }
                Inst { opcode: Opcode::Jvm(Op::I2L), args, results, .. } => {
                    signs.get(&args[0]).copied().map(|sign| {
                        signs.insert(results[0].into(), sign);
                        expander.b.ushr(sign, 63)
                    })
                }
                Inst { opcode: Opcode::Arith(Arith::Sub), args, .. }
                    if args[0] == Operand::Long(0) =>
                {
                    signs.get(&args[1]).map(|&sign| expander.b.shr(sign, 63))
                }
                Inst { opcode: Opcode::Select(test), args, .. } => {
                    expander.make_signed(test, args);
                    None
                }
                _ => None,
            };
            if replacement.is_some() {
                replacements[inst.results[0].index()] = replacement;
                continue;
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

/// The comparisons that find a `long` sum below one of its terms, each with the sum and the term.
fn carries(function: &Function) -> FxHashMap<Operand, [Operand; 2]> {
    let (mut sums, mut carries) = (FxHashMap::default(), FxHashMap::default());
    for Inst { opcode, args, results, .. } in function.insts() {
        let [sum, term] = match opcode {
            Opcode::Arith(Arith::Add) if function.ty(results[0]) == Ty::Long => {
                sums.insert(Operand::from(results[0]), args);
                continue;
            }
            Opcode::Compare(test) if *test == Test::unsigned(Relation::Lt) => [args[0], args[1]],
            Opcode::Compare(test) if *test == Test::unsigned(Relation::Gt) => [args[1], args[0]],
            _ => continue,
        };
        if sums.get(&sum).is_some_and(|terms| terms.contains(&term)) {
            carries.insert(results[0].into(), [sum, term]);
        }
    }
    carries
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

    fn carry(&mut self, [sum, term]: [Operand; 2], ty: Ty) -> Operand {
        let mut test = Test::unsigned(Relation::Lt);
        let mut args = [sum, term, ty.constant(1), ty.constant(0)];
        self.make_signed(&mut test, &mut args);
        self.b.push_one(Opcode::Select(test), &args, ty)
    }

    /// The 0 or 1, and the `long` whose sign bit it is, if there is one.
    fn as_number(
        &mut self,
        test: Test,
        left: Operand,
        right: Operand,
    ) -> (Operand, Option<Operand>) {
        if self.b.ty(left) == Ty::Object {
            let args = [left, right, Operand::Int(1), Operand::Int(0)];
            return (self.b.push_one(Opcode::Select(test), &args, Ty::Int), None);
        }
        let mut sign = match test.relation {
            Relation::Eq | Relation::Ne => self.differ(left, right),
            Relation::Lt | Relation::Ge => self.less(test.is_unsigned, left, right),
            Relation::Gt | Relation::Le => self.less(test.is_unsigned, right, left),
        };
        if matches!(test.relation, Relation::Eq | Relation::Ge | Relation::Le) {
            sign = self.b.not(sign);
        }
        let ty = self.b.ty(sign);
        let bit = self.b.ushr(sign, ty.bits() - 1);
        (self.b.resize(bit, Ty::Int), (ty == Ty::Long).then_some(sign))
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
                if is_unsigned { b.resize(operand, Ty::Long) } else { b.convert(Op::I2L, operand) }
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
        // Half of the difference cannot overflow.
        let differing = b.xor(left, right);
        let halved = if is_unsigned { b.ushr(differing, 1) } else { b.shr(differing, 1) };
        let left_clear = b.not(left);
        let borrows = b.and(left_clear, right);
        b.sub(halved, borrows)
    }
}
