//! Skips empty blocks, drops parameters that always get the same argument, joins straight chains
//! of blocks, and leaves the blocks in their final order: hot ones first.
//!
//! It assumes nothing, and leaves no block that cannot be reached.

use ironjar_ir::{BlockId, Cfg, Exit, Function, Operand, Value};
use rustc_hash::FxHashSet;

/// Chains of empty blocks are short, and a cycle of them is a legal endless loop.
const LONGEST_CHAIN: usize = 8;

pub fn run(function: &mut Function) {
    skip_empty_blocks(function);
    renumber_blocks(function);
    remove_constant_params(function);
    join_chains(function);
    renumber_blocks(function);
}

/// Also drops the blocks that cannot be reached.
fn renumber_blocks(function: &mut Function) {
    let mut order = Cfg::of(function).order;
    order[1..].sort_by_key(|&block| function[block].is_cold);
    let mut numbers = vec![BlockId::ENTRY; function.blocks.len()];
    order.iter().zip(0..).for_each(|(block, number)| numbers[block.index()] = BlockId(number));
    function.blocks = order.iter().map(|&block| std::mem::take(&mut function[block])).collect();
    for edge in function.blocks.iter_mut().flat_map(|block| &mut block.terminator.edges) {
        edge.target = numbers[edge.target.index()];
    }
}

fn skip_empty_blocks(function: &mut Function) {
    for id in function.block_ids() {
        for index in 0..function[id].terminator.edges.len() {
            for _ in 0..LONGEST_CHAIN {
                let target = &function[function[id].terminator.edges[index].target];
                let is_empty = target.params.is_empty() && target.insts.is_empty();
                if !is_empty || !matches!(target.terminator.exit, Exit::Jump) {
                    break;
                }
                function[id].terminator.edges[index] = target.terminator.edges[0].clone();
            }
        }
    }
}

fn remove_constant_params(function: &mut Function) {
    let mut incoming: Vec<Vec<(BlockId, usize)>> = vec![Vec::new(); function.blocks.len()];
    for id in function.block_ids() {
        for (index, target) in function[id].successors().enumerate() {
            incoming[target.index()].push((id, index));
        }
    }
    let replacements = constant_params(function, &incoming);
    let resolve =
        |it: Operand| it.value().and_then(|value| replacements[value.index()]).unwrap_or(it);
    for id in function.block_ids() {
        let kept: Vec<bool> =
            function[id].params.iter().map(|p| replacements[p.index()].is_none()).collect();
        function[id].params.retain(|param| replacements[param.index()].is_none());
        for &(from, index) in &incoming[id.index()] {
            let mut kept = kept.iter();
            function[from].terminator.edges[index].args.retain(|_| kept.next() == Some(&true));
        }
        function[id].operands_mut().for_each(|operand| *operand = resolve(*operand));
    }
}

/// By value, the one operand that a parameter always gets. Each is taken to be so until an edge shows
/// otherwise, which also finds those that only pass a value around loops.
fn constant_params(
    function: &Function,
    incoming: &[Vec<(BlockId, usize)>],
) -> Vec<Option<Operand>> {
    let mut contents =
        Vec::from_iter((0..function.value_types.len() as u32).map(|it| Some(Value(it).into())));
    let mut order = Cfg::of(function).order;
    order.retain(|&id| id != BlockId::ENTRY && !function[id].params.is_empty());
    order.iter().flat_map(|&id| &function[id].params).for_each(|it| contents[it.index()] = None);
    // One exists only on its edge.
    let exceptions = function.blocks.iter().filter_map(|block| block.terminator.exception());
    let exceptions: FxHashSet<Operand> = exceptions.map(Operand::from).collect();
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &id in &order {
            let edges = &incoming[id.index()];
            for (position, &param) in function[id].params.iter().enumerate() {
                let own = Some(param.into());
                if contents[param.index()] == own {
                    continue;
                }
                let args = edges
                    .iter()
                    .map(|&(from, index)| function[from].terminator.edges[index].args[position]);
                let args = args.filter(|&arg| arg != param.into());
                let mut args =
                    args.filter_map(|arg| arg.value().map_or(Some(arg), |it| contents[it.index()]));
                let only = args
                    .next()
                    .filter(|&first| !exceptions.contains(&first) && args.all(|arg| arg == first));
                let content = only.or(own);
                has_changed |= std::mem::replace(&mut contents[param.index()], content) != content;
            }
        }
    }
    (contents.into_iter().zip(0..))
        .map(|(content, it)| content.filter(|&own| own != Value(it).into()))
        .collect()
}

fn join_chains(function: &mut Function) {
    let cfg = Cfg::of(function);
    for &id in &cfg.order {
        while let (Exit::Jump, [edge]) =
            (&function[id].terminator.exit, &function[id].terminator.edges[..])
            && cfg.predecessors[edge.target.index()].len() == 1
            && edge.args.is_empty()
        {
            let target = edge.target;
            let next = std::mem::take(&mut function[target]);
            function[id].insts.extend(next.insts);
            function[id].terminator = next.terminator;
        }
    }
}
