//! Removes the landing pads that no panic can reach.
//!
//! The target keeps LLVM from doing so, since it would not know that recursion can end in a panic.
//!
//! It assumes that `dispatch` has run, so that the call graph is whole. Afterwards `can_unwind`
//! holds only for the functions whose callers are ready for it.

use ironjar_ir::{BlockId, Callee, Exit, Function, Inst, OnThrow, Opcode, Program};
use ironjar_links::runtime;
use rayon::prelude::*;

use crate::call_graph::CallGraph;
use crate::{dead_code, simplify_cfg};

pub fn run(program: &mut Program) {
    let (graph, overflow_unwinds) = (&CallGraph::of(program), program.is_guest);
    let functions = &mut program.functions;
    let mut callers = vec![Vec::new(); functions.len()];
    for (caller, callees) in graph.all_callees.iter().enumerate() {
        callees.iter().for_each(|&callee| callers[callee].push(caller));
    }
    let mut analysis = Analysis { graph, unwinds: vec![false; functions.len()] };
    let mut pending: Vec<usize> = graph.components.iter().flatten().rev().copied().collect();
    let mut is_pending = vec![true; functions.len()];
    while let Some(index) = pending.pop() {
        is_pending[index] = false;
        let function = &functions[index].1;
        let overflows = overflow_unwinds && function.can_unwind && graph.is_recursive(index);
        if overflows || analysis.lets_panic_out(function) {
            analysis.unwinds[index] = true;
            for &caller in callers[index].iter().filter(|&&it| !analysis.unwinds[it]) {
                if !std::mem::replace(&mut is_pending[caller], true) {
                    pending.push(caller);
                }
            }
        }
    }
    functions.par_iter_mut().zip(&analysis.unwinds).for_each(|((_, function), &unwinds)| {
        function.can_unwind &= unwinds;
        analysis.cut_unwind_edges(function);
    });
}

struct Analysis<'a> {
    graph: &'a CallGraph,
    unwinds: Vec<bool>,
}

impl Analysis<'_> {
    fn may_panic(&self, inst: &Inst) -> bool {
        match &inst.opcode {
            Opcode::Call(Callee::Import(import)) => import.on_throw == OnThrow::Unwind,
            Opcode::Call(callee) => self.graph.index(callee).is_some_and(|it| self.unwinds[it]),
            Opcode::Helper(method, _) => *method == runtime::Unwind::of(),
            _ => false,
        }
    }

    fn lets_panic_out(&self, function: &Function) -> bool {
        let (mut pending, mut is_seen) = (vec![BlockId::ENTRY], vec![false; function.blocks.len()]);
        while let Some(id) = pending.pop() {
            if std::mem::replace(&mut is_seen[id.index()], true) {
                continue;
            }
            let block = &function[id];
            let (unguarded, successors) = match (&block.terminator.exit, block.insts.split_last()) {
                (Exit::Invoke { .. }, Some((call, rest))) => {
                    (rest, 1 + usize::from(self.may_panic(call)))
                }
                _ => (&block.insts[..], usize::MAX),
            };
            if unguarded.iter().any(|inst| self.may_panic(inst)) {
                return true;
            }
            pending.extend(block.successors().take(successors));
        }
        false
    }

    fn cut_unwind_edges(&self, function: &mut Function) {
        let mut is_changed = false;
        for block in &mut function.blocks {
            if block.terminator.exception().is_some()
                && !block.insts.last().is_some_and(|call| self.may_panic(call))
            {
                block.terminator.exit = Exit::Jump;
                block.terminator.edges.truncate(1);
                is_changed = true;
            }
        }
        if is_changed {
            simplify_cfg::run(function);
            dead_code::run(function);
        }
    }
}
