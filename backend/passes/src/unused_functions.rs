//! Removes the functions that nothing calls any more, since they were inlined or their callers cut.
//!
//! It assumes that `dispatch` has run. A function whose address is taken keeps its number, and
//! goes too if no dispatcher is left to call it.

use ironjar_ir::{Callee, Program};

use crate::call_graph::CallGraph;

pub fn run(program: &mut Program) {
    let graph = CallGraph::of(program);
    let Program { functions, hooks, .. } = program;
    let hooks = hooks.iter().filter_map(|hook| graph.index(&Callee::Function(hook.symbol)));
    let exports = (0..functions.len()).filter(|&it| matches!(functions[it].0, Callee::Export(..)));
    let (mut pending, mut is_used) =
        (Vec::from_iter(hooks.chain(exports)), vec![false; functions.len()]);
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut is_used[index], true) {
            pending.extend(functions[index].1.callees().filter_map(|it| graph.index(it)));
        }
    }
    let mut is_used = is_used.into_iter();
    functions.retain(|_| is_used.next() == Some(true));
}
