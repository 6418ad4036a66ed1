//! Ends blocks.

use ironjar_links::runtime;
use rustc_hash::FxHashMap;

use super::Builder;
use crate::{Arith, Edge, Effect, Exit, Inst, Opcode, Operand, Relation, Terminator, Test, Ty};

/// A condition is split into at most this many levels of branches.
const DEEPEST_SHORT_CIRCUIT: u32 = 3;

impl Builder<'_> {
    pub fn terminate(&mut self, exit: Exit, args: &[Operand], edges: Vec<Edge>) {
        self.function[self.block].terminator =
            Terminator { exit, args: args.into(), edges, line: self.line };
    }

    pub fn jump(&mut self, edge: Edge) {
        self.terminate(Exit::Jump, &[], vec![edge]);
    }

    pub fn ret(&mut self, results: &[Operand]) {
        self.terminate(Exit::Return, results, Vec::new());
    }

    pub fn branch(&mut self, condition: Operand, if_true: Edge, if_false: Edge) {
        self.short_circuit(condition, if_true, if_false, DEEPEST_SHORT_CIRCUIT);
    }

    /// A comparison is far cheaper as a branch than as a number, so `a & b` becomes two branches.
    fn short_circuit(&mut self, condition: Operand, if_true: Edge, if_false: Edge, depth: u32) {
        if let Some(known) = condition.constant() {
            return self.jump(if known != 0 { if_true } else { if_false });
        }
        if let Some(&Inst {
            opcode: Opcode::Arith(op @ (Arith::And | Arith::Or)), ref args, ..
        }) = self.definition(condition)
            && depth > 0
            && args.iter().all(|&arg| self.used_bits(arg) <= 1 && arg.value().is_some())
        {
            let (first, second) = (args[0], args[1]);
            let middle = self.new_block(&[]);
            if op == Arith::And {
                self.short_circuit(first, middle.into(), if_false.clone(), depth - 1);
            } else {
                self.short_circuit(first, if_true.clone(), middle.into(), depth - 1);
            }
            self.block = middle;
            return self.short_circuit(second, if_true, if_false, depth - 1);
        }
        let (test, left, right) = self.as_test(condition);
        self.terminate(Exit::Branch(test), &[left, right], vec![if_true, if_false]);
    }

    /// The comparison that a 0 or 1 stands for.
    pub(super) fn as_test(&self, condition: Operand) -> (Test, Operand, Operand) {
        match self.definition(condition) {
            Some(Inst { opcode: Opcode::Compare(test), args, .. }) => (*test, args[0], args[1]),
            _ => (Test::NE, condition, Operand::Int(0)),
        }
    }

    /// Lets a panic out of the function.
    pub fn raise(&mut self, exception: Operand) {
        let args = [exception, Operand::STACK_POINTER];
        let throwable = self.helper(runtime::Unwind::of(), Effect::Writes, &args);
        self.terminate(Exit::Throw, &throwable, Vec::new());
    }

    /// `cases` are sorted, and there is at least one.
    pub fn switch(&mut self, value: Operand, cases: &[(i64, &Edge)], default: &Edge) {
        let (lowest, highest) = (cases[0].0, cases[cases.len() - 1].0);
        let (mut key, mut base) = (value, 0);
        if self.ty(value) == Ty::Long {
            if highest.abs_diff(lowest) > i32::MAX as u64 {
                return self.bisect(value, cases, |b, half| b.switch(value, half, default));
            }
            if self.used_bits(value) > 31 || lowest < 0 || highest > i32::MAX.into() {
                base = lowest;
                key = self.sub(value, Operand::Long(base));
                let in_range = self.compare(
                    Test::unsigned(Relation::Le),
                    key,
                    Operand::Long(highest - lowest),
                );
                let table = self.new_block(&[]);
                self.branch(in_range, table.into(), default.clone());
                self.block = table;
            }
            key = self.resize(key, Ty::Int);
        }
        let mut edges = vec![default.clone()];
        let mut indices = FxHashMap::default();
        let keys = cases.iter().map(|&(number, edge)| {
            let index = *indices.entry(edge).or_insert_with(|| {
                edges.push(edge.clone());
                edges.len() as u32 - 1
            });
            ((number - base) as i32, index)
        });
        let keys = keys.collect();
        self.terminate(Exit::Switch(keys), &[key], edges);
    }

    /// Branches on which half of the sorted `cases` the value falls in, and lets `half` go on.
    pub fn bisect<T>(
        &mut self,
        value: Operand,
        cases: &[(i64, T)],
        mut half: impl FnMut(&mut Self, &[(i64, T)]),
    ) {
        let (low, high) = cases.split_at(cases.len() / 2);
        let blocks = [self.new_block(&[]), self.new_block(&[])];
        let pivot = self.like(value, high[0].0);
        self.terminate(
            Exit::Branch(Test::signed(Relation::Lt)),
            &[value, pivot],
            blocks.map(Edge::from).into(),
        );
        for (block, cases) in blocks.into_iter().zip([low, high]) {
            self.block = block;
            half(self, cases);
        }
    }
}
