//! Gives a function's dominator tree enough joints to be cut at.

use ironjar_emit::estimate::Estimator;
use ironjar_ir::{
    Block, BlockId, Builder, Edge, Exit, Function, Inst, Operand, Terminator, Ty, Value,
};
use rustc_hash::FxHashMap;

/// A larger switch becomes a search over switches of at most this many cases.
const MOST_CASES: usize = 32;
/// A switch with few targets has no arms worth moving, and only its table must stay small.
const MOST_TABLE_ENTRIES: usize = 128;
/// The budget that a case needs when its arm has become a call, and that a table entry needs.
const CASE_SIZE: usize = 40;
const TABLE_ENTRY_SIZE: usize = 16;

/// Gives the one block that returns.
pub fn prepare(function: &mut Function, budget: usize) -> BlockId {
    // Parts start afresh, so the entry block must hold nothing but the parameters.
    let body = Block { params: Vec::new(), ..function[BlockId::ENTRY].clone() };
    let body = function.push_block(body);
    function[BlockId::ENTRY].insts.clear();
    function[BlockId::ENTRY].terminator = Terminator::jump(body.into());

    let exit = unify_returns(function);
    split_switches(function, budget);
    cut_blocks(function, budget / 8);
    exit
}

/// An object passes as its handle, so that every argument of an edge fits a frame slot.
fn unify_returns(function: &mut Function) -> BlockId {
    let results = function.results.clone();
    let returning: Vec<BlockId> = function
        .block_ids()
        .filter(|&id| matches!(function[id].terminator.exit, Exit::Return))
        .collect();
    let stored: Vec<Ty> =
        results.iter().map(|&ty| if ty == Ty::Object { Ty::Long } else { ty }).collect();
    let exit = function.new_block(&stored);
    let mut b = Builder::appending(function, exit);
    for block in returning {
        b.block = block;
        let values = b.function[block].terminator.args.clone();
        let args = values
            .into_iter()
            .map(|v| if b.ty(v) == Ty::Object { b.handle_of(v) } else { v })
            .collect();
        b.jump(Edge { target: exit, args });
    }
    b.block = exit;
    let params = b.params_of(exit).into_iter().zip(results);
    let values: Vec<Operand> = params
        .map(|(param, ty)| if ty == Ty::Object { b.object_of(param) } else { param })
        .collect();
    b.ret(&values);
    exit
}

pub fn split_switches(function: &mut Function, budget: usize) {
    let most_cases = (budget / CASE_SIZE).clamp(2, MOST_CASES);
    let most_entries = (budget / TABLE_ENTRY_SIZE).clamp(2, MOST_TABLE_ENTRIES);
    for id in function.block_ids() {
        let Terminator { exit: Exit::Switch(keys), args, edges, line } = &function[id].terminator
        else {
            continue;
        };
        let most = if edges.len() > most_cases / 2 { most_cases } else { most_entries };
        if keys.len() <= most {
            continue;
        }
        let (keys, value, edges, line) = (keys.clone(), args[0], edges.clone(), *line);
        let cases: Vec<(i64, &Edge)> =
            keys.iter().map(|&(key, edge)| (key.into(), &edges[edge as usize])).collect();
        let mut b = Builder::appending(function, id);
        b.line = line;
        search(&mut b, value, &cases, &edges[0], most);
    }
}

fn search(b: &mut Builder, value: Operand, cases: &[(i64, &Edge)], default: &Edge, most: usize) {
    if cases.len() <= most {
        b.switch(value, cases, default);
    } else {
        b.bisect(value, cases, |b, half| search(b, value, half, default, most));
    }
}

/// Cuts blocks into chains of blocks of at most about `most` bytes, where few values are live.
pub fn cut_blocks(function: &mut Function, most: usize) {
    let estimator = Estimator::new(function);
    for id in function.block_ids() {
        let sizes: Vec<usize> =
            function[id].insts.iter().map(|inst| estimator.inst(inst)).collect();
        if sizes.iter().sum::<usize>() <= most {
            continue;
        }
        for cut in cut_points(&function[id].insts, &sizes, most).into_iter().rev() {
            let block = &mut function[id];
            let (insts, terminator) =
                (block.insts.split_off(cut), std::mem::take(&mut block.terminator));
            let tail = Block { params: Vec::new(), insts, terminator, is_cold: block.is_cold };
            function[id].terminator = Terminator::jump(function.push_block(tail).into());
        }
    }
}

/// Never cuts after the last instruction, which may belong to an `Invoke`.
fn cut_points(insts: &[Inst], sizes: &[usize], most: usize) -> Vec<usize> {
    let mut last_uses: FxHashMap<Value, usize> = FxHashMap::default();
    for (index, inst) in insts.iter().enumerate() {
        last_uses.extend(inst.args.iter().filter_map(|arg| Some((arg.value()?, index))));
    }
    let mut deaths = vec![0_i64; insts.len()];
    last_uses.values().for_each(|&index| deaths[index] += 1);
    // Only differences matter, so this may be off by the values that were live at the start.
    let mut live = 0;
    let mut live_before = Vec::with_capacity(insts.len());
    let mut offsets = vec![0];
    for (index, inst) in insts.iter().enumerate() {
        live_before.push(live);
        live += inst.results.len() as i64 - deaths[index];
        offsets.push(offsets[index] + sizes[index]);
    }

    let mut cuts = Vec::new();
    let mut start = 0;
    while offsets[insts.len()] - offsets[start] > most && start + 1 < insts.len() {
        let reach =
            |size: usize| offsets.partition_point(|&offset| offset <= offsets[start] + size) - 1;
        let [first, last] =
            [most / 2, most].map(|size| reach(size).clamp(start + 1, insts.len() - 1));
        start = (first..=last).rev().min_by_key(|&index| live_before[index]).unwrap_or(last);
        cuts.push(start);
    }
    cuts
}
