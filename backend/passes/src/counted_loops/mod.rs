//! Puts a loop that counts with an `int` in front of one that steps through a Java array.
//!
//! Only such a loop does C2 unroll, free of its checks and vectorise. The new loop runs as many
//! rounds as are sure to pass every test of a counter, Rust's bounds checks among them, and so has
//! none of those tests. The old loop then does what is left, which is mostly the last round.
//!
//! Any other way out of the new loop starts the round again in the old one, so it must come before
//! the round's first store. It assumes that `expand_tests` has not run.

mod induction;

use ironjar_classfile::Op;
use ironjar_emit::estimate::Estimator;
use ironjar_ir::{
    BlockId, Builder, Cfg, Dominators, Edge, Effect, Exit, Function, Inst, Loops, Opcode, Operand,
    Operands, Relation, Test, Ty, Value,
};
use rustc_hash::FxHashMap;

use self::induction::{Induction, Limit};
use crate::fold;

/// In bytes of bytecode. C2 unrolls no larger loop.
const LARGEST_LOOP: usize = 400;

pub fn run(function: &mut Function) {
    if !function.insts().any(uses_array) {
        return;
    }
    let cfg = Cfg::of(function);
    let loops = Loops::of(&cfg, &Dominators::of(&cfg));
    let mut bodies: FxHashMap<BlockId, Vec<BlockId>> = FxHashMap::default();
    for &id in &cfg.order {
        loops.enclosing(id).for_each(|header| bodies.entry(header).or_default().push(id));
    }
    let (estimator, old) = (Estimator::new(function), function.clone());
    let definitions = old.definitions();
    let mut is_changed = false;
    for body in cfg.order.iter().filter_map(|header| bodies.get(header)) {
        let hot = Vec::from_iter(body.iter().copied().filter(|&id| !old[id].is_cold));
        let size: usize = hot.iter().map(|&id| estimator.block(&old, &old[id])).sum();
        if hot.first() != body.first() || size > LARGEST_LOOP || !is_worthwhile(&old, &hot) {
            continue;
        }
        let induction = Induction::of(&old, &definitions, body);
        if let Some(plan) = Plan::of(&old, &induction, hot) {
            let entries = cfg.predecessors[body[0].index()].iter().filter(|it| !body.contains(it));
            plan.carry_out(function, entries.copied());
            is_changed = true;
        }
    }
    if is_changed {
        fold::run(function);
    }
}

/// Over Rust's own memory C2 vectorises next to nothing, and unrolling alone gains nothing.
fn is_worthwhile(function: &Function, blocks: &[BlockId]) -> bool {
    let insts = || blocks.iter().flat_map(|&id| &function[id].insts);
    let calls = |it: &Inst| {
        matches!(it.opcode, Opcode::Call(_) | Opcode::Helper(_, Effect::Reads | Effect::Writes))
    };
    insts().any(uses_array) && !insts().any(calls)
}

fn uses_array(inst: &Inst) -> bool {
    matches!(inst.opcode, Opcode::LoadElement(_) | Opcode::StoreElement(_))
}

struct Plan<'a> {
    old: &'a Function,
    induction: &'a Induction<'a>,
    /// Those that the new loop has, in reverse postorder.
    blocks: Vec<BlockId>,
    /// The branches that it leaves out.
    limits: Vec<(BlockId, Limit)>,
}

impl<'a> Plan<'a> {
    fn of(old: &'a Function, induction: &'a Induction<'a>, blocks: Vec<BlockId>) -> Option<Self> {
        let (mut limits, mut has_stored) = (Vec::new(), vec![false; blocks.len()]);
        for (position, &id) in blocks.iter().enumerate() {
            has_stored[position] |= old[id].insts.iter().any(|it| it.effect() == Effect::Writes);
            let stays = Vec::from_iter(old[id].successors().map(|next| blocks.contains(&next)));
            let limit = match stays[..] {
                [first, second] if first != second => {
                    induction.limit(&old[id].terminator, usize::from(second))
                }
                _ => None,
            };
            if limit.is_none() && has_stored[position] && stays.contains(&false) {
                return None;
            }
            limits.extend(limit.map(|limit| (id, limit)));
            for next in
                old[id].successors().filter_map(|next| blocks.iter().position(|&it| it == next))
            {
                // There must be no inner cycle.
                if (1..=position).contains(&next) {
                    return None;
                }
                has_stored[next] |= next > 0 && has_stored[position];
            }
        }
        (!limits.is_empty()).then_some(Self { old, induction, blocks, limits })
    }

