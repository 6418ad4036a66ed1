//! Finds the instructions that can be computed on the operand stack, right where they are used.
//!
//! Such a value has one use, in its own block. A pure one can always move there. A load can if
//! nothing writes in between, and a call only if that keeps the order of everything around it.

use ironjar_ir::{Block, BlockId, Effect, Exit, Function, Inst, Opcode, Operand, Value};

/// Bounds the emitter's recursion and the JVM's operand stack.
const DEEPEST: u32 = 32;

pub struct Trees<'a> {
    inlined: Vec<Option<&'a Inst>>,
    use_counts: Vec<u32>,
}

impl<'a> Trees<'a> {
    pub fn of(function: &'a Function) -> Self {
        let count = function.value_types.len();
        let mut trees = Self { inlined: vec![None; count], use_counts: function.use_counts() };
        let mut positions = vec![None; count];
        for id in function.block_ids() {
            let block = &function[id];
            let mut writes_before = vec![0];
            for (index, inst) in block.insts.iter().enumerate() {
                if let [only] = inst.results[..] {
                    positions[only.index()] = Some((id, index));
                }
                writes_before
                    .push(writes_before[index] + u32::from(inst.effect() == Effect::Writes));
            }
            Grower {
                trees: &mut trees,
                id,
                block,
                positions: &positions,
                writes_before,
                frontier: 0,
            }
            .grow_all();
        }
        trees
    }

    pub fn inlined(&self, value: Value) -> Option<&'a Inst> {
        self.inlined[value.index()]
    }

    pub fn is_root(&self, inst: &Inst) -> bool {
        inst.results.first().is_none_or(|&result| self.inlined(result).is_none())
    }

    pub fn use_count(&self, value: Value) -> u32 {
        self.use_counts[value.index()]
    }

    /// Visits the values that computing `operand` reads from locals.
    pub fn visit_leaves(&self, operand: Operand, visit: &mut impl FnMut(Value)) {
        let Some(value) = operand.value() else { return };
        match self.inlined(value) {
            Some(inst) => inst.args.iter().for_each(|&arg| self.visit_leaves(arg, visit)),
            None => visit(value),
        }
    }
}

struct Grower<'a, 'b> {
    trees: &'b mut Trees<'a>,
    id: BlockId,
    block: &'a Block,
    positions: &'b [Option<(BlockId, usize)>],
    writes_before: Vec<u32>,
    /// The instructions from here to the root are all in its tree, in their original order.
    frontier: usize,
}

impl Grower<'_, '_> {
    fn grow_all(mut self) {
        let (terminator, end) = (&self.block.terminator, self.block.insts.len());
        self.frontier = end;
        match terminator.exit {
            // The further results overwrite the frame and what calls leave below it.
            Exit::Return if terminator.args.len() > 1 => self.grow(&terminator.args, None, 0),
            Exit::Jump => self.grow(&terminator.edges[0].args, Some(end), 0),
            _ => self.grow(&terminator.args, Some(end), 0),
        }
        for (index, inst) in self.block.insts.iter().enumerate().rev() {
            if self.trees.is_root(inst) {
                self.frontier = index;
                self.grow(movable_args(inst), Some(index), 0);
            }
        }
    }

    /// `evaluated_at` is the position whose view of memory the operands get, if they may read it.
    fn grow(&mut self, operands: &[Operand], evaluated_at: Option<usize>, depth: u32) {
        for value in operands.iter().rev().filter_map(|operand| operand.value()) {
            let Some((home, index)) = self.positions[value.index()] else { continue };
            if home != self.id || self.trees.use_count(value) != 1 || depth == DEEPEST {
                continue;
            }
            let inst = &self.block.insts[index];
            let is_next = index + 1 == self.frontier;
            let sees_same_memory = |after| {
                evaluated_at.is_some_and(|at| self.writes_before[at] == self.writes_before[after])
            };
            let args_evaluated_at = match inst.effect() {
                Effect::Pure => evaluated_at,
                Effect::Reads if sees_same_memory(index) => evaluated_at,
                Effect::Writes if is_next && sees_same_memory(index + 1) => Some(index),
                _ => continue,
            };
            self.trees.inlined[value.index()] = Some(inst);
            if is_next {
                self.frontier = index;
            }
            self.grow(movable_args(inst), args_evaluated_at, depth + 1);
        }
    }
}

/// A select's arms stay in locals, so that the JIT can still make it a conditional move.
fn movable_args(inst: &Inst) -> &[Operand] {
    if matches!(inst.opcode, Opcode::Select(_)) { &inst.args[..2] } else { &inst.args }
}
