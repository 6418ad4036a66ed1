//! Encodes the `LocalVariableTable` attribute (JVMS 4.7.13).

use std::ops::RangeInclusive;

use super::code::Insn;
use super::flow::{Flow, Reach};
use super::pool::{Bytes, Pool};
use crate::{Code, JvmType, Name};

/// What a debugger shows a local as, in those of the lines where it has been assigned.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct LocalName {
    pub name: Name,
    pub ty: JvmType,
    pub lines: RangeInclusive<u32>,
}

/// `offsets` gives the byte offset of each instruction, and `length` is that of the code.
pub(crate) fn local_variable_table(
    code: &Code,
    flow: &Flow,
    offsets: &[u32],
    length: u32,
    pool: &mut Pool,
) -> Option<Vec<u8>> {
    if code.names.is_empty() {
        return None;
    }
    let mut assigned = vec![false; code.locals.len()];
    let (mut line, mut has_changed) = (0, false);
    let mut starts: Vec<Option<u32>> = vec![None; code.names.len()];
    let mut ranges = Vec::new();
    for (index, insn) in code.insns.iter().enumerate() {
        match (insn, &flow.states[index]) {
            (Insn::Line(number), _) => (line, has_changed) = (u32::from(*number), true),
            (Insn::Label(_), Some(state)) => {
                assigned.clone_from(&state.assigned);
                has_changed = true;
            }
            (Insn::Label(_), None) => {}
            _ if flow.reach[index] == Reach::Never => {}
            _ => {
                if std::mem::take(&mut has_changed) {
                    for (named, is_shown) in shown(code, &assigned, line).into_iter().enumerate() {
                        match (starts[named], is_shown) {
                            (None, true) => starts[named] = Some(offsets[index]),
                            (Some(start), false) => {
                                ranges.push((named, start, offsets[index]));
                                starts[named] = None;
                            }
                            _ => {}
                        }
                    }
                }
                if let Insn::Store(local) = insn {
                    has_changed = !std::mem::replace(&mut assigned[local.0 as usize], true);
                }
            }
        }
    }
    let open = starts.into_iter().enumerate().filter_map(|(it, start)| Some((it, start?, length)));
    ranges.extend(open);
    ranges.truncate(u16::MAX.into());

    let mut out = Vec::new();
    out.put_len(ranges.len());
    for (named, start, end) in ranges {
        let (local, LocalName { name, ty, .. }) = (code.names[named].0, &*code.names[named].1);
        let (name, descriptor) = (pool.utf8(name), pool.utf8(&ty.to_string()));
        let slot = code.locals[local.0 as usize].0 as u16;
        for field in [start as u16, (end - start) as u16, name, descriptor, slot] {
            out.put(field);
        }
    }
    Some(out)
}

/// Of two with one name, that whose lines start later hides the other.
fn shown(code: &Code, assigned: &[bool], line: u32) -> Vec<bool> {
    let mut visible = Vec::from_iter(
        code.names
            .iter()
            .enumerate()
            .filter(|(_, (local, it))| assigned[local.0 as usize] && it.lines.contains(&line)),
    );
    visible.sort_by_key(|(_, (_, it))| (&it.name, it.lines.start()));
    let mut shown = vec![false; code.names.len()];
    for namesakes in visible.chunk_by(|a, b| a.1.1.name == b.1.1.name) {
        shown[namesakes[namesakes.len() - 1].0] = true;
    }
    shown
}
