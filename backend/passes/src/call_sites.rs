//! Tests for the likely targets of a trait's method where it is called, so that each such place has
//! its own profile. The dispatcher's is shared by all calls of one signature.
//!
//! A target is likely if some static has it at the offset from which the pointer is loaded. That is
//! only a guess, so any other pointer still goes to the dispatcher.
//!
//! It assumes that `dispatch` has not run.

use std::collections::BTreeSet;
use std::sync::Arc;

use ironjar_ir::{
    Arith, BlockId, Builder, Callee, Cfg, Dominators, Function, Inst, Loops, Opcode, Operand,
    Program, Signature, Test, Ty, Width,
};
use ironjar_symbols::SymbolId;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::splice::splice_all;

/// In a vtable, methods follow the drop, the size and the alignment.
const FIRST_METHOD: u64 = 24;

const MOST_TARGETS: usize = 2;
const MOST_TARGETS_IN_A_LOOP: usize = 8;

/// By signature and offset.
type Targets = FxHashMap<(Signature, u64), BTreeSet<SymbolId>>;

pub fn run(Program { functions, statics, .. }: &mut Program) {
    let bodies: FxHashMap<&Callee, &Function> = functions.iter().map(|it| (&it.0, &it.1)).collect();
    let mut targets = Targets::default();
    for &(offset, symbol, _) in statics.iter().flat_map(|it| &it.pointers) {
        if let Some(body) = bodies.get(&Callee::Function(symbol)).filter(|_| offset >= FIRST_METHOD)
        {
            targets.entry((body.signature(), offset)).or_default().insert(symbol);
        }
    }
    functions.par_iter_mut().for_each(|(_, function)| add_tests(function, &targets));
}

fn add_tests(function: &mut Function, targets: &Targets) {
    if !function.callees().any(|callee| matches!(callee, Callee::Dispatch(..))) {
        return;
    }
    let (cfg, definitions) = (Cfg::of(function), function.definitions());
    let loops = Loops::of(&cfg, &Dominators::of(&cfg));
    let mut sites = Vec::new();
    for id in function.block_ids().filter(|&id| !function[id].is_cold) {
        let most = if loops.depth(id) > 0 { MOST_TARGETS_IN_A_LOOP } else { MOST_TARGETS };
        for (position, inst) in function[id].insts.iter().enumerate() {
            if let Some(Callee::Dispatch(signature, _)) = inst.callee()
                && let Some(offset) = offset_of_pointer(inst, &definitions)
                && let Some(likely) = targets.get(&(Signature::clone(signature), offset))
                && likely.len() <= most
            {
                sites.push(((id, position), tests(signature, likely)));
            }
        }
    }
    if !sites.is_empty() {
        splice_all(function, sites.iter().map(|(site, tests)| (*site, tests)));
    }
}

fn offset_of_pointer(call: &Inst, definitions: &[Option<&Inst>]) -> Option<u64> {
    let made_by = |operand: Operand, opcode: Opcode| {
        definitions[operand.value()?.index()].filter(|inst| inst.opcode == opcode)
    };
    let load = made_by(*call.args.last()?, Opcode::Load(Width::Long))?;
    made_by(load.args[0], Opcode::Arith(Arith::Add))?.args[1].constant()?.try_into().ok()
}

/// A function that does what the dispatcher does.
fn tests(signature: &Arc<Signature>, likely: &BTreeSet<SymbolId>) -> Function {
    let mut with_pointer = Signature::clone(signature);
    with_pointer.params.push(Ty::Long);
    let mut function = Function::new(&with_pointer);
    let mut b = Builder::new(&mut function);
    let params = b.params_of(BlockId::ENTRY);
    let (&pointer, args) = params.split_last().expect("just pushed");
    for &target in likely {
        let [found, other] = [(); 2].map(|()| b.new_block(&[]));
        let is_it = b.compare(Test::EQ, pointer, Operand::Symbol(target, 0));
        b.branch(is_it, found.into(), other.into());
        b.block = found;
        let results = b.call(Callee::Function(target), args, &signature.results);
        b.ret(&results);
        b.block = other;
    }
    let results = b.call(Callee::Dispatch(signature.clone(), 0), &params, &signature.results);
    b.ret(&results);
    function
}
