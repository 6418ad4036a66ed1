//! Estimates how deep a method's dominator tree is for C1, with the `ffm` memory.
//!
//! C1 inlines every access there, with all its checks, and then recurses over the tree with no
//! guard. At about 4,000 levels its thread's stack overflows, which ends the process.

use ironjar_ir::{Cfg, Dominators, Function, Inst, Opcode};

pub const DEEPEST: usize = 3400;
const LEVELS_PER_ACCESS: usize = 36;

pub fn of(function: &Function) -> usize {
    let cfg = Cfg::of(function);
    let dominators = Dominators::of(&cfg);
    let mut depths = vec![0; function.blocks.len()];
    for &id in cfg.order.iter().rev() {
        let below = dominators.children[id.index()].iter().map(|child| depths[child.index()]).max();
        let own: usize = function[id].insts.iter().map(accesses).sum();
        depths[id.index()] = 1 + LEVELS_PER_ACCESS * own + below.unwrap_or(0);
    }
    depths[0]
}

/// Callees do not count, as C1 stops inlining them after a few accesses.
pub fn accesses(inst: &Inst) -> usize {
    match inst.opcode {
        Opcode::Load(_) | Opcode::Store(_) => 1,
        _ => inst.results.len().saturating_sub(1),
    }
}
