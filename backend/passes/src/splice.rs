//! Puts a copy of a function's body in place of a call to it.

use ironjar_ir::{
    Block, BlockId, Callee, Edge, Exit, Function, Inst, OnThrow, Operand, Terminator, Ty, Value,
};
use ironjar_links::runtime;

use crate::{fold, promote_slots, simplify_cfg};

/// A call, by its block and its position there.
pub type Site = (BlockId, usize);

/// `sites` are in the order of the function. Afterwards it makes use of what the calls have shown.
pub fn splice_all<'a>(
    caller: &mut Function,
    sites: impl DoubleEndedIterator<Item = (Site, &'a Function)>,
) {
    // From the last, so that the other sites stay where they are.
    sites.rev().for_each(|(site, callee)| splice(caller, site, callee));
    simplify_cfg::run(caller);
    fold::run(caller);
    // An address that was in one slot may have been all that kept another in memory.
    for _ in 0..3 {
        let accesses = count_slot_uses(caller);
        promote_slots::run(caller);
        if count_slot_uses(caller) == accesses {
            break;
        }
        simplify_cfg::run(caller);
        fold::run(caller);
    }
}

fn count_slot_uses(function: &Function) -> usize {
    function.operands().filter(|it| matches!(it, Operand::Slot(..))).count()
}

fn splice(caller: &mut Function, (id, position): Site, callee: &Function) {
    let (rest, is_cold) = (caller[id].insts.split_off(position + 1), caller[id].is_cold);
    let call = caller[id].insts.pop().expect("the site is a call");
    let mut terminator = std::mem::take(&mut caller[id].terminator);
    let pad = terminator.exception().filter(|_| rest.is_empty()).map(|exception| {
        let unwind = terminator.edges.pop().expect("a catch has two edges");
        terminator.exit = Exit::Jump;
        let terminator = Terminator { line: call.line, ..Terminator::jump(unwind) };
        caller.push_block(Block {
            params: vec![exception],
            insts: Vec::new(),
            terminator,
            is_cold: true,
        })
    });
    let params = call.results.to_vec();
    let after = caller.push_block(Block { params, insts: rest, terminator, is_cold });

    let first_value = caller.value_types.len() as u32;
    let (first_block, first_slot) = (caller.blocks.len() as u32, caller.slots.len() as u32);
    let limits = |function: &Function| {
        let values = 0..function.value_types.len() as u32;
        Vec::from_iter(values.map(|it| function.used_bits(Value(it)) as u8))
    };
    if caller.bit_limits.len() < caller.value_types.len() {
        caller.bit_limits = limits(caller);
    }
    caller.bit_limits.extend(limits(callee));
    caller.value_types.extend(&callee.value_types);
    caller.slots.extend(&callee.slots);
    let entry = Edge { target: BlockId(first_block), args: call.args.to_vec() };
    caller[id].terminator = Terminator { line: call.line, ..Terminator::jump(entry) };

    for mut block in callee.blocks.iter().cloned() {
        block.is_cold |= is_cold;
        block.rename_values(|value| Value(first_value + value.0));
        for operand in block.operands_mut() {
            if let Operand::Slot(slot, _) = operand {
                *slot += first_slot;
            }
        }
        block.insts.iter_mut().for_each(|inst| inst.line = call.line);
        block.terminator.edges.iter_mut().for_each(|edge| edge.target.0 += first_block);
        let is_raising = block.insts.last().is_some_and(|it| it.is_helper(&runtime::Unwind::of()));
        match (&block.terminator.exit, pad) {
            (Exit::Return, _) => {
                let args = block.terminator.args.to_vec();
                block.terminator = Terminator::jump(Edge { target: after, args });
            }
            (Exit::Throw, Some(pad)) if is_raising => {
                let exception = block.insts.pop().expect("it raises").args[0];
                block.terminator = Terminator::jump(Edge { target: pad, args: vec![exception] });
            }
            _ => {}
        }
        block.terminator.line = call.line;
        caller.push_block(block);
    }
    if let Some(pad) = pad {
        (first_block..caller.blocks.len() as u32).for_each(|it| guard(caller, BlockId(it), pad));
    }
}

/// Sends a panic of any of the block's calls to `pad`, unless it is caught already.
fn guard(function: &mut Function, id: BlockId, pad: BlockId) {
    let is_last_caught = function[id].terminator.exception().is_some();
    for position in (0..function[id].insts.len() - usize::from(is_last_caught)).rev() {
        if !may_panic(&function[id].insts[position]) {
            continue;
        }
        let (exception, block) = (function.new_value(Ty::Long), &mut function[id]);
        let (insts, line) = (block.insts.split_off(position + 1), block.terminator.line);
        let (terminator, is_cold) = (std::mem::take(&mut block.terminator), block.is_cold);
        let after = function.push_block(Block { params: Vec::new(), insts, terminator, is_cold });
        let edges = vec![after.into(), Edge { target: pad, args: vec![exception.into()] }];
        let exit = Exit::Invoke { exception };
        function[id].terminator = Terminator { exit, edges, line, ..Terminator::default() };
    }
}

/// `landing_pads` finds out for which functions it is so.
fn may_panic(inst: &Inst) -> bool {
    match inst.callee() {
        None | Some(Callee::Copy(_)) => false,
        Some(Callee::Import(import)) => import.on_throw == OnThrow::Unwind,
        Some(_) => true,
    }
}
