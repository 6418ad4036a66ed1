//! Removes the functions that nothing calls any more, since they were inlined or their callers cut.
//!
//! It assumes that `dispatch` has run. A function whose address is taken keeps its number, and
//! goes too if no dispatcher is left to call it.

use ironjar_ir::{Callee, Program, reachable};

use crate::call_graph::CallGraph;

pub fn run(program: &mut Program) {
    let graph = CallGraph::of(program);
    let Program { functions, hooks, .. } = program;
    let hooks = hooks.iter().filter_map(|hook| graph.index(&Callee::Function(hook.symbol)));
    let exports = (0..functions.len()).filter(|&it| matches!(functions[it].0, Callee::Export(..)));
    let called = |index: usize| graph.all_callees[index].iter().copied();
    let mut is_used = reachable(functions.len(), hooks.chain(exports), called).into_iter();
    functions.retain(|_| is_used.next() == Some(true));
}
