//! Chooses what to move out of a function.
//!
//! Cold subtrees go first. Then the dominator tree is walked from the leaves up, and wherever a
//! subtree has grown past the budget, the pieces that save most for each estimated call go. A loop
//! is entered less often than its body runs, so it stays whole when it fits.

use ironjar_emit::estimate::Estimator;
use ironjar_ir::{BlockId, Cfg, Dominators, Function, Loops};

use super::Family;
use super::outline::{Region, outline};

/// A piece must save this many bytes to be worth a method.
const LEAST_SAVING: usize = 24;
const ASSUMED_ITERATIONS: f64 = 16.0;

struct Selector<'a> {
    function: &'a mut Function,
    family: &'a mut Family,
    estimator: Estimator,
    children: Vec<Vec<BlockId>>,
    /// The size of each block's subtree, as far as it is still in the function.
    weights: Vec<usize>,
    /// How often each block is entered from outside its subtree.
    frequencies: Vec<f64>,
    is_gone: Vec<bool>,
}

/// Gives whether the estimate came down to `budget`. The block `exit` always stays.
pub(super) fn outline_until_fit(
    function: &mut Function,
    exit: BlockId,
    budget: usize,
    family: &mut Family,
) -> bool {
    let cfg = Cfg::of(function);
    let dominators = Dominators::of(&cfg);
    let frequencies = entry_frequencies(function, &cfg, &Loops::of(&cfg, &dominators));
    let mut children = dominators.children;
    children.iter_mut().for_each(|list| list.retain(|&child| child != exit));
    let count = function.blocks.len();
    let estimator = Estimator::new(function);
    let mut selector = Selector {
        function,
        family,
        estimator,
        children,
        weights: vec![0; count],
        frequencies,
        is_gone: vec![false; count],
    };
    selector.reweigh(BlockId::ENTRY);
    selector.outline_cold(&cfg.order, budget);
    for &block in cfg.order.iter().rev().filter(|&&block| block != exit) {
        if selector.is_gone[block.index()] {
            continue;
        }
        selector.weigh(block);
        while selector.weights[block.index()] > budget {
            if !selector.relieve(block, budget) {
                return false;
            }
        }
    }
    true
}

fn entry_frequencies(function: &Function, cfg: &Cfg, loops: &Loops) -> Vec<f64> {
    let frequency = |id: BlockId| {
        let depth = loops.depth(id) - u32::from(loops.is_header(id));
        let alternatives = match cfg.predecessors[id.index()][..] {
            [only] => function[only].successors().filter(|&next| !function[next].is_cold).count(),
            _ => 1,
        };
        let likelihood =
            if function[id].is_cold { 0.001 } else { 1.0 / alternatives.max(1) as f64 };
        likelihood * ASSUMED_ITERATIONS.powi(depth.min(8) as i32)
    };
    function.block_ids().map(frequency).collect()
}

impl Selector<'_> {
    /// Parents come before their children.
    fn subtree(&self, root: BlockId) -> Vec<BlockId> {
        let mut blocks = vec![root];
        let mut next = 0;
        while let Some(block) = blocks.get(next) {
            blocks.extend(&self.children[block.index()]);
            next += 1;
        }
        blocks
    }

    fn weigh(&mut self, block: BlockId) {
        let below: usize =
            self.children[block.index()].iter().map(|child| self.weights[child.index()]).sum();
        self.weights[block.index()] =
            below + self.estimator.block(self.function, &self.function[block]);
    }

    fn reweigh(&mut self, root: BlockId) {
        self.subtree(root).into_iter().rev().for_each(|block| self.weigh(block));
    }

    /// The subtree as a region, and how many bytes moving it would save.
    fn appraise(&self, root: BlockId, least_saving: usize) -> Option<(Region, usize)> {
        let weight = Some(self.weights[root.index()]).filter(|&weight| weight > least_saving)?;
        let region = Region::new(self.function, self.subtree(root))?;
        let saving =
            weight.checked_sub(region.call_size()).filter(|&saving| saving >= least_saving)?;
        Some((region, saving))
    }

    fn take(&mut self, region: Region) {
        region.blocks[1..].iter().for_each(|block| self.is_gone[block.index()] = true);
        self.children[region.blocks[0].index()].clear();
        outline(self.function, region, self.family);
    }

    fn outline_cold(&mut self, order: &[BlockId], budget: usize) {
        let mut is_all_cold = vec![false; self.weights.len()];
        for block in order[1..].iter().rev() {
            is_all_cold[block.index()] = self.function[*block].is_cold
                && self.weights[block.index()] > 0
                && self.children[block.index()].iter().all(|child| is_all_cold[child.index()]);
        }
        let warm = order.iter().filter(|block| !is_all_cold[block.index()]);
        let roots = warm
            .flat_map(|block| &self.children[block.index()])
            .filter(|root| is_all_cold[root.index()]);
        // A larger one would only move the problem, so the general walk gets it.
        let roots = roots.filter(|root| self.weights[root.index()] <= budget);
        let mut offers: Vec<(Region, usize)> =
            roots.filter_map(|&root| self.appraise(root, LEAST_SAVING)).collect();
        offers.sort_by_key(|offer| usize::MAX - offer.1);
        let mut size = self.weights[0];
        for (region, saving) in offers {
            if size <= budget {
                break;
            }
            size -= saving;
            self.take(region);
        }
    }

    /// Moves pieces from below `root`, and gives whether there were any.
    fn relieve(&mut self, root: BlockId, budget: usize) -> bool {
        let candidates = self.subtree(root).split_off(1);
        let offers_of = |least_saving: usize| -> Vec<(f64, Region, usize)> {
            let offers = candidates.iter().filter_map(|&block| self.appraise(block, least_saving));
            let priced = offers.map(|(region, saving)| {
                let cost =
                    self.frequencies[region.blocks[0].index()] * (region.call_size() + 40) as f64;
                (cost / saving as f64, region, saving)
            });
            priced.collect()
        };
        let mut offers = offers_of(LEAST_SAVING.max(budget / 16));
        if offers.is_empty() {
            offers = offers_of(LEAST_SAVING);
        }
        offers.sort_by(|a, b| a.0.total_cmp(&b.0));

        let before = self.weights[root.index()];
        let mut size = before;
        let mut moved: Vec<BlockId> = Vec::new();
        for (_, region, saving) in offers {
            let is_stale = region
                .blocks
                .iter()
                .any(|block| self.is_gone[block.index()] || moved.contains(block));
            if size > budget && !is_stale {
                size -= saving;
                moved.push(region.blocks[0]);
                self.take(region);
            }
        }
        self.reweigh(root);
        self.weights[root.index()] < before
    }
}
