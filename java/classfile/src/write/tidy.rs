//! Removes the jumps that a simple emitter leaves behind.

use super::code::Insn;
use crate::{Code, Label, Op};

/// Chains are short, and a cycle of `goto`s is a legal endless loop.
const LONGEST_CHAIN: usize = 8;

impl Code {
    /// Follows jumps to jumps, drops jumps to the next instruction, and inverts jumps over a `goto`.
    pub fn tidy(&mut self) {
        self.thread_jumps();
        let targeted = self.targeted_labels();
        let mut is_live = true;
        self.insns.retain(|insn| match insn {
            Insn::Label(label) => {
                is_live |= targeted[label.0 as usize];
                true
            }
            Insn::Goto(_) => std::mem::replace(&mut is_live, false),
            Insn::Line(_) => true,
            Insn::Return | Insn::Throw | Insn::Switch(_) => std::mem::replace(&mut is_live, false),
            _ => is_live,
        });
        self.shorten_jumps(&targeted);
    }

    fn thread_jumps(&mut self) {
        let mut forwards: Vec<Option<Label>> = vec![None; self.labels as usize];
        let mut next_goto = None;
        for insn in self.insns.iter().rev() {
            match insn {
                Insn::Label(label) => forwards[label.0 as usize] = next_goto,
                Insn::Line(_) => {}
                Insn::Goto(target) => next_goto = Some(*target),
                _ => next_goto = None,
            }
        }
        let positions = self.label_positions();
        for index in 0..self.insns.len() {
            let earliest = earliest_target(&self.insns, index);
            for target in self.insns[index].targets_mut() {
                let chain =
                    std::iter::successors(Some(*target), |label| forwards[label.0 as usize]);
                let allowed = chain.take_while(|label| positions[label.0 as usize] >= earliest);
                *target = allowed.take(LONGEST_CHAIN).last().unwrap_or(*target);
            }
        }
    }

    fn label_positions(&self) -> Vec<usize> {
        let mut positions = vec![0; self.labels as usize];
        for (index, insn) in self.insns.iter().enumerate() {
            if let Insn::Label(label) = insn {
                positions[label.0 as usize] = index;
            }
        }
        positions
    }

    fn targeted_labels(&mut self) -> Vec<bool> {
        let mut targeted = vec![false; self.labels as usize];
        let jumps = self.insns.iter_mut().flat_map(Insn::targets_mut).map(|label| *label);
        for label in jumps.chain(self.handlers.iter().map(|handler| handler.target)) {
            targeted[label.0 as usize] = true;
        }
        targeted
    }

    fn shorten_jumps(&mut self, targeted: &[bool]) {
        let (positions, insns) = (self.label_positions(), &mut self.insns);
        let mut dropped = vec![false; insns.len()];
        let falls_into = |insns: &[Insn], after: usize, target: Label| {
            insns[after + 1..]
                .iter()
                .take_while(|insn| matches!(insn, Insn::Label(_) | Insn::Line(_)))
                .any(|insn| matches!(insn, Insn::Label(label) if *label == target))
        };
        for index in 0..insns.len() {
            let Insn::Goto(target) = insns[index] else { continue };
            if falls_into(insns, index, target) {
                dropped[index] = true;
                continue;
            }
            let previous = insns[..index].iter().rposition(|insn| match insn {
                Insn::Label(label) => targeted[label.0 as usize],
                other => !matches!(other, Insn::Line(_)),
            });
            if let Some(previous) = previous
                && let Insn::Jump(condition, over) = insns[previous]
                && falls_into(insns, index, over)
                && positions[target.0 as usize] >= earliest_target(insns, previous)
            {
                insns[previous] = Insn::Jump(condition.negated(), target);
                dropped[index] = true;
            }
        }
        let mut dropped = dropped.into_iter();
        insns.retain(|_| dropped.next() == Some(false));
    }
}

/// A jump on a comparison of `long`s may not go back. C2 would put a safepoint between the two, and
/// so have to compute the comparison's -1, 0 or 1 in each round of the loop.
fn earliest_target(insns: &[Insn], index: usize) -> usize {
    if matches!(insns[..=index], [.., Insn::Op(Op::LCmp), Insn::Jump(..)]) { index } else { 0 }
}

impl Insn {
    fn targets_mut(&mut self) -> impl Iterator<Item = &mut Label> {
        let (first, cases) = match self {
            Self::Goto(target) | Self::Jump(_, target) => (Some(target), &mut [][..]),
            Self::Switch(switch) => (Some(&mut switch.default), &mut switch.cases[..]),
            _ => (None, &mut [][..]),
        };
        first.into_iter().chain(cases.iter_mut().map(|case| &mut case.1))
    }
}
