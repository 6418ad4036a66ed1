//! Finds the methods that need the stack pointer, for themselves or for what they call.

use ironjar_ir::{Callee, Operand};
use rustc_hash::FxHashMap;

use crate::layout::Body;

pub(super) fn analyse(bodies: &[(&Callee, Body)]) -> Vec<bool> {
    let indices: FxHashMap<&Callee, usize> =
        bodies.iter().map(|(name, _)| *name).zip(0..).collect();
    let mut callers = vec![Vec::new(); bodies.len()];
    let mut pending = Vec::new();
    for (index, (_, body)) in bodies.iter().enumerate() {
        let needs_it = match body {
            Body::Import(import) => import.takes_stack(),
            Body::Function(function) => {
                let callees = function.callees().filter_map(|callee| indices.get(callee));
                callees.for_each(|&callee| callers[callee].push(index));
                function.frame_size > 0
                    || function.results.len() > 1
                    || function.operands().any(|operand| matches!(operand, Operand::Frame(_)))
            }
        };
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
