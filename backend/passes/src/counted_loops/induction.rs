//! Finds the values of a loop that change by a constant in each round, and the tests of them.

use ironjar_classfile::Op;
use ironjar_ir::{
    Arith, BlockId, Builder, Exit, Function, Inst, Opcode, Operand, Relation, Terminator, Test, Ty,
    Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// Far from where an `int` counter could overflow, which C2 would have to test for.
const MOST_ROUNDS: i64 = 1 << 30;
const LARGEST_STEP: i64 = 1 << 20;

pub(super) struct Induction<'a> {
    function: &'a Function,
    definitions: &'a [Option<&'a Inst>],
    inside: FxHashSet<Value>,
    /// Those of values that are defined inside. They wrap as their type does.
    steps: FxHashMap<Value, i64>,
}

/// A branch that stays in the loop while `counter` has this test against `bound`, which is fixed.
#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub staying_edge: usize,
    counter: Operand,
    bound: Operand,
    test: Test,
    /// By how much the counter gains on the bound in a round.
    step: i64,
}

impl<'a> Induction<'a> {
    /// `body` is in reverse postorder.
    pub fn of(
        function: &'a Function,
        definitions: &'a [Option<&'a Inst>],
        body: &[BlockId],
    ) -> Self {
        let inside = body.iter().flat_map(|&id| function[id].definitions()).collect();
        let mut induction = Self { function, definitions, inside, steps: FxHashMap::default() };
        let edges = body.iter().flat_map(|&id| &function[id].terminator.edges);
        let back_edges = Vec::from_iter(edges.filter(|edge| edge.target == body[0]));
        for (position, &param) in function[body[0]].params.iter().enumerate() {
            let mut steps =
                back_edges.iter().map(|it| induction.distance(param, it.args[position]));
            if let Some(step) =
                steps.next().flatten().filter(|&it| steps.all(|other| other == Some(it)))
            {
                induction.steps.insert(param, step);
            }
        }
        for inst in body.iter().flat_map(|&id| &function[id].insts) {
            if let Some(step) = induction.step_of_result(inst) {
                let is_long = function.ty(inst.results[0]) == Ty::Long;
                induction
                    .steps
                    .insert(inst.results[0], if is_long { step } else { (step as i32).into() });
            }
        }
        induction
    }

    /// The constant that `next` adds to `param`.
    fn distance(&self, param: Value, mut next: Operand) -> Option<i64> {
        let mut distance = 0_i64;
        while next != param.into() {
            let inst = self.definitions[next.value()?.index()]?;
            (inst.opcode == Opcode::Arith(Arith::Add)).then_some(())?;
            (next, distance) = (inst.args[0], distance.checked_add(inst.args[1].constant()?)?);
        }
        (distance != 0 && distance.unsigned_abs() <= LARGEST_STEP as u64).then_some(distance)
    }

    pub fn step(&self, operand: Operand) -> Option<i64> {
        match operand.value().filter(|value| self.inside.contains(value)) {
            Some(value) => self.steps.get(&value).copied(),
            None => Some(0),
        }
    }

    fn step_of_result(&self, inst: &Inst) -> Option<i64> {
        match (&inst.opcode, &inst.args[..]) {
            // It could throw, were it computed before the loop.
            (Opcode::Arith(Arith::Div | Arith::Rem), _) => None,
            (Opcode::Arith(_) | Opcode::Jvm(_) | Opcode::Compare(_) | Opcode::Select(_), args)
                if args.iter().all(|&it| self.step(it) == Some(0)) =>
            {
                Some(0)
            }
            _ if !matches!(self.function.ty(*inst.results.first()?), Ty::Int | Ty::Long) => None,
            (Opcode::Arith(Arith::Add), &[a, b]) => Some(self.step(a)?.wrapping_add(self.step(b)?)),
            (Opcode::Arith(Arith::Sub), &[a, b]) => Some(self.step(a)?.wrapping_sub(self.step(b)?)),
            (Opcode::Arith(Arith::Mul), &[a, b]) => Some(self.step(a)?.wrapping_mul(b.constant()?)),
            (Opcode::Arith(Arith::Shl), &[a, Operand::Int(count @ 0..32)]) => {
                Some(self.step(a)? << count)
            }
            (Opcode::Jvm(Op::L2I), &[wide]) => self.step(wide).or_else(|| {
                // Bits that are cut from the middle of a sum, with no carry from below.
                let shifted = self.definitions[wide.value()?.index()]?;
                let (Opcode::Arith(Arith::Ushr), &[sum, Operand::Int(count @ 0..32)]) =
                    (&shifted.opcode, &shifted.args[..])
                else {
                    return None;
                };
                self.step(sum)
                    .filter(|it| it.trailing_zeros() >= count as u32)
                    .map(|it| it >> count)
            }),
            _ => None,
        }
    }

    pub fn limit(&self, terminator: &Terminator, staying_edge: usize) -> Option<Limit> {
        let (Exit::Branch(test), &[mut counter, mut bound]) =
            (&terminator.exit, &terminator.args[..])
        else {
            return None;
        };
        let mut test = if staying_edge == 0 { *test } else { test.negated() };
        if self.step(counter)? == 0 {
            (counter, bound, test.relation) = (bound, counter, test.relation.swapped());
        }
        let step = self.step(counter)?.wrapping_sub(self.step(bound)?);
        let is_approaching = match test.relation {
            Relation::Eq => false,
            Relation::Ne => step != 0,
            _ if self.step(bound)? != 0 => false,
            Relation::Lt | Relation::Le => step > 0,
            Relation::Gt | Relation::Ge => step < 0,
        };
        (is_approaching && step.unsigned_abs() <= LARGEST_STEP as u64).then_some(Limit {
            staying_edge,
            counter,
            bound,
            test,
            step,
        })
    }

    /// Computes a value that has a step. `known` starts with the header's parameters.
    pub fn in_first_round(
        &self,
        b: &mut Builder,
        operand: Operand,
        known: &mut FxHashMap<Value, Operand>,
    ) -> Operand {
        let Some(value) = operand.value().filter(|it| self.inside.contains(it)) else {
            return operand;
        };
        if !known.contains_key(&value) {
            let inst =
                self.definitions[value.index()].expect("only the header's parameters have steps");
            let args =
                Vec::from_iter(inst.args.iter().map(|&it| self.in_first_round(b, it, known)));
            known.insert(value, b.repeat(&inst.opcode, &args, &[self.function.ty(value)])[0]);
        }
        known[&value]
    }

    /// As an `int`, a number of rounds in which none of the limits is reached.
    pub fn sure_rounds<'l>(
        &self,
        b: &mut Builder,
        limits: impl Iterator<Item = &'l Limit>,
        first_round: &mut FxHashMap<Value, Operand>,
    ) -> Operand {
        let least = |b: &mut Builder, first, second| {
            let is_less = b.compare(Test::unsigned(Relation::Lt), first, second);
            b.select(is_less, first, second)
        };
        let mut rounds = Operand::Long(MOST_ROUNDS);
        for &Limit { counter, bound, test, step, .. } in limits {
            let [counter, bound] =
                [counter, bound].map(|it| self.in_first_round(b, it, first_round));
            let mut gap = if step > 0 { b.sub(bound, counter) } else { b.sub(counter, bound) };
            if test.relation != Relation::Ne {
                let holds = b.compare(test, counter, bound);
                gap = b.select(holds, gap, b.like(gap, 0));
            }
            let (gap, length) = (b.resize(gap, Ty::Long), step.unsigned_abs());
            let own = if length.is_power_of_two() {
                b.ushr(gap, length.ilog2())
            } else {
                let positive = least(b, gap, Operand::Long(i64::MAX));
                b.arith(Arith::Div, positive, Operand::Long(length as i64))
            };
            rounds = least(b, own, rounds);
        }
        b.resize(rounds, Ty::Int)
    }
}
