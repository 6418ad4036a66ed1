//! Inlines small functions, across crates, from the leaves of the call graph up.
//!
//! HotSpot inlines by its profile, which is better, but it cannot then remove a slot or a handle,
//! and with the `ffm` memory a few dozen accesses use up its whole budget. So the size up to which
//! a function is inlined here grows with what its call promises.
//!
//! It assumes that `dispatch` has run, and that slots have no places yet.

use ironjar_emit::estimate::estimated_size;
use ironjar_ir::{Callee, Cfg, Dominators, Function, Inst, Loops, Operand, Program};
use ironjar_links::runtime::Handles;
use rayon::prelude::*;

use crate::accesses;
use crate::call_graph::CallGraph;
use crate::splice::{Site, splice_all};

// The largest callee, in bytes of bytecode.
const ANYWHERE: usize = 20;
const IN_HOT_CODE: usize = 120;
const IN_A_LOOP: usize = 325;
const WITH_A_SLOT: usize = 500;
const WITH_ONE_CALLER: usize = 600;
const WITH_A_HANDLE: usize = 800;

/// A larger caller takes only what is no larger than the call.
const LARGEST_CALLER: usize = 3000;

/// Each level of a recursion has the slots of all that is inlined in it.
const LARGEST_FRAME: u64 = 256;

pub fn run(program: &mut Program) {
    let graph = CallGraph::of(program);
    let functions = &mut program.functions;
    let mut calls = vec![0; functions.len()];
    for index in functions.iter().flat_map(|it| it.1.callees()).filter_map(|it| graph.index(it)) {
        calls[index] += 1;
    }
    // A function has a size once it is finished, and may be inlined.
    let mut sizes: Vec<Option<usize>> = vec![None; functions.len()];
    for level in graph.levels() {
        let mut bodies =
            Vec::from_iter(level.iter().map(|&it| std::mem::take(&mut functions[it].1)));
        let inliner = Inliner { graph: &graph, functions, calls: &calls, sizes: &sizes };
        let finished: Vec<Option<usize>> = (level.par_iter().zip(&mut bodies))
            .map(|(&index, body)| inliner.finish(index, body))
            .collect();
        for ((index, body), size) in level.into_iter().zip(bodies).zip(finished) {
            (functions[index].1, sizes[index]) = (body, size);
        }
    }
}

struct Inliner<'a> {
    graph: &'a CallGraph,
    functions: &'a [(Callee, Function)],
    /// How often each function is named in a call.
    calls: &'a [u32],
    sizes: &'a [Option<usize>],
}

impl Inliner<'_> {
    fn finish(&self, index: usize, function: &mut Function) -> Option<usize> {
        let name = &self.functions[index].0;
        // A dispatcher's size is chosen so that HotSpot inlines it.
        if matches!(name, Callee::Dispatch(..)) {
            return None;
        }
        let sites = self.choose(function, matches!(name, Callee::Export(..)));
        if !sites.is_empty() {
            splice_all(function, sites.into_iter());
        }
        let is_fit = !function.stays_apart
            && !self.graph.makes_own_room[index]
            && function.callees().all(|callee| callee != name)
            && frame_in_use(function) <= LARGEST_FRAME;
        is_fit.then(|| estimated_size(function))
    }

    fn candidate(&self, inst: &Inst) -> Option<(usize, usize)> {
        let index = self.graph.index(inst.callee()?)?;
        Some((index, self.sizes[index].filter(|&size| size <= WITH_A_HANDLE)?))
    }

    /// The slots of a shim have the holders of its arguments, and so their handles.
    fn choose(&self, function: &Function, is_shim: bool) -> Vec<(Site, &Function)> {
        if !function.insts().any(|inst| self.candidate(inst).is_some()) {
            return Vec::new();
        }
        let cfg = Cfg::of(function);
        let (loops, definitions) = (Loops::of(&cfg, &Dominators::of(&cfg)), function.definitions());
        let is_handle = |arg: &Operand| {
            let definition = arg.value().and_then(|value| definitions[value.index()]);
            definition.is_some_and(|inst| inst.is_helper(&Handles::newLocal()))
                || is_shim && matches!(arg, Operand::Slot(..))
        };
        let mut chosen = Vec::new();
        for id in function.block_ids() {
            for (position, inst) in function[id].insts.iter().enumerate() {
                let Some((callee, size)) = self.candidate(inst) else { continue };
                let body = &self.functions[callee].1;
                let is_hot = !function[id].is_cold;
                let limits = [
                    (true, ANYWHERE),
                    (is_hot, IN_HOT_CODE),
                    (is_hot && loops.depth(id) > 0, IN_A_LOOP),
                    (
                        is_hot && inst.args.iter().any(|it| matches!(it, Operand::Slot(..))),
                        WITH_A_SLOT,
                    ),
                    (is_hot && self.calls[callee] == 1, WITH_ONE_CALLER),
                    (
                        inst.args.iter().any(is_handle) || is_hot && gives_handle(body),
                        WITH_A_HANDLE,
                    ),
                ];
                if limits.iter().any(|&(applies, limit)| applies && size <= limit) {
                    chosen.push((loops.depth(id), size, (id, position), body));
                }
            }
        }

        chosen.sort_by_key(|&(depth, size, ..)| (u32::MAX - depth, size));
        let mut totals = (estimated_size(function), accesses::in_function(function));
        chosen.retain(|&(_, size, _, body)| {
            let grown = (totals.0 + size, totals.1 + accesses::in_function(body));
            let fits = size <= ANYWHERE
                || grown.0 <= LARGEST_CALLER && grown.1 <= accesses::MOST_IN_A_METHOD;
            totals = if fits { grown } else { totals };
            fits
        });
        chosen.sort_by_key(|it| it.2);
        chosen.into_iter().map(|(_, _, site, body)| (site, body)).collect()
    }
}

fn gives_handle(function: &Function) -> bool {
    let mut hot = function.blocks.iter().filter(|it| !it.is_cold).flat_map(|it| &it.insts);
    !function.results.is_empty() && hot.any(|inst| inst.is_helper(&Handles::newLocal()))
}

fn frame_in_use(function: &Function) -> u64 {
    let mut sizes = vec![0; function.slots.len()];
    for operand in function.operands() {
        if let Operand::Slot(slot, _) = operand {
            sizes[slot as usize] = function.slots[slot as usize].size;
        }
    }
    sizes.into_iter().sum()
}
