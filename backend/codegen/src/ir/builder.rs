//! Appends instructions to a function. Arithmetic is simplified on the way in, in `fold`.

use std::sync::Arc;

use ironjar_classfile::{MethodRef, Op};
use smallvec::SmallVec;

use super::{
    Arith, BlockId, Callee, Edge, Effect, Exit, Function, Inst, Opcode, Operand, Operands,
    Terminator, Test, Ty, Value, Width,
};
use crate::runtime;

/// A condition is split into at most this many levels of branches.
const DEEPEST_SHORT_CIRCUIT: u32 = 3;

#[derive(Clone, Copy, Default)]
struct Facts {
    definition: Option<(BlockId, u32)>,
    /// How many of the top bits are known to be zero.
    leading_zeros: u8,
}

pub struct Builder<'a> {
    pub function: &'a mut Function,
    pub block: BlockId,
    pub line: u32,
    /// Indexed from `first_known`, so that a short edit of a huge function stays cheap.
    facts: Vec<Facts>,
    first_known: usize,
}

impl<'a> Builder<'a> {
    /// Starts the body of a function that has only its parameters.
    pub fn new(function: &'a mut Function) -> Self {
        Self { function, block: BlockId::ENTRY, line: 0, facts: Vec::new(), first_known: 0 }
    }

    /// Adds to a block of a finished function, and knows nothing of the values that exist.
    pub fn appending(function: &'a mut Function, block: BlockId) -> Self {
        Self { first_known: function.value_types.len(), block, ..Self::new(function) }
    }

    pub fn ty(&self, operand: Operand) -> Ty {
        self.function.ty(operand)
    }

    pub fn params_of(&self, block: BlockId) -> Vec<Operand> {
        self.function[block].params.iter().map(|&param| param.into()).collect()
    }

    /// A block that is as cold as the current one.
    pub fn new_block(&mut self, params: &[Ty]) -> BlockId {
        let block = self.function.new_block(params);
        self.function[block].is_cold = self.is_cold();
        block
    }

    pub fn is_cold(&self) -> bool {
        self.function[self.block].is_cold
    }

    fn facts(&self, operand: Operand) -> Option<Facts> {
        self.facts.get(operand.value()?.index().checked_sub(self.first_known)?).copied()
    }

    fn facts_mut(&mut self, value: Value) -> Option<&mut Facts> {
        let index = value.index().checked_sub(self.first_known)?;
        if self.facts.len() <= index {
            self.facts.resize(index + 1, Facts::default());
        }
        self.facts.get_mut(index)
    }

    pub fn definition(&self, operand: Operand) -> Option<&Inst> {
        let (block, index) = self.facts(operand)?.definition?;
        Some(&self.function[block].insts[index as usize])
    }

    /// The operand is known to be below 2 to this power, read as unsigned.
    pub fn used_bits(&self, operand: Operand) -> u32 {
        let leading_zeros = match operand {
            Operand::Int(value) => value.leading_zeros(),
            Operand::Long(value) => value.leading_zeros(),
            _ => self.facts(operand).map_or(0, |facts| facts.leading_zeros.into()),
        };
        self.ty(operand).bits() - leading_zeros
    }

    pub fn is_non_negative(&self, operand: Operand) -> bool {
        self.used_bits(operand) < self.ty(operand).bits()
    }

    /// Records that `operand` is always below 2 to the power `bits`.
    pub fn assume_bits(&mut self, operand: Operand, bits: u32) -> Operand {
        let leading_zeros = self.ty(operand).bits().saturating_sub(bits) as u8;
        if let Some(facts) = operand.value().and_then(|value| self.facts_mut(value)) {
            facts.leading_zeros = facts.leading_zeros.max(leading_zeros);
        }
        operand
    }

    pub fn push(&mut self, opcode: Opcode, args: &[Operand], types: &[Ty]) -> Operands {
        let results: SmallVec<[Value; 2]> =
            types.iter().map(|&ty| self.function.new_value(ty)).collect();
        let position = (self.block, self.function[self.block].insts.len() as u32);
        if let [only] = results[..]
            && let Some(facts) = self.facts_mut(only)
        {
            facts.definition = Some(position);
        }
        let operands = results.iter().map(|&value| value.into()).collect();
        let inst = Inst { opcode, args: args.into(), results, line: self.line };
        self.function[self.block].insts.push(inst);
        operands
    }

    pub fn push_one(&mut self, opcode: Opcode, args: &[Operand], ty: Ty) -> Operand {
        self.push(opcode, args, &[ty])[0]
    }

    pub fn helper(&mut self, method: Arc<MethodRef>, effect: Effect, args: &[Operand]) -> Operands {
        let result = method.ty.result.as_ref().map(Ty::of);
        self.push(Opcode::Helper(method, effect), args, result.as_slice())
    }

    pub fn pure(&mut self, method: Arc<MethodRef>, args: &[Operand]) -> Operand {
        self.helper(method, Effect::Pure, args)[0]
    }

