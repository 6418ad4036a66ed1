//! Bounds the JVM stack that each function needs, and picks the checkpoints.

use ironjar_emit::estimate::estimated_size;
use ironjar_ir::{Callee, Cfg, Function, LARGEST_METHOD, Opcode, live_ins};
use rayon::prelude::*;

use crate::accesses;
use crate::call_graph::CallGraph;

/// The room that the count starts with. The runtime's `Depth` agrees.
pub const FIRST_ROOM: u32 = 12 << 10;
/// A function that may need more before the next checkpoint becomes one, if it has the count.
const LONGEST_STRETCH: u32 = 4 << 10;
/// A callee that needs more asks for room itself, so that threads with small stacks can call in.
const LARGEST_NEED: u32 = 56 << 10;

/// An interpreter frame without its locals.
const FRAME_BASE: u32 = 128;
const BYTES_PER_VALUE: u32 = 16;
/// An access of the `ffm` memory goes through method handles, which makes the largest frames.
const FOR_ANY_ACCESS: u32 = 576;
const BYTES_PER_ACCESS: u32 = 8;
/// Further ones reuse the same part of the frame.
const MOST_ACCESSES: usize = 90;
/// How deep the parts of a split function are taken to call each other.
const MOST_NESTED_PARTS: usize = 3;

/// Each list is by the function's index.
pub struct Needs {
    pub frames: Vec<u32>,
    /// Those in a cycle, or on the way from one cycle to another.
    pub takes_room: Vec<bool>,
    pub is_checkpoint: Vec<bool>,
    /// For a call that starts the count, or has none.
    pub from_outside: Vec<u32>,
    /// What a function needs once the room has run out; nothing until it is known.
    stretches: Vec<Option<u32>>,
}

impl Needs {
    pub fn of(functions: &[(Callee, Function)], graph: &CallGraph) -> Self {
        let count = functions.len();
        let mut needs = Self {
            frames: functions.par_iter().map(|(_, function)| frame_bytes(function)).collect(),
            takes_room: between_cycles(graph, count),
            is_checkpoint: vec![false; count],
            from_outside: vec![0; count],
            stretches: vec![None; count],
        };
        for members in &graph.components {
            let first_room = if needs.takes_room[members[0]] { FIRST_ROOM } else { 0 };
            let mut need = 0;
            for &member in members {
                let mut below = 0;
                for callee in graph.callees(member) {
                    if needs.passes_room(member, callee) {
                        below = below.max(needs.once_room_is_out(callee, functions, graph));
                        need = need.max(needs.from_outside[callee]);
                    } else if !needs.asks_for_room(member, callee, graph) {
                        below = below.max(needs.from_outside[callee]);
                    }
                }
                needs.stretches[member] = Some(needs.frames[member] + below);
                need = need.max(first_room + needs.frames[member] + below);
            }
            members.iter().for_each(|&member| needs.from_outside[member] = need);
        }
        needs
    }

    pub fn passes_room(&self, caller: usize, callee: usize) -> bool {
        self.takes_room[caller] && self.takes_room[callee]
    }

    /// Whether this call goes through the runtime every time.
    pub fn asks_for_room(&self, caller: usize, callee: usize, graph: &CallGraph) -> bool {
        graph.makes_own_room[callee]
            || !self.passes_room(caller, callee) && self.from_outside[callee] > LARGEST_NEED
    }

    /// What a call that passes the room needs. A callee with no stretch yet closes a cycle.
    fn once_room_is_out(
        &mut self,
        callee: usize,
        functions: &[(Callee, Function)],
        graph: &CallGraph,
    ) -> u32 {
        // Only a function knows whether its callers are ready for a panic, so a tree of
        // dispatchers leaves the check to its leaves.
        let (mut pending, mut seen, mut deepest) = (vec![(callee, 0)], Vec::new(), 0);
        while let Some((index, above)) = pending.pop() {
            let is_short = |&stretch: &u32| stretch <= LONGEST_STRETCH;
            let mut own = self.frames[index];
            if !self.takes_room[index] {
                own = Some(self.from_outside[index]).filter(|&it| it <= LARGEST_NEED).unwrap_or(0);
            } else if let Some(stretch) = self.stretches[index].filter(is_short) {
                own = stretch;
            } else if !matches!(functions[index].0, Callee::Dispatch(..)) {
                self.is_checkpoint[index] = true;
            } else if !seen.contains(&index) {
                seen.push(index);
                pending.extend(graph.callees(index).map(|child| (child, above + own)));
            }
            deepest = deepest.max(above + own);
        }
        deepest
    }
}

fn between_cycles(graph: &CallGraph, count: usize) -> Vec<bool> {
    let mut is_above: Vec<bool> = (0..count).map(|index| graph.is_recursive(index)).collect();
    let mut is_below = is_above.clone();
    for &index in graph.components.iter().flatten() {
        is_above[index] |= graph.callees(index).any(|callee| is_above[callee]);
    }
    for &index in graph.components.iter().flatten().rev() {
        if is_below[index] {
            graph.callees(index).for_each(|callee| is_below[callee] = true);
        }
    }
    is_above.into_iter().zip(is_below).map(|(above, below)| above && below).collect()
}

/// An estimate of the largest frame that any tier of HotSpot gives the function.
fn frame_bytes(function: &Function) -> u32 {
    let live = live_ins(function, &Cfg::of(function));
    let on_entry =
        live.iter().zip(&function.blocks).map(|(it, block)| it.len() + block.params.len());
    let values = on_entry.max().unwrap_or(0) as u32;
    let insts = function.insts();
    let accesses = insts.map(|inst| match inst.opcode {
        Opcode::Helper(..) | Opcode::Call(Callee::Copy(_)) => 1,
        _ => accesses::in_instruction(inst),
    });
    let for_accesses = match accesses.sum::<usize>().min(MOST_ACCESSES) as u32 {
        0 => 0,
        count => FOR_ANY_ACCESS + BYTES_PER_ACCESS * count,
    };
    let parts = estimated_size(function).div_ceil(LARGEST_METHOD).clamp(1, MOST_NESTED_PARTS);
    (FRAME_BASE + for_accesses) * parts as u32 + BYTES_PER_VALUE * values
}
