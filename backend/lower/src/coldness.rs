//! Guesses which blocks hardly ever run. They go last, stay small, and are split off first.

use ironjar_bitcode::ir::{Function, Operation, Terminator};
use ironjar_ir::Cfg;

pub fn cold_blocks(function: &Function, cfg: &Cfg) -> Vec<bool> {
    // Reached only by unwinding, or against a branch's stated expectation.
    let mut is_cold = vec![true; function.blocks.len()];
    let mut pending = vec![0];
    while let Some(index) = pending.pop() {
        if std::mem::replace(&mut is_cold[index as usize], false) {
            pending.extend(match &function.blocks[index as usize].terminator {
                Terminator::Invoke { normal, .. } => vec![*normal],
                Terminator::Branch { expected: Some(true), if_true, .. } => vec![*if_true],
                Terminator::Branch { expected: Some(false), if_false, .. } => vec![*if_false],
                other => other.successors(),
            });
        }
    }
    // Calls a cold function, or leads only to such blocks or to no end at all, as a panic does.
    for id in cfg.order.iter().rev() {
        let block = &function.blocks[id.index()];
        let calls_cold = (block.instructions.iter()).any(
            |instruction| matches!(&instruction.operation, Operation::Call(call) if call.is_cold),
        );
        let leads_to_cold = !matches!(block.terminator, Terminator::Return(_))
            && block.terminator.successors().into_iter().all(|next| is_cold[next as usize]);
        is_cold[id.index()] |= calls_cold || leads_to_cold;
    }
    is_cold
}
