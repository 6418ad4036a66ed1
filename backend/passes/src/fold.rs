//! Computes what is constant, takes the branches that are known, and removes what that leaves dead.
//!
//! It assumes that the bit limits of values are true, and keeps them so.

use ironjar_ir::{Block, Effect, Exit, Function, Opcode, Operand};

use crate::rebuild::rebuild;
use crate::{dead_code, simplify_cfg};

const MOST_ROUNDS: usize = 4;

pub fn run(function: &mut Function) {
    // A branch that goes may leave a loop's parameter constant, which decides further branches.
    for _ in 0..MOST_ROUNDS {
        rebuild(function, |_, _| None);
        tidy(function);
        if !function.blocks.iter().any(has_constants) {
            break;
        }
    }
}

fn has_constants(block: &Block) -> bool {
    let are_constant = |args: &[Operand]| args.iter().all(|it| it.constant().is_some());
    let is_decided = matches!(block.terminator.exit, Exit::Branch(_) | Exit::Switch(_));
    is_decided && are_constant(&block.terminator.args)
        || block.insts.iter().any(|it| {
            !matches!(it.opcode, Opcode::Helper(..))
                && it.effect() == Effect::Pure
                && are_constant(&it.args)
        })
}

/// Removes what a rebuild leaves behind.
pub fn tidy(function: &mut Function) {
    simplify_cfg::run(function);
    dead_code::run(function);
}
