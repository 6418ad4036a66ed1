//! Computes the addresses of fields where they are used.
//!
//! LLVM moves them out of loops, where each would be an argument of every call to a piece. Their
//! base is one argument for all of them.

use ironjar_ir::{Arith, Function, Inst, Opcode, Operand, Value};
use rustc_hash::FxHashMap;

pub(super) fn compute_at_uses(function: &mut Function) {
    let homes = function.homes();
    let mut is_remote = vec![false; homes.len()];
    for id in function.block_ids() {
        function[id].uses().for_each(|it| is_remote[it.index()] |= homes[it.index()] != id);
    }
    let mut by_base: FxHashMap<Value, Vec<&Inst>> = FxHashMap::default();
    for inst in function.insts() {
        if let (Opcode::Arith(Arith::Add), [Operand::Value(base), Operand::Long(_)]) =
            (&inst.opcode, &inst.args[..])
            && is_remote[inst.results[0].index()]
        {
            by_base.entry(*base).or_default().push(inst);
        }
    }
    // With only one, the base would take its place.
    let offsets = by_base.into_values().filter(|it| it.len() > 1).flatten();
    let offsets: FxHashMap<Value, Inst> = offsets.map(|it| (it.results[0], it.clone())).collect();

    for id in function.block_ids() {
        let wanted =
            function[id].uses().filter(|it| offsets.contains_key(it) && homes[it.index()] != id);
        let (mut copies, mut insts) = (FxHashMap::default(), Vec::new());
        let line = function[id].insts.first().map_or(function[id].terminator.line, |it| it.line);
        for value in Vec::from_iter(wanted) {
            copies.entry(value).or_insert_with(|| {
                let copy = function.new_value(function.ty(value));
                insts.push(Inst { results: [copy][..].into(), line, ..offsets[&value].clone() });
                copy
            });
        }
        for operand in function[id].operands_mut() {
            if let Some(&copy) = operand.value().and_then(|it| copies.get(&it)) {
                *operand = copy.into();
            }
        }
        function[id].insts.splice(..0, insts);
    }
}
