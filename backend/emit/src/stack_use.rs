//! Finds the methods that need the stack pointer, for themselves or for what they call.

use ironjar_ir::{Callee, Operand};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::layout::Body;

pub(super) fn analyse(bodies: &[(&Callee, Body)]) -> Vec<bool> {
    let indices: FxHashMap<&Callee, usize> =
        bodies.iter().map(|(name, _)| *name).zip(0..).collect();
    let scanned = bodies.par_iter().map(|(_, body)| match body {
        Body::Import(import) => (import.takes_stack(), Vec::new()),
        Body::Function(function) => {
            let needs_it = function.frame_size > 0
                || function.results.len() > 1
                || function.operands().any(|operand| matches!(operand, Operand::Frame(_)));
            // What the callees need then makes no difference.
            let callees = function.callees().take_while(|_| !needs_it);
            (needs_it, callees.filter_map(|callee| indices.get(callee).copied()).collect())
        }
    });
    let (mut callers, mut pending) = (vec![Vec::new(); bodies.len()], Vec::new());
    for (index, (needs_it, callees)) in scanned.collect::<Vec<_>>().into_iter().enumerate() {
        callees.into_iter().for_each(|callee: usize| callers[callee].push(index));
        pending.extend(needs_it.then_some(index));
    }
    let mut takes_stack = vec![false; bodies.len()];
    while let Some(index) = pending.pop() {
        if !std::mem::replace(&mut takes_stack[index], true) {
            pending.extend(&callers[index]);
        }
    }
    takes_stack
}
