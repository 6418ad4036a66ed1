//! Follows the address of a view through a function.

use ironjar_ir::{Arith, Callee, Exit, Function, Inst, Opcode, Operand, Value};
use ironjar_links::runtime::ArrayViews;

use super::View;
use crate::splice::Site;

/// Why a view must stay a copy.
pub(super) enum Obstacle {
    /// Inlining these may help.
    Calls(Vec<Site>),
    Other,
}

pub(super) struct Addresses {
    start: Value,
    free: Callee,
    element_bytes: u32,
    /// By value: whether it is computed from the view's address.
    is_derived: Vec<bool>,
    /// By value: whether it is a multiple of an element's size.
    is_whole: Vec<bool>,
}

impl Addresses {
    pub fn of(function: &Function, view: View, free: &Callee) -> Self {
        let count = function.value_types.len();
        let mut addresses = Self {
            start: view.address,
            free: free.clone(),
            element_bytes: view.width.bytes(),
            is_derived: vec![false; count],
            is_whole: vec![true; count],
        };
        addresses.is_derived[view.address.index()] = true;
        let unknown = function.blocks.iter().filter_map(|it| it.terminator.exception());
        for value in unknown.chain(function.params().iter().copied()) {
            addresses.is_whole[value.index()] = view.width.bytes() == 1;
        }
        // Each fact changes at most once.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            let insts = function.insts().filter(|inst| inst.results.first() != Some(&view.address));
            for (inst, result) in
                insts.flat_map(|inst| inst.results.iter().map(move |it| (inst, it)))
            {
                let facts = (addresses.derives(inst), addresses.keeps_whole(inst));
                has_changed |= addresses.learn(result.index(), facts);
            }
            for (param, arg) in function.moves() {
                has_changed |=
                    addresses.learn(param.index(), (addresses.has(arg), addresses.is_whole(arg)));
            }
        }
        addresses
    }

    fn learn(&mut self, value: usize, (is_derived, is_whole): (bool, bool)) -> bool {
        let old = (self.is_derived[value], self.is_whole[value]);
        self.is_derived[value] |= is_derived;
        self.is_whole[value] &= is_whole || self.element_bytes == 1;
        old != (self.is_derived[value], self.is_whole[value])
    }

    fn has(&self, operand: Operand) -> bool {
        operand.value().is_some_and(|it| self.is_derived[it.index()])
    }

    fn is_whole(&self, operand: Operand) -> bool {
        match (operand.value(), operand.constant()) {
            (Some(value), _) => self.is_whole[value.index()],
            (_, constant) => constant.is_some_and(|it| it % i64::from(self.element_bytes) == 0),
        }
    }

    fn derives(&self, inst: &Inst) -> bool {
        match (&inst.opcode, &inst.args[..]) {
            (Opcode::Arith(Arith::Add), &[a, b]) | (Opcode::Select(_), &[_, _, a, b]) => {
                self.has(a) || self.has(b)
            }
            (Opcode::Arith(Arith::Sub), &[a, b]) => self.has(a) && !self.has(b),
            _ => false,
        }
    }

    fn keeps_whole(&self, inst: &Inst) -> bool {
        match (&inst.opcode, &inst.args[..]) {
            (Opcode::Arith(Arith::Add | Arith::Sub | Arith::Or), &[a, b])
            | (Opcode::Select(_), &[_, _, a, b]) => self.is_whole(a) && self.is_whole(b),
            (Opcode::Arith(Arith::Mul | Arith::And), &[a, b]) => {
                self.is_whole(a) || self.is_whole(b)
            }
            (Opcode::Arith(Arith::Shl), &[a, count]) => {
                self.is_whole(a)
                    || matches!(count, Operand::Int(count @ 0..32) if 1 << count >= self.element_bytes)
            }
            _ => false,
        }
    }

    pub fn is_access(&self, inst: &Inst) -> bool {
        matches!(inst.opcode, Opcode::Load(_) | Opcode::Store(_)) && self.has(inst.args[0])
    }

    /// Whether it allocates the copy, fills it, stores it back or frees it.
    pub fn is_upkeep(&self, inst: &Inst) -> bool {
        inst.results.first() == Some(&self.start)
            || inst.args.last().is_some_and(|&it| self.has(it))
                && (inst.callee() == Some(&self.free)
                    || inst.is_helper(&ArrayViews::fill())
                    || inst.is_helper(&ArrayViews::storeBack()))
    }

    /// Whether the two may meet in a comparison or a choice. Null stands for `None` and for no value.
    fn are_alike(&self, a: Operand, b: Operand) -> bool {
        self.has(a) == self.has(b) || a == Operand::Long(0) || b == Operand::Long(0)
    }

    fn allows(&self, inst: &Inst) -> bool {
        match (&inst.opcode, &inst.args[..]) {
            (Opcode::Arith(Arith::Add), &[a, b]) => !self.has(a) || !self.has(b),
            (Opcode::Arith(Arith::Sub), &[a, b]) => self.has(a) || !self.has(b),
            (Opcode::Compare(_), &[a, b]) => self.are_alike(a, b),
            (Opcode::Select(_), &[a, b, c, d]) => self.are_alike(a, b) && self.are_alike(c, d),
            (Opcode::Load(width) | Opcode::Store(width), &[address, ref stored @ ..]) => {
                let is_element = width.bytes() == self.element_bytes && self.is_whole(address);
                (is_element || !self.has(address)) && !stored.iter().any(|&it| self.has(it))
            }
            _ => self.is_upkeep(inst) || !inst.args.iter().any(|&it| self.has(it)),
        }
    }

    pub fn obstacle(&self, function: &Function) -> Option<Obstacle> {
        // The slots that an address is stored in, or the address of such a slot.
        let mut holders = Vec::new();
        let is_held = |holders: &[u32], it: Operand| {
            self.has(it) || matches!(it, Operand::Slot(slot, _) if holders.contains(&slot))
        };
        for inst in function.insts().chain(function.insts()) {
            if let (
                Opcode::Store(_) | Opcode::Call(Callee::Copy(_)),
                &[Operand::Slot(slot, _), source],
            ) = (&inst.opcode, &inst.args[..])
                && is_held(&holders, source)
            {
                holders.push(slot);
            }
        }
        let mut calls = Vec::new();
        let mut is_allowed = function.moves().all(|(param, arg)| self.are_alike(param.into(), arg));
        for id in function.block_ids() {
            for (position, inst) in function[id].insts.iter().enumerate() {
                is_allowed &= self.allows(inst);
                if inst.callee().is_some_and(|it| *it != self.free)
                    && inst.args.iter().any(|&it| is_held(&holders, it))
                {
                    calls.push((id, position));
                }
            }
            is_allowed &= match (&function[id].terminator.exit, &function[id].terminator.args[..]) {
                (Exit::Branch(_), &[a, b]) => self.are_alike(a, b),
                (_, args) => !args.iter().any(|&it| self.has(it)),
            };
        }
        (!is_allowed).then_some(if calls.is_empty() {
            Obstacle::Other
        } else {
            Obstacle::Calls(calls)
        })
    }
}
