//! Removes a function's scopes of local handles, if it makes no handle inside them any more.
//!
//! It assumes that `known_objects` has run, and that no later pass makes a handle.

use ironjar_ir::{Cfg, Function, Inst, Operand, Program};
use ironjar_links::runtime::Handles;

use crate::call_graph::CallGraph;
use crate::dead_code;

pub fn run(program: &mut Program) {
    let opens_scope =
        |function: &Function| function.insts().any(|it| it.is_helper(&Handles::mark()));
    if !program.functions.iter().any(|it| opens_scope(&it.1)) {
        return;
    }
    let (graph, new_local) = (CallGraph::of(program), Handles::newLocal());
    let every_block = |function: &Function| vec![true; function.blocks.len()];
    let makes_handles =
        graph.reaching(&program.functions, every_block, |inst| inst.is_helper(&new_local));
    let makes_handle = |inst: &Inst| {
        let callee = inst.callee().and_then(|it| graph.index(it));
        inst.is_helper(&new_local) || callee.is_some_and(|it| makes_handles[it])
    };
    for (_, function) in program.functions.iter_mut().filter(|it| opens_scope(&it.1)) {
        let marks = function.insts().filter(|inst| inst.is_helper(&Handles::mark()));
        let marks = Vec::from_iter(marks.map(|inst| Operand::from(inst.results[0])));
        let cfg = Cfg::of(function);
        let empty = Vec::from_iter(
            marks
                .into_iter()
                .filter(|&mark| !inside(function, &cfg, mark).into_iter().any(makes_handle)),
        );
        for block in &mut function.blocks {
            block.insts.retain(|inst| !empty.iter().any(|&mark| ends(inst, mark)));
        }
        let uses = function.use_counts();
        for block in &mut function.blocks {
            block
                .insts
                .retain(|it| !it.is_helper(&Handles::mark()) || uses[it.results[0].index()] > 0);
        }
        dead_code::run(function);
    }
}

fn ends(inst: &Inst, mark: Operand) -> bool {
    inst.args.first() == Some(&mark) && inst.is_helper(&Handles::reset())
}

/// The instructions on any path from the mark to a reset to it.
fn inside<'a>(function: &'a Function, cfg: &Cfg, mark: Operand) -> Vec<&'a Inst> {
    let mut pending = Vec::new();
    for id in function.block_ids() {
        let last = function[id].insts.iter().rposition(|inst| ends(inst, mark));
        pending.extend(last.map(|end| (id, end)));
    }
    let (mut is_seen, mut found) = (vec![false; function.blocks.len()], Vec::new());
    while let Some((id, end)) = pending.pop() {
        let insts = &function[id].insts[..end];
        let start = insts.iter().position(|it| it.results.first().copied() == mark.value());
        found.extend(&insts[start.unwrap_or(0)..]);
        for &earlier in cfg.predecessors[id.index()].iter().filter(|_| start.is_none()) {
            if !std::mem::replace(&mut is_seen[earlier.index()], true) {
                pending.push((earlier, function[earlier].insts.len()));
            }
        }
    }
    found
}