    pub fn call(&mut self, callee: Callee, args: &[Operand], results: &[Ty]) -> Operands {
        self.push(Opcode::Call(callee), args, results)
    }

    /// A `Byte` comes back zero-extended.
    pub fn load(&mut self, width: Width, address: Operand) -> Operand {
        let loaded = self.push_one(Opcode::Load(width), &[address], width.ty());
        match width {
            Width::Byte => self.low_bits(loaded, 8),
            Width::Char => self.assume_bits(loaded, 16),
            _ => loaded,
        }
    }

    pub fn store(&mut self, width: Width, address: Operand, value: Operand) {
        // `Unsafe` takes a `byte` or a `char`, and the JIT trusts that it is in range.
        let value = match width {
            Width::Byte => self.convert(Op::I2B, value),
            Width::Char => self.low_bits(value, 16),
            _ => value,
        };
        self.push(Opcode::Store(width), &[address, value], &[]);
    }

    /// Stores any value in an 8-byte slot. An object goes through the handle table.
    pub fn spill(&mut self, slot: Operand, value: Operand) {
        let value = if self.ty(value) == Ty::Object { self.handle_of(value) } else { value };
        self.store(Width::of_slot(self.ty(value)), slot, value);
    }

    pub fn reload(&mut self, slot: Operand, ty: Ty) -> Operand {
        let loaded = self.load(Width::of_slot(ty), slot);
        if ty == Ty::Object { self.object_of(loaded) } else { loaded }
    }

    /// Like `reload`, but defines a value that already exists.
    pub fn reload_as(&mut self, slot: Operand, value: Value) {
        self.reload(slot, self.ty(value.into()));
        let load = self.function[self.block].insts.last_mut().expect("just pushed");
        load.results[0] = value;
    }

    /// Makes a local handle. It is dropped again if only `object_of` ever sees it.
    pub fn handle_of(&mut self, object: Operand) -> Operand {
        self.helper(runtime::new_local_handle(), Effect::Reads, &[object, Operand::STACK_POINTER])
            [0]
    }

    pub fn object_of(&mut self, handle: Operand) -> Operand {
        self.known_object(handle)
            .unwrap_or_else(|| self.helper(runtime::handle_target(), Effect::Reads, &[handle])[0])
    }

    pub(super) fn known_object(&self, handle: Operand) -> Option<Operand> {
        match self.definition(handle) {
            Some(Inst { opcode: Opcode::Helper(method, _), args, .. })
                if *method == runtime::new_local_handle() =>
            {
                Some(args[0])
            }
            _ => (handle == Operand::Long(0)).then_some(Operand::Null),
        }
    }

    pub fn terminate(&mut self, exit: Exit, args: &[Operand], edges: Vec<Edge>) {
        self.function[self.block].terminator =
            Terminator { exit, args: args.into(), edges, line: self.line };
    }

    pub fn jump(&mut self, edge: Edge) {
        self.terminate(Exit::Jump, &[], vec![edge]);
    }

    pub fn ret(&mut self, results: &[Operand]) {
        self.terminate(Exit::Return, results, Vec::new());
    }

    pub fn branch(&mut self, condition: Operand, if_true: Edge, if_false: Edge) {
        self.short_circuit(condition, if_true, if_false, DEEPEST_SHORT_CIRCUIT);
    }

    /// A comparison is far cheaper as a branch than as a number, so `a & b` becomes two branches.
    fn short_circuit(&mut self, condition: Operand, if_true: Edge, if_false: Edge, depth: u32) {
        if let Some(known) = condition.constant() {
            return self.jump(if known != 0 { if_true } else { if_false });
        }
        if let Some(&Inst {
            opcode: Opcode::Arith(op @ (Arith::And | Arith::Or)), ref args, ..
        }) = self.definition(condition)
            && depth > 0
            && args.iter().all(|&arg| self.used_bits(arg) <= 1 && arg.value().is_some())
        {
            let (first, second) = (args[0], args[1]);
            let middle = self.new_block(&[]);
            if op == Arith::And {
                self.short_circuit(first, middle.into(), if_false.clone(), depth - 1);
            } else {
                self.short_circuit(first, if_true.clone(), middle.into(), depth - 1);
            }
            self.block = middle;
            return self.short_circuit(second, if_true, if_false, depth - 1);
        }
        let (test, left, right) = self.as_test(condition);
        self.terminate(Exit::Branch(test), &[left, right], vec![if_true, if_false]);
    }

    /// The comparison that a 0 or 1 stands for.
    pub(super) fn as_test(&self, condition: Operand) -> (Test, Operand, Operand) {
        match self.definition(condition) {
            Some(Inst { opcode: Opcode::Compare(test), args, .. }) => (*test, args[0], args[1]),
            _ => (Test::NE, condition, Operand::Int(0)),
        }
    }
}
