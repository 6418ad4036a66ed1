//! Splits a function until each piece is small enough for HotSpot to compile.
//!
//! A piece is a subtree of the dominator tree, so it has one entry, and its values leave it only
//! as arguments of edges. `select` picks the subtrees that cost least to call, and `outline` makes
//! each a method. Where no subtree helps, `flatten` first reshapes the function so that some do.
//!
//! It assumes that `expand_tests` has run, and that no later pass makes a function larger.

mod flatten;
mod offsets;
mod outline;
mod prepare;
mod select;

use std::sync::Arc;

use ironjar_emit::estimate::{self, estimated_size};
use ironjar_emit::worst_case_size;
use ironjar_ir::{Callee, Function, LARGEST_METHOD, Program};
use rayon::prelude::*;

use crate::{accesses, dead_code, simplify_cfg};

/// How often one piece is split again when the estimates prove too low.
const MOST_ATTEMPTS: u32 = 8;

pub fn run(Program { functions, method_limit, .. }: &mut Program) {
    let limit = method_limit.unwrap_or(LARGEST_METHOD);
    let parts = functions.par_iter_mut().flat_map_iter(|(name, function)| {
        let root = Arc::new(name.clone());
        let parts = split(name, function, limit).into_iter().zip(0..);
        parts.map(move |(part, number)| (Callee::Part(root.clone(), number), part))
    });
    let parts: Vec<(Callee, Function)> = parts.collect();
    functions.extend(parts);
}

/// The pieces split off one function so far.
struct Family {
    root: Arc<Callee>,
    parts: Vec<Function>,
}

impl Family {
    fn adopt(&mut self, part: Function) -> Callee {
        self.parts.push(part);
        Callee::Part(self.root.clone(), self.parts.len() as u32 - 1)
    }
}

/// Shrinks `function` to `limit` bytes, and gives the parts, numbered in order. A piece that
/// cannot shrink any further is left as it is.
fn split(name: &Callee, function: &mut Function, limit: usize) -> Vec<Function> {
    let mut family = Family { root: Arc::new(name.clone()), parts: Vec::new() };
    shrink(function, limit, &mut family);
    let mut next = 0;
    while next < family.parts.len() {
        // Parts address the root's frame, so what they reserve must be added to it.
        let mut part = std::mem::take(&mut family.parts[next]);
        part.frame_size = function.frame_size;
        shrink(&mut part, limit, &mut family);
        function.frame_size = std::mem::take(&mut part.frame_size);
        family.parts[next] = part;
        next += 1;
    }
    family.parts
}

fn shrink(function: &mut Function, limit: usize, family: &mut Family) {
    let mut limit = limit.max(least_limit(function)).min(LARGEST_METHOD);
    let mut is_flattened = false;
    for attempt in 0..MOST_ATTEMPTS {
        let estimate = estimated_size(function);
        let excess = size_if_over(function, estimate, limit).max(size_if_busy(function, limit));
        let Some(size) = excess else { return };
        if attempt == 0 {
            offsets::compute_at_uses(function);
            dead_code::run(function);
        }
        let budget = (limit * estimate / size).min(limit * 5 / 4) * (9 - attempt as usize) / 10;
        let exit = prepare::prepare(function, budget);
        let mut fits = select::outline_until_fit(function, exit, budget, family);
        if !fits && !std::mem::replace(&mut is_flattened, true) {
            flatten::flatten(function, exit, budget);
            prepare::split_switches(function, budget);
            fits = select::outline_until_fit(function, exit, budget, family);
        }
        if !fits {
            // A lowered limit may leave no room for the calls between the pieces.
            limit = (2 * limit).min(LARGEST_METHOD);
        }
        tidy(function);
    }
}

/// A call cannot be cut, so it must fit a piece with all its arguments loaded from the frame.
fn least_limit(function: &Function) -> usize {
    let insts = function.insts();
    let widest = insts.map(|inst| inst.args.len()).fold(function.params().len(), usize::max);
    4 * estimate::SLOT_ACCESS * widest
}

fn tidy(function: &mut Function) {
    simplify_cfg::run(function);
    dead_code::run(function);
}

/// The room that a frame's prologue takes, should splitting add one later.
const PROLOGUE: usize = 12;

fn size_if_over(function: &Function, estimate: usize, limit: usize) -> Option<usize> {
    let moves: usize =
        function.blocks.iter().flat_map(|b| &b.terminator.edges).map(|edge| edge.args.len()).sum();
    if 3 * estimate + 8 * moves < limit {
        return None;
    }
    // Emitting is exact, but its cost grows faster than the function does.
    let is_surely_over =
        function.blocks.iter().map(|block| block.insts.len()).sum::<usize>() > limit;
    let size = if is_surely_over { estimate } else { worst_case_size(function) + PROLOGUE };
    (size > limit).then_some(size)
}

/// A function with too many accesses counts as too large by the same factor.
fn size_if_busy(function: &Function, limit: usize) -> Option<usize> {
    let count = accesses::in_function(function);
    (count > accesses::MOST_IN_A_METHOD).then(|| limit * count / accesses::MOST_IN_A_METHOD)
}
