//! Checks the rules that every pass may assume, and must keep.

mod definitions;
mod types;

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;

use crate::{BlockId, Callee, Exit, Function, Inst, Opcode, Operand, Program, Signature};

pub fn function(function: &Function) -> Result<()> {
    ensure!(!function.blocks.is_empty(), "it has no entry block");
    in_each_block(function, |id| check_edges(function, id))?;
    let is_unknown =
        |it| matches!(it, Operand::Slot(slot, _) if slot as usize >= function.slots.len());
    ensure!(!function.operands().any(is_unknown), "it uses a slot that it does not have");
    definitions::check(function)?;
    in_each_block(function, |id| types::check(function, &function[id]))
}

/// The signature of each function of a program.
pub struct Signatures<'a>(FxHashMap<&'a Callee, Signature>);

impl<'a> Signatures<'a> {
    pub fn of(program: &'a Program) -> Self {
        Self(program.functions.iter().map(|(name, body)| (name, body.signature())).collect())
    }

    /// A call to what a later pass adds is not checked.
    pub fn check_calls(&self, caller: &Function) -> Result<()> {
        in_each_block(caller, |id| {
            caller[id].insts.iter().try_for_each(|inst| match &inst.opcode {
                Opcode::Call(callee) if self.0.contains_key(callee) => {
                    types::check_call(caller, inst, &self.0[callee])
                }
                _ => Ok(()),
            })
        })
    }
}

fn in_each_block(function: &Function, mut check: impl FnMut(BlockId) -> Result<()>) -> Result<()> {
    function.block_ids().try_for_each(|id| check(id).with_context(|| format!("in b{}", id.0)))
}

fn check_edges(function: &Function, id: BlockId) -> Result<()> {
    let (block, count) = (&function[id], function[id].terminator.edges.len());
    let is_count_right = match &block.terminator.exit {
        Exit::Return | Exit::Throw | Exit::Unreachable => count == 0,
        Exit::Jump => count == 1,
        Exit::Branch(_) => count == 2,
        Exit::Invoke { .. } => {
            let last = block.insts.last();
            ensure!(
                matches!(last, Some(Inst { opcode: Opcode::Call(_), .. })),
                "no call precedes `catch`"
            );
            count == 2
        }
        Exit::Switch(keys) => {
            ensure!(keys.is_sorted_by(|a, b| a.0 < b.0), "the keys of a switch do not rise");
            count > keys.iter().map(|key| key.1 as usize).max().unwrap_or(0)
        }
    };
    ensure!(is_count_right, "the terminator cannot have {count} edges");
    for target in block.successors() {
        let is_allowed = target != BlockId::ENTRY && target.index() < function.blocks.len();
        ensure!(is_allowed, "no edge can lead to b{}", target.0);
    }
    Ok(())
}
