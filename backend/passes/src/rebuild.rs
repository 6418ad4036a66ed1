//! Builds a function again through the builder, which folds what has become known.

use ironjar_ir::{
    Block, BlockId, Builder, Cfg, Edge, Exit, Function, Inst, Operand, Operands, Ty, Value,
};
use smallvec::SmallVec;

pub struct Rebuild<'a> {
    pub b: Builder<'a>,
    old: &'a Function,
    /// What stands for each old value.
    operands: Vec<Operand>,
    /// For each block that an edge has reached, the arguments on which all such edges agree.
    arrivals: Vec<Option<Vec<Option<Operand>>>>,
}

/// `replace` may build something else for an old instruction, and then gives its results.
/// Blocks and values that are no longer needed stay behind, for other passes to remove.
pub fn rebuild(
    function: &mut Function,
    mut replace: impl FnMut(&mut Rebuild, &Inst) -> Option<Operands>,
) {
    let old = &Function {
        blocks: std::mem::take(&mut function.blocks),
        value_types: std::mem::take(&mut function.value_types),
        bit_limits: std::mem::take(&mut function.bit_limits),
        ..Function::default()
    };
    for block in &old.blocks {
        let id = function.new_block(&old.types_of(&block.params));
        function[id].is_cold = block.is_cold;
    }
    let cfg = Cfg::of(old);
    let operands = old.value_types.iter().map(|ty| ty.constant(0)).collect();
    let arrivals = vec![None; old.blocks.len()];
    let mut state = Rebuild { b: Builder::new(function), old, operands, arrivals };
    let mut is_done = vec![false; old.blocks.len()];
    for &id in &cfg.order {
        let has_all_edges = cfg.predecessors[id.index()].iter().all(|it| is_done[it.index()]);
        let arrival = state.arrivals[id.index()].take();
        if id == BlockId::ENTRY || !has_all_edges || arrival.is_some() {
            state.block(id, &arrival.filter(|_| has_all_edges).unwrap_or_default(), &mut replace);
        }
        is_done[id.index()] = true;
    }
    state.b.record_bit_limits();
}

impl Rebuild<'_> {
    pub fn operand(&self, old: Operand) -> Operand {
        old.value().map_or(old, |value| self.operands[value.index()])
    }

    fn define(&mut self, old: Value, new: Operand) {
        self.operands[old.index()] = self.b.assume_bits(new, self.old.used_bits(old));
    }

    fn block(
        &mut self,
        id: BlockId,
        known: &[Option<Operand>],
        replace: &mut impl FnMut(&mut Self, &Inst) -> Option<Operands>,
    ) {
        let block = &self.old[id];
        self.b.block = id;
        for (position, &param) in block.params.iter().enumerate() {
            match known.get(position).copied().flatten() {
                Some(operand) => self.operands[param.index()] = operand,
                None => self.define(param, self.b.function[id].params[position].into()),
            }
        }
        let mut is_last_replaced = false;
        for inst in &block.insts {
            self.b.line = inst.line;
            let replacement = replace(self, inst);
            is_last_replaced = replacement.is_some();
            let results = replacement.unwrap_or_else(|| self.repeat(inst));
            inst.results.iter().zip(results).for_each(|(&old, new)| self.define(old, new));
        }
        self.terminator(block, is_last_replaced);
    }

    fn repeat(&mut self, inst: &Inst) -> Operands {
        let args: SmallVec<[Operand; 4]> = inst.args.iter().map(|&it| self.operand(it)).collect();
        let types: SmallVec<[Ty; 2]> = inst.results.iter().map(|&it| self.old.ty(it)).collect();
        self.b.repeat(&inst.opcode, &args, &types)
    }

    fn terminator(&mut self, Block { terminator, .. }: &Block, is_last_replaced: bool) {
        self.b.line = terminator.line;
        let (mut exit, mut edges) = (terminator.exit.clone(), terminator.edges.clone());
        let mut caught = None;
        match &mut exit {
            Exit::Invoke { .. } if is_last_replaced => {
                exit = Exit::Jump;
                edges.truncate(1);
            }
            Exit::Invoke { exception } => {
                let old = std::mem::replace(exception, self.b.function.new_value(Ty::Long));
                self.operands[old.index()] = (*exception).into();
                caught = Some((*exception).into());
            }
            _ => {}
        }
        edges.iter_mut().flat_map(|edge| &mut edge.args).for_each(|it| *it = self.operand(*it));
        let args: Operands = terminator.args.iter().map(|&it| self.operand(it)).collect();
        match self.b.repeat_exit(exit, &args, &edges) {
            Some(taken) => self.arrive(&edges[taken], caught),
            None => edges.iter().for_each(|edge| self.arrive(edge, caught)),
        }
    }

    /// An exception exists only on its edge, so a parameter cannot be replaced by one.
    fn arrive(&mut self, edge: &Edge, exception: Option<Operand>) {
        let args = edge.args.iter().map(|&arg| Some(arg).filter(|&it| Some(it) != exception));
        let common = self.arrivals[edge.target.index()].get_or_insert_with(|| args.collect());
        common
            .iter_mut()
            .zip(&edge.args)
            .for_each(|(known, arg)| _ = known.take_if(|it| it != arg));
    }
}
