//! Gives each slot that is still used its place in the frame.
//!
//! It assumes that no later pass adds a slot.

use std::cmp::Reverse;

use ironjar_ir::{Function, Operand};

pub fn run(function: &mut Function) {
    let slots = std::mem::take(&mut function.slots);
    let slot_of = |it| if let Operand::Slot(slot, _) = it { Some(slot as usize) } else { None };
    let mut used: Vec<usize> = function.operands().filter_map(slot_of).collect();
    // With the strictest alignment first, there are hardly any gaps.
    used.sort_unstable_by_key(|&slot| (Reverse(slots[slot].alignment), slot));
    used.dedup();
    let mut starts = vec![0; slots.len()];
    for slot in used {
        function.reserve_frame(slots[slot].size, slots[slot].alignment);
        starts[slot] = (function.frame_size - slots[slot].size) as i64;
    }
    for operand in function.operands_mut() {
        if let Operand::Slot(slot, offset) = *operand {
            *operand = Operand::Frame(starts[slot as usize].wrapping_add(offset));
        }
    }
}
