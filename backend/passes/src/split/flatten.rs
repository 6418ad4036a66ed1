//! The last resort, for a function with too many live values or too tangled a graph to cut.
//!
//! Every value that crosses blocks moves to the frame. The blocks are then grouped into chunks,
//! and every jump between chunks goes through one dispatcher. Each chunk is thus a subtree of the
//! dominator tree that needs one number from outside and gives one back.

use ironjar_emit::estimate::Estimator;
use ironjar_ir::{BlockId, Builder, Cfg, Edge, Exit, Function, Operand, Ty, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::prepare::cut_blocks;

/// A state is a chunk's number, and below it the number of one of the chunk's entries.
const ENTRY_BITS: u32 = 12;

pub(super) fn flatten(function: &mut Function, exit: BlockId, budget: usize) {
    let followers = isolate_invokes(function);
    remove_params(function, exit, &followers);
    // Loading and storing every operand makes a block many times as large.
    cut_blocks(function, budget / 24);
    move_values_to_frame(function);
    let chunks = chunks(function, exit, &followers, budget / 2);
    connect_by_dispatcher(function, exit, &chunks);
}

/// Gives each `Invoke` two blocks that only receive what the call produced, and lists them.
fn isolate_invokes(function: &mut Function) -> FxHashSet<BlockId> {
    let mut followers = FxHashSet::default();
    for id in function.block_ids() {
        let Some(exception) = function[id].terminator.exception() else { continue };
        let results = function[id].insts.last().expect("an invoke has a call").results.to_vec();
        for (index, produced) in [results, vec![exception]].into_iter().enumerate() {
            let fresh: Vec<Value> =
                function.types_of(&produced).into_iter().map(|ty| function.new_value(ty)).collect();
            let follower = Builder::appending(function, id).new_block(&[]);
            let edge =
                Edge { target: follower, args: fresh.iter().map(|&value| value.into()).collect() };
            let onward = std::mem::replace(&mut function[id].terminator.edges[index], edge);
            Builder::appending(function, follower).jump(onward);
            function[follower].params = produced;
            match function[id].insts.last_mut() {
                Some(call) if index == 0 => call.results = fresh.into(),
                _ => function[id].terminator.exit = Exit::Invoke { exception: fresh[0] },
            }
            followers.insert(follower);
        }
    }
    followers
}

/// Each edge stores its arguments in slots that only its target's first loads read, so the stores
/// can come in any order.
fn remove_params(function: &mut Function, exit: BlockId, followers: &FxHashSet<BlockId>) {
    let mut slots: FxHashMap<BlockId, Vec<Operand>> = FxHashMap::default();
    for id in function.block_ids().skip(1).filter(|id| *id != exit && !followers.contains(id)) {
        let (params, body) =
            (std::mem::take(&mut function[id].params), std::mem::take(&mut function[id].insts));
        let own: Vec<Operand> = params.iter().map(|_| function.reserve_frame(8, 8)).collect();
        let mut b = Builder::appending(function, id);
        own.iter().zip(params).for_each(|(&slot, param)| b.reload_as(slot, param));
        function[id].insts.extend(body);
        slots.insert(id, own);
    }
    for id in function.block_ids() {
        for index in 0..function[id].terminator.edges.len() {
            let Edge { target, args } = function[id].terminator.edges[index].clone();
            let Some(slots) = slots.get(&target).filter(|slots| !slots.is_empty()) else {
                continue;
            };
            let mut b = Builder::appending(function, id);
            b.block = b.new_block(&[]);
            slots.iter().zip(args).for_each(|(&slot, arg)| b.spill(slot, arg));
            b.jump(target.into());
            function[id].terminator.edges[index] = b.block.into();
        }
    }
}

fn move_values_to_frame(function: &mut Function) {
    let homes = function.homes();
    let mut slots: Vec<Option<Operand>> = vec![None; homes.len()];
    for id in function.block_ids() {
        for value in
            function[id].uses().filter(|value| homes[value.index()] != id).collect::<Vec<Value>>()
        {
            slots[value.index()].get_or_insert_with(|| function.reserve_frame(8, 8));
        }
    }
    for id in function.block_ids() {
        let (params, insts) =
            (function[id].params.clone(), std::mem::take(&mut function[id].insts));
        let mut terminator = std::mem::take(&mut function[id].terminator);
        let mut b = Builder::appending(function, id);
        let mut copies: FxHashMap<Value, Operand> = FxHashMap::default();
        let mut localize = |b: &mut Builder, operand: &mut Operand| {
            let remote = operand.value().filter(|value| homes[value.index()] != id);
            if let Some((value, slot)) =
                remote.and_then(|value| Some((value, slots[value.index()]?)))
            {
                *operand =
                    *copies.entry(value).or_insert_with(|| b.reload(slot, b.ty(value.into())));
            }
        };
        let publish = |b: &mut Builder, values: &[Value]| {
            for (value, slot) in
                values.iter().filter_map(|&value| Some((value, slots[value.index()]?)))
            {
                b.spill(slot, value.into());
            }
        };
        publish(&mut b, &params);
        for mut inst in insts {
            b.line = inst.line;
            inst.args.iter_mut().for_each(|arg| localize(&mut b, arg));
            let results = inst.results.clone();
            b.function[id].insts.push(inst);
            publish(&mut b, &results);
        }
        let edge_args = terminator.edges.iter_mut().flat_map(|edge| &mut edge.args);
        terminator.args.iter_mut().chain(edge_args).for_each(|arg| localize(&mut b, arg));
        function[id].terminator = terminator;
    }
}

/// Reverse postorder keeps most jumps inside their chunk. An `Invoke` stays with its followers.
fn chunks(
    function: &Function,
    exit: BlockId,
    followers: &FxHashSet<BlockId>,
    most: usize,
) -> Vec<Vec<BlockId>> {
    let estimator = Estimator::new(function);
    let mut chunks: Vec<Vec<BlockId>> = Vec::new();
    let mut size = usize::MAX;
    for id in Cfg::of(function)
        .order
        .into_iter()
        .skip(1)
        .filter(|id| *id != exit && !followers.contains(id))
    {
        let unit = [id]
            .into_iter()
            .chain(function[id].successors().filter(|next| followers.contains(next)));
        let unit: Vec<BlockId> = unit.collect();
        // Any block may need an entry, and any edge may need to set the state.
        let with_links = |&id: &BlockId| {
            estimator.block(function, &function[id]) + 4 + 8 * function[id].successors().count()
        };
        let own: usize = unit.iter().map(with_links).sum();
        if size.saturating_add(own) > most {
            chunks.push(Vec::new());
            size = 0;
        }
        size += own;
        chunks.last_mut().expect("just pushed").extend(unit);
    }
    chunks
}

fn connect_by_dispatcher(function: &mut Function, exit: BlockId, chunks: &[Vec<BlockId>]) {
    let mut chunk_of = vec![None; function.blocks.len()];
    for (number, chunk) in chunks.iter().enumerate() {
        chunk.iter().for_each(|block| chunk_of[block.index()] = Some(number));
    }
    let dispatcher = function.new_block(&[Ty::Int]);
    let mut entries: Vec<Vec<BlockId>> = vec![Vec::new(); chunks.len()];
    for &id in [BlockId::ENTRY].iter().chain(chunks.iter().flatten()) {
        for edge in function[id].terminator.edges.iter_mut().filter(|edge| edge.target != exit) {
            let chunk =
                chunk_of[edge.target.index()].expect("every block but the ends is in a chunk");
            if Some(chunk) == chunk_of[id.index()] {
                continue;
            }
            let entry = entries[chunk]
                .iter()
                .position(|&entry| entry == edge.target)
                .unwrap_or_else(|| {
                    entries[chunk].push(edge.target);
                    entries[chunk].len() - 1
                });
            *edge = Edge {
                target: dispatcher,
                args: vec![Operand::Int((chunk << ENTRY_BITS | entry) as i32)],
            };
        }
    }

    let mut b = Builder::appending(function, dispatcher);
    let state = b.params_of(dispatcher)[0];
    let heads: Vec<BlockId> = chunks.iter().map(|_| b.new_block(&[])).collect();
    let chunk = b.ushr(state, ENTRY_BITS);
    choose(&mut b, chunk, &heads);
    for (&head, entries) in heads.iter().zip(&entries) {
        b.block = head;
        let entry = b.low_bits(state, ENTRY_BITS);
        choose(&mut b, entry, entries);
    }
}

fn choose(b: &mut Builder, number: Operand, targets: &[BlockId]) {
    let keys = (1..targets.len() as u32).map(|index| (index as i32, index)).collect();
    b.terminate(
        Exit::Switch(keys),
        &[number],
        targets.iter().map(|&target| target.into()).collect(),
    );
}
