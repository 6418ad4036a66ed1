//! Gives each value that leaves the operand stack a JVM local.
//!
//! A value's live range is a set of intervals over the code in layout order. A block parameter
//! shares a local with its arguments where their ranges allow, so most edges need no moves. The
//! most used groups then take the first free local of their type.

use ironjar_classfile::{Code, Local};
use ironjar_ir::{Cfg, Function, Ty, Value, live_ins};

use super::trees::Trees;

/// Sorted, disjoint and half-open.
#[derive(Clone, Default)]
struct Range(Vec<(u32, u32)>);

impl Range {
    fn overlaps(&self, other: &Self) -> bool {
        let (few, many) = if self.0.len() < other.0.len() { (self, other) } else { (other, self) };
        few.0.iter().any(|&(start, end)| {
            many.0
                .get(many.0.partition_point(|interval| interval.1 <= start))
                .is_some_and(|next| next.0 < end)
        })
    }

    fn absorb(&mut self, other: Self) {
        self.0.extend(other.0);
        self.0.sort();
    }

    fn append(&mut self, start: u32, end: u32) {
        match self.0.last_mut() {
            Some(last) if last.1 == start => last.1 = end,
            _ => self.0.push((start, end)),
        }
    }
}

#[derive(Clone, Default)]
struct Group {
    range: Range,
    uses: u32,
    local: Option<Local>,
    merged_into: Option<usize>,
}

/// The function's parameters start at parameter `first_param` of `code`.
pub fn assign(
    function: &Function,
    trees: &Trees,
    code: &mut Code,
    first_param: usize,
) -> Vec<Option<Local>> {
    let ranges = live_ranges(function, trees).into_iter().zip(0..);
    let mut groups: Vec<Group> = ranges
        .map(|(range, value)| Group {
            range,
            uses: trees.use_count(Value(value)),
            ..Group::default()
        })
        .collect();
    for (index, param) in function.params().iter().enumerate() {
        groups[param.index()].local = Some(code.param(first_param + index));
    }
    coalesce(function, &mut groups);

    let mut order: Vec<usize> =
        (0..groups.len()).filter(|&index| !groups[index].range.0.is_empty()).collect();
    order.sort_by_key(|&index| (groups[index].local.is_none(), u32::MAX - groups[index].uses));
    let mut taken: Vec<(Ty, Local, Range)> = Vec::new();
    for index in order {
        let (ty, group) = (function.value_types[index], &mut groups[index]);
        let range = std::mem::take(&mut group.range);
        let is_free = |entry: &&mut (Ty, Local, Range)| entry.0 == ty && !entry.2.overlaps(&range);
        match taken.iter_mut().filter(|_| group.local.is_none()).find(is_free) {
            Some((_, local, used)) => {
                group.local = Some(*local);
                used.absorb(range);
            }
            None => taken.push((
                ty,
                *group.local.get_or_insert_with(|| code.new_local(ty.jvm())),
                range,
            )),
        }
    }
    (0..groups.len()).map(|index| groups[leader(&groups, index)].local).collect()
}

fn leader(groups: &[Group], mut index: usize) -> usize {
    while let Some(next) = groups[index].merged_into {
        index = next;
    }
    index
}

/// Back edges come first, as they run most; cold blocks come last.
fn coalesce(function: &Function, groups: &mut [Group]) {
    let mut edges: Vec<_> = (function.block_ids())
        .flat_map(|from| function[from].terminator.edges.iter().map(move |edge| (from, edge)))
        .collect();
    edges.sort_by_key(|(from, edge)| (function[*from].is_cold, edge.target > *from));
    for (_, edge) in edges {
        for (param, arg) in function[edge.target].params.iter().zip(&edge.args) {
            let Some(arg) = arg.value() else { continue };
            let (mut kept, mut merged) =
                (leader(groups, param.index()), leader(groups, arg.index()));
            let (a, b) = (&groups[kept], &groups[merged]);
            let both_fixed = a.local.is_some() && b.local.is_some();
            if kept == merged || both_fixed || b.range.0.is_empty() || a.range.overlaps(&b.range) {
                continue;
            }
            if b.uses > a.uses {
                std::mem::swap(&mut kept, &mut merged);
            }
            let gone = std::mem::replace(
                &mut groups[merged],
                Group { merged_into: Some(kept), ..Group::default() },
            );
            groups[kept].range.absorb(gone.range);
            groups[kept].uses += gone.uses;
            groups[kept].local = groups[kept].local.or(gone.local);
        }
    }
}

/// A value is live from its definition up to, but not at, its last use. So a result may take the
/// local of an operand that dies there.
fn live_ranges(function: &Function, trees: &Trees) -> Vec<Range> {
    let live_in = live_ins(function, &Cfg::of(function));
    let mut ranges = vec![Range::default(); function.value_types.len()];
    let mut last_use = vec![0; ranges.len()];
    let mut start = 0;
    for id in function.block_ids() {
        let block = &function[id];
        let mut present: Vec<(Value, u32)> =
            live_in[id.index()].iter().chain(&block.params).map(|&v| (v, start)).collect();
        let mut position = start + 1;
        for inst in block.insts.iter().filter(|inst| trees.is_root(inst)) {
            inst.args
                .iter()
                .for_each(|&arg| trees.visit_leaves(arg, &mut |v| last_use[v.index()] = position));
            present.extend(
                inst.results.iter().filter(|&&v| trees.use_count(v) > 0).map(|&v| (v, position)),
            );
            position += 1;
        }
        for operand in block.terminator.operands() {
            trees.visit_leaves(operand, &mut |value| last_use[value.index()] = position);
        }
        start = position + 1;
        for value in block.successors().flat_map(|next| &live_in[next.index()]) {
            last_use[value.index()] = start;
        }
        for (value, from) in present {
            ranges[value.index()].append(from, last_use[value.index()].max(from + 1));
        }
    }
    ranges
}
