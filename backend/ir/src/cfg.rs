//! Block order, dominators and loops.

use crate::{BlockId, Function};

pub struct Cfg {
    /// The reachable blocks, in reverse postorder.
    pub order: Vec<BlockId>,
    /// One entry for each edge from a reachable block.
    pub predecessors: Vec<Vec<BlockId>>,
}

impl Cfg {
    pub fn of(function: &Function) -> Self {
        Self::new(function.blocks.len(), |block| function[block].successors())
    }

    /// A block's first successor comes right after it where that is possible.
    pub fn new<I>(count: usize, successors: impl Fn(BlockId) -> I) -> Self
    where
        I: DoubleEndedIterator<Item = BlockId>,
    {
        let mut order = Vec::with_capacity(count);
        let mut predecessors = vec![Vec::new(); count];
        let mut path = vec![(BlockId::ENTRY, successors(BlockId::ENTRY))];
        while let Some((block, remaining)) = path.last_mut() {
            let Some(next) = remaining.next_back() else {
                order.push(*block);
                path.pop();
                continue;
            };
            predecessors[next.index()].push(*block);
            if predecessors[next.index()].len() == 1 && next != BlockId::ENTRY {
                path.push((next, successors(next)));
            }
        }
        order.reverse();
        Self { order, predecessors }
    }

    /// For each block, whether it is one of `targets` or has a path to one.
    pub fn reaching(&self, targets: impl Iterator<Item = BlockId>) -> Vec<bool> {
        let earlier = |block: usize| self.predecessors[block].iter().map(|it| it.index());
        reachable(self.predecessors.len(), targets.map(|it| it.index()), earlier)
    }
}

/// For each of `count` nodes of a graph, whether it is one of `starts` or `next` leads to it.
pub fn reachable<Next: IntoIterator<Item = usize>>(
    count: usize,
    starts: impl IntoIterator<Item = usize>,
    next: impl Fn(usize) -> Next,
) -> Vec<bool> {
    let (mut is_reached, mut pending) = (vec![false; count], Vec::from_iter(starts));
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            pending.extend(next(node));
        }
    }
    is_reached
}

pub struct Dominators {
    pub children: Vec<Vec<BlockId>>,
    /// Each block's range in a preorder walk of the tree.
    spans: Vec<(u32, u32)>,
}

impl Dominators {
    /// Iterates to a fixed point over the reverse postorder (Cooper, Harvey and Kennedy).
    pub fn of(cfg: &Cfg) -> Self {
        let count = cfg.predecessors.len();
        let mut rank = vec![0; count];
        cfg.order.iter().enumerate().for_each(|(position, block)| rank[block.index()] = position);
        let mut parents: Vec<Option<usize>> = vec![None; cfg.order.len()];
        parents[0] = Some(0);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (position, block) in cfg.order.iter().enumerate().skip(1) {
                let mut known: Vec<usize> =
                    cfg.predecessors[block.index()].iter().map(|pred| rank[pred.index()]).collect();
                known.retain(|&pred| parents[pred].is_some());
                // From the deepest up, a long chain of predecessors is climbed once, not once each.
                known.sort_unstable();
                let parent = known.into_iter().rev().reduce(|mut a, mut b| {
                    while a != b {
                        let deeper = if a > b { &mut a } else { &mut b };
                        *deeper = parents[*deeper].unwrap_or(0);
                    }
                    a
                });
                changed |= std::mem::replace(&mut parents[position], parent) != parent;
            }
        }

        let mut children = vec![Vec::new(); count];
        let mut sizes = vec![1; count];
        for (position, &block) in cfg.order.iter().enumerate().skip(1).rev() {
            let parent = cfg.order[parents[position].unwrap_or(0)];
            children[parent.index()].push(block);
            sizes[parent.index()] += sizes[block.index()];
        }
        let mut spans = vec![(0, 0); count];
        spans[0] = (0, sizes[0]);
        for block in &cfg.order {
            let mut start = spans[block.index()].0 + 1;
            for child in &children[block.index()] {
                spans[child.index()] = (start, start + sizes[child.index()]);
                start += sizes[child.index()];
            }
        }
        Self { children, spans }
    }

    pub fn dominates(&self, a: BlockId, b: BlockId) -> bool {
        let (start, end) = self.spans[a.index()];
        (start..end).contains(&self.spans[b.index()].0)
    }
}

/// Natural loops. A cycle with several entries is not one.
pub struct Loops {
    /// The header of the innermost loop around each block; a header is in its own loop.
    headers: Vec<Option<BlockId>>,
    /// For a header, the header of the next loop out.
    outer: Vec<Option<BlockId>>,
    depths: Vec<u32>,
}

impl Loops {
    pub fn of(cfg: &Cfg, dominators: &Dominators) -> Self {
        let count = cfg.predecessors.len();
        let mut loops =
            Self { headers: vec![None; count], outer: vec![None; count], depths: vec![0; count] };
        for &header in cfg.order.iter().rev() {
            let mut pending = cfg.predecessors[header.index()].clone();
            pending.retain(|&pred| dominators.dominates(header, pred));
            if !pending.is_empty() {
                loops.headers[header.index()] = Some(header);
            }
            while let Some(block) = pending.pop() {
                match loops.enclosing(block).last() {
                    Some(outermost) if outermost == header => {}
                    Some(inner) => {
                        loops.outer[inner.index()] = Some(header);
                        pending.extend(&cfg.predecessors[inner.index()]);
                    }
                    None => {
                        loops.headers[block.index()] = Some(header);
                        pending.extend(&cfg.predecessors[block.index()]);
                    }
                }
            }
        }
        loops.depths =
            (0..count as u32).map(|b| loops.enclosing(BlockId(b)).count() as u32).collect();
        loops
    }

    /// The headers of the loops around a block, innermost first.
    pub fn enclosing(&self, block: BlockId) -> impl Iterator<Item = BlockId> {
        std::iter::successors(self.headers[block.index()], |header| self.outer[header.index()])
    }

    pub fn depth(&self, block: BlockId) -> u32 {
        self.depths[block.index()]
    }

    pub fn is_header(&self, block: BlockId) -> bool {
        self.headers[block.index()] == Some(block)
    }
}
