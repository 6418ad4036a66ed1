//! Appends instructions to a function. Arithmetic is simplified on the way in, in `fold`.

mod control;
mod fold;
mod memory;
mod repeat;

use std::sync::Arc;

use ironjar_classfile::MethodRef;
use smallvec::SmallVec;

use crate::{BlockId, Callee, Effect, Function, Inst, Opcode, Operand, Operands, Ty, Value};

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

    /// Leaves what is known of each value in the function, for later passes.
    pub fn record_bit_limits(&mut self) {
        let values = 0..self.function.value_types.len() as u32;
        self.function.bit_limits =
            values.map(|it| self.used_bits(Value(it).into()) as u8).collect();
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
}
