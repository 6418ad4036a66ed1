//! Removes instructions and block parameters on which no effect depends.
//!
//! It assumes that only an instruction with `Effect::Writes` can be noticed, and so that a load
//! never fails.

use ironjar_ir::{BlockId, Effect, Function, Operand, Value};

#[derive(Clone, Copy)]
enum Source {
    None,
    Inst(BlockId, usize),
    Param(BlockId, usize),
}

pub fn run(function: &mut Function) {
    let is_live = live_values(function);
    let kept_params: Vec<Vec<bool>> = function
        .blocks
        .iter()
        .map(|block| block.params.iter().map(|param| is_live[param.index()]).collect())
        .collect();
    for block in &mut function.blocks {
        block.params.retain(|param| is_live[param.index()]);
        block.insts.retain(|inst| {
            inst.effect() == Effect::Writes
                || inst.results.iter().any(|result| is_live[result.index()])
        });
        for edge in &mut block.terminator.edges {
            let mut kept = kept_params[edge.target.index()].iter();
            edge.args.retain(|_| kept.next() == Some(&true));
        }
    }
}

fn live_values(function: &Function) -> Vec<bool> {
    let mut sources = vec![Source::None; function.value_types.len()];
    let mut incoming: Vec<Vec<&[Operand]>> = vec![Vec::new(); function.blocks.len()];
    let mut pending: Vec<Operand> = function.params().iter().map(|&param| param.into()).collect();
    for id in function.block_ids() {
        let block = &function[id];
        for (position, param) in block.params.iter().enumerate() {
            sources[param.index()] = Source::Param(id, position);
        }
        for (position, inst) in block.insts.iter().enumerate() {
            if inst.effect() == Effect::Writes {
                pending.extend(&inst.args);
            } else {
                inst.results
                    .iter()
                    .for_each(|result| sources[result.index()] = Source::Inst(id, position));
            }
        }
        pending.extend(&block.terminator.args);
        block
            .terminator
            .edges
            .iter()
            .for_each(|edge| incoming[edge.target.index()].push(&edge.args));
    }

    let mut is_live = vec![false; sources.len()];
    while let Some(operand) = pending.pop() {
        let Some(index) = operand.value().map(Value::index) else { continue };
        if std::mem::replace(&mut is_live[index], true) {
            continue;
        }
        match sources[index] {
            Source::None => {}
            Source::Inst(block, position) => pending.extend(&function[block].insts[position].args),
            Source::Param(block, position) => {
                pending.extend(incoming[block.index()].iter().map(|args| args[position]));
            }
        }
    }
    is_live
}
