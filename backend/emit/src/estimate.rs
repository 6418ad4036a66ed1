//! Estimates bytecode size without emitting.

use ironjar_ir::{Block, Exit, Function, Inst, Opcode, Operand, Terminator, Ty};

/// A load from or a store to a slot in the frame.
pub const SLOT_ACCESS: usize = 13;

pub struct Estimator {
    /// Values with one use in their own block, which need no local. Newer values count as not.
    stays_on_stack: Vec<bool>,
}

pub fn estimated_size(function: &Function) -> usize {
    let estimator = Estimator::new(function);
    function.blocks.iter().map(|block| estimator.block(function, block)).sum()
}

impl Estimator {
    pub fn new(function: &Function) -> Self {
        let (counts, homes) = (function.use_counts(), function.homes());
        let mut stays_on_stack = vec![false; counts.len()];
        for id in function.block_ids() {
            for value in function[id].uses() {
                stays_on_stack[value.index()] =
                    counts[value.index()] == 1 && homes[value.index()] == id;
            }
            function[id].params.iter().for_each(|param| stays_on_stack[param.index()] = false);
        }
        Self { stays_on_stack }
    }

    pub fn block(&self, function: &Function, block: &Block) -> usize {
        block.insts.iter().map(|inst| self.inst(inst)).sum::<usize>()
            + self.terminator(function, &block.terminator)
    }

    pub fn inst(&self, inst: &Inst) -> usize {
        let own = match inst.opcode {
            Opcode::Arith(_) | Opcode::Jvm(_) => 1,
            Opcode::Helper(..) | Opcode::Show(_) => 3,
            Opcode::Call(_) => 4 + 10 * inst.results.len().saturating_sub(1),
            Opcode::Load(_) | Opcode::Store(_) => 6,
            Opcode::LoadElement(_) | Opcode::StoreElement(_) => 4,
            Opcode::Compare(_) | Opcode::Select(_) => 9,
        };
        let results = inst.results.iter().map(|&result| Operand::from(result));
        own + inst
            .args
            .iter()
            .copied()
            .chain(results)
            .map(|operand| self.operand(operand))
            .sum::<usize>()
    }

    fn terminator(&self, function: &Function, terminator: &Terminator) -> usize {
        let own = match &terminator.exit {
            Exit::Jump | Exit::Throw | Exit::Unreachable => 2,
            Exit::Branch(_) => 4 + usize::from(function.ty(terminator.args[0]) == Ty::Long),
            Exit::Switch(keys) => 16 + 6 * keys.len(),
            Exit::Invoke { .. } => 4,
            Exit::Return => 1 + 10 * terminator.args.len().saturating_sub(1),
        };
        // Most values are already in their parameter's local; constants never are.
        let constants =
            terminator.edges.iter().flat_map(|edge| &edge.args).filter(|arg| arg.value().is_none());
        let moves: usize = constants.map(|&arg| self.operand(arg) + 2).sum();
        own + moves + terminator.args.iter().map(|&arg| self.operand(arg)).sum::<usize>()
    }

    fn operand(&self, operand: Operand) -> usize {
        match operand {
            Operand::Value(value) if self.stays_on_stack.get(value.index()) == Some(&true) => 0,
            Operand::Int(-1..=5) | Operand::Long(0 | 1) | Operand::Null | Operand::Frame(0) => 1,
            Operand::Value(_) | Operand::Int(-128..=127) => 2,
            Operand::Frame(_) | Operand::Slot(..) => 5,
            Operand::Symbol(..) => 7,
            _ => 3,
        }
    }
}