    fn carry_out(&self, function: &mut Function, entries: impl Iterator<Item = BlockId>) {
        let header = self.blocks[0];
        let (params, types) =
            (&self.old[header].params, self.old.types_of(&self.old[header].params));
        let before = function.new_block(&types);
        for entry in entries {
            let edges = function[entry].terminator.edges.iter_mut();
            edges.filter(|edge| edge.target == header).for_each(|edge| edge.target = before);
        }
        let b = &mut Builder::appending(function, before);
        b.line = self.old[header].terminator.line;
        let starts = b.params_of(before);
        let mut first_round = params.iter().copied().zip(starts.iter().copied()).collect();
        let limits = self.limits.iter().map(|it| &it.1);
        let rounds = self.induction.sure_rounds(b, limits, &mut first_round);
        let first_indices = self.first_indices(b, &mut first_round);

        // Counters pass from round to round too, but nothing uses them, as the count gives them.
        let [top, bottom] = [(); 2].map(|()| b.new_block(&types));
        let count = b.function.new_value(Ty::Int);
        b.function[top].params.push(count);
        let to = |target, args: &[Operand], count: Option<Operand>| Edge {
            target,
            args: args.iter().copied().chain(count).collect(),
        };
        let (after, zero) = (b.new_block(&types), Operand::Int(0));
        let is_any = b.compare(Test::signed(Relation::Gt), rounds, zero);
        b.branch(is_any, to(top, &starts, Some(zero)), to(header, &starts, None));

        b.block = top;
        let current = self.at_round(b, count.into(), &starts);
        let mut values = params.iter().copied().zip(current.iter().copied()).collect();
        let round =
            Round { count: count.into(), first_indices, bottom, again: to(header, &current, None) };
        self.copy_blocks(b, &round, &mut values);

        b.block = bottom;
        let (next, carried) = (b.add(count.into(), Operand::Int(1)), b.params_of(bottom));
        let goes_on = b.compare(Test::signed(Relation::Lt), next, rounds);
        b.branch(goes_on, to(top, &carried, Some(next)), to(after, &carried, None));

        b.block = after;
        let last = self.at_round(b, rounds, &starts);
        b.jump(to(header, &last, None));
    }

    /// The current block's parameters, but each counter as it is in this round.
    fn at_round(&self, b: &mut Builder, round: Operand, starts: &[Operand]) -> Vec<Operand> {
        let params = self.old[self.blocks[0]].params.iter().zip(b.params_of(b.block)).zip(starts);
        let values = params.map(|((&param, carried), &start)| {
            let Some(step) = self.induction.step(param.into()) else { return carried };
            let round = if b.ty(start) == Ty::Long { b.convert(Op::I2L, round) } else { round };
            let distance = b.mul(round, b.like(start, step));
            b.add(start, distance)
        });
        values.collect()
    }

    /// Each array index that moves by a step, with its first value and that step.
    fn first_indices(
        &self,
        b: &mut Builder,
        first_round: &mut FxHashMap<Value, Operand>,
    ) -> FxHashMap<Operand, (Operand, i64)> {
        let insts = self.blocks.iter().flat_map(|&id| &self.old[id].insts);
        let indices = insts.filter(|it| uses_array(it)).filter_map(|inst| {
            let (index, step) = (inst.args[1], self.induction.step(inst.args[1])?);
            Some((index, (self.induction.in_first_round(b, index, first_round), step)))
        });
        indices.collect()
    }

    fn copy_blocks(&self, b: &mut Builder, round: &Round, values: &mut FxHashMap<Value, Operand>) {
        let mut targets = FxHashMap::from_iter([(self.blocks[0], round.bottom)]);
        for &id in &self.blocks[1..] {
            let block = b.new_block(&self.old.types_of(&self.old[id].params));
            values.extend(self.old[id].params.iter().copied().zip(b.params_of(block)));
            targets.insert(id, block);
        }
        let renamed = |values: &FxHashMap<Value, Operand>, operands: &[Operand]| -> Operands {
            let rename = |it: &Operand| it.value().and_then(|value| values.get(&value)).copied();
            operands.iter().map(|it| rename(it).unwrap_or(*it)).collect()
        };
        for &id in &self.blocks {
            if id != self.blocks[0] {
                b.block = targets[&id];
            }
            for inst in &self.old[id].insts {
                b.line = inst.line;
                let mut args = renamed(values, &inst.args);
                if uses_array(inst)
                    && let Some(&(first, step)) = round.first_indices.get(&inst.args[1])
                {
                    let distance = b.mul(round.count, Operand::Int(step as i32));
                    args[1] = b.add(distance, first);
                }
                let results = b.push(inst.opcode.clone(), &args, &self.old.types_of(&inst.results));
                values.extend(inst.results.iter().copied().zip(results));
            }
            let terminator = &self.old[id].terminator;
            let edges = terminator.edges.iter().map(|edge| match targets.get(&edge.target) {
                Some(&target) => Edge { target, args: renamed(values, &edge.args).to_vec() },
                None => round.again.clone(),
            });
            let mut edges = Vec::from_iter(edges);
            match self.limits.iter().find(|it| it.0 == id) {
                Some((_, limit)) => {
                    b.terminate(Exit::Jump, &[], vec![edges.remove(limit.staying_edge)])
                }
                None => {
                    b.terminate(terminator.exit.clone(), &renamed(values, &terminator.args), edges)
                }
            }
        }
    }
}

/// What the copies of a loop's blocks refer to.
struct Round {
    /// How many rounds are done.
    count: Operand,
    first_indices: FxHashMap<Operand, (Operand, i64)>,
    /// Where a round ends.
    bottom: BlockId,
    /// Starts the round again, in the old loop.
    again: Edge,
}
