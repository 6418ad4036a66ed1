//! Encodes the `StackMapTable` attribute (JVMS 4.7.4).

use super::flow::{Flow, StackType};
use super::pool::{Bytes, Pool};
use crate::Code;

/// `None` is the verifier's `Top`.
type Entry = Option<StackType>;

/// `offsets` gives the byte offset of each instruction. Gives nothing if no frame is needed.
pub(crate) fn stack_map_table(
    code: &Code,
    flow: &Flow,
    offsets: &[u32],
    pool: &mut Pool,
) -> Option<Vec<u8>> {
    let targets: Vec<usize> = (0..code.insns.len()).filter(|&i| flow.is_jump_target[i]).collect();
    if targets.is_empty() {
        return None;
    }
    let mut out = Vec::new();
    out.put_len(targets.len());
    let mut previous = locals(code, |index| index < code.params);
    let mut next_offset = 0;
    for target in targets {
        let state = flow.states[target].as_ref().expect("a jump target is reached");
        let current = locals(code, |index| state.assigned[index]);
        let stack: Vec<Entry> = state.stack.iter().cloned().map(Some).collect();
        let delta = (offsets[target] - next_offset) as u16;
        next_offset = offsets[target] + 1;

        let mut entries = |out: &mut Vec<u8>, list: &[Entry]| {
            list.iter().for_each(|entry| write_entry(out, entry, offsets, pool));
        };
        let growth = current.len() as isize - previous.len() as isize;
        let shares_prefix = current.iter().zip(&previous).all(|(a, b)| a == b);
        match (growth, stack.len()) {
            (0, 0) if shares_prefix && delta < 64 => out.push(delta as u8),
            (0, 1) if shares_prefix => {
                if delta < 64 {
                    out.push(64 + delta as u8);
                } else {
                    out.push(247);
                    out.put(delta);
                }
                entries(&mut out, &stack);
            }
            (-3..=3, 0) if shares_prefix => {
                out.push((251 + growth) as u8);
                out.put(delta);
                entries(&mut out, current.get(previous.len()..).unwrap_or_default());
            }
            _ => {
                out.push(255);
                out.put(delta);
                for list in [&current, &stack] {
                    out.put_len(list.len());
                    entries(&mut out, list);
                }
            }
        }
        previous = current;
    }
    Some(out)
}

fn locals(code: &Code, is_assigned: impl Fn(usize) -> bool) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (index, (_, ty)) in code.locals.iter().enumerate() {
        if is_assigned(index) {
            entries.push(Some(StackType::of(ty)));
        } else {
            entries.extend((0..ty.slots()).map(|_| None));
        }
    }
    entries.truncate(entries.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    entries
}

fn write_entry(out: &mut Vec<u8>, entry: &Entry, offsets: &[u32], pool: &mut Pool) {
    let (tag, operand) = match entry {
        None => (0, None),
        Some(StackType::Int) => (1, None),
        Some(StackType::Float) => (2, None),
        Some(StackType::Double) => (3, None),
        Some(StackType::Long) => (4, None),
        Some(StackType::Null) => (5, None),
        Some(StackType::Object(class)) => (7, Some(pool.class(class))),
        Some(StackType::Uninitialized(index)) => (8, Some(offsets[*index] as u16)),
    };
    out.push(tag);
    operand.into_iter().for_each(|operand| out.put(operand));
}
