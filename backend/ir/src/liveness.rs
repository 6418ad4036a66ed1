//! Finds the values that are live on entry to each block, by walking up from each use to the
//! definition. The cost follows the size of the answer.

use crate::{BlockId, Cfg, Function, Value};

/// Each list is sorted, and leaves out the block's own parameters.
pub fn live_ins(function: &Function, cfg: &Cfg) -> Vec<Vec<Value>> {
    let homes = function.homes();
    let mut remote_uses: Vec<(Value, BlockId)> = Vec::new();
    for &block in &cfg.order {
        let remote = function[block].uses().filter(|value| homes[value.index()] != block);
        remote_uses.extend(remote.map(|value| (value, block)));
    }
    remote_uses.sort_unstable();

    let mut live: Vec<Vec<Value>> = vec![Vec::new(); function.blocks.len()];
    let mut pending = Vec::new();
    for (value, user) in remote_uses {
        pending.push(user);
        while let Some(block) = pending.pop() {
            if block != homes[value.index()] && live[block.index()].last() != Some(&value) {
                live[block.index()].push(value);
                pending.extend(&cfg.predecessors[block.index()]);
            }
        }
    }
    live
}
