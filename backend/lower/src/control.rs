//! Blocks, edges and terminators. Phis and landing pads become block parameters.

use ironjar_bitcode::ir::{self as llvm, BlockIndex, Operation, Terminator};
use ironjar_ir::{Builder, Edge, Exit, Operand, Relation, Ty};
use rustc_hash::FxHashMap;

use super::integer::IntOps;
use super::parts::{Int, PartOps, part_types};
use super::{Lowering, Result};

impl Lowering<'_> {
    pub(super) fn declare_blocks(&mut self, is_cold: &[bool]) {
        for (block, index) in self.source.blocks.iter().zip(0..) {
            let heads = block.instructions.iter().take_while(|instruction| {
                matches!(instruction.operation, Operation::Phi(_) | Operation::LandingPad)
            });
            let types: Vec<Ty> = heads.clone().flat_map(|head| part_types(&head.ty)).collect();
            let start = self.b.function.new_block(&types);
            self.b.function[start].is_cold = is_cold[index as usize];
            self.starts.push(start);

            let mut params = self.b.params_of(start).into_iter();
            for (position, head) in heads.enumerate() {
                if let Some(local) = head.local {
                    self.locals[local as usize] = self.b.take_value(&head.ty, &mut params);
                }
                let Operation::Phi(incoming) = &head.operation else { continue };
                for (from, value) in incoming {
                    // A switch lists the same predecessor once for each of its cases.
                    let inputs = self.phi_inputs.entry((*from, index)).or_default();
                    if inputs.len() == position {
                        inputs.push(value);
                    }
                }
            }
        }
        self.b.jump(self.starts[0].into());
    }

    fn edge(&mut self, to: BlockIndex) -> Result<Edge> {
        let mut args = Vec::new();
        for value in self.phi_inputs.get(&(self.current, to)).cloned().unwrap_or_default() {
            args.extend(self.value(value)?);
        }
        Ok(Edge { target: self.starts[to as usize], args })
    }

    /// Runs `call`, which must end by pushing one instruction that can panic. If there is a
    /// landing pad, a panic goes there.
    pub(super) fn guarded<T>(&mut self, call: impl FnOnce(&mut Builder) -> T) -> Result<T> {
        let (to_pad, handler) =
            (self.landing_pad.map(|pad| self.edge(pad)).transpose()?, self.jump_handler());
        let results = call(&mut self.b);
        if to_pad.is_none() && handler.is_none() {
            return Ok(results);
        }
        let exception = self.b.function.new_value(Ty::Long);
        let unwind = match self.landing_pad.zip(to_pad) {
            Some((pad, edge)) => self.past_jumps(pad, edge, exception.into()),
            None => Edge { target: handler.expect("just checked"), args: vec![exception.into()] },
        };
        let next = self.b.new_block(&[]);
        self.b.terminate(Exit::Invoke { exception }, &[], vec![next.into(), unwind]);
        self.b.block = next;
        Ok(results)
    }

    /// Starts or resumes a panic. Inside a landing pad's reach, that is only a jump.
    pub(super) fn raise(&mut self, exception: Operand) -> Result<()> {
        if let Some(pad) = self.landing_pad {
            let mut unwind = self.edge(pad)?;
            unwind.args.extend([exception, Operand::Int(0)]);
            self.b.jump(unwind);
        } else {
            self.b.raise(exception);
        }
        self.b.block = self.b.new_block(&[]);
        Ok(())
    }

    pub(super) fn terminator(&mut self, terminator: &Terminator) -> Result<()> {
        self.landing_pad = None;
        match terminator {
            Terminator::Return(value) => {
                self.shrink_frame()?;
                self.give_results(value.as_ref())?
            }
            Terminator::Jump(target) | Terminator::Invoke { normal: target, .. } => {
                let edge = self.edge(*target)?;
                self.b.jump(edge);
            }
            Terminator::Branch { condition, if_true, if_false, .. } => {
                let condition = self.single(condition)?;
                let (if_true, if_false) = (self.edge(*if_true)?, self.edge(*if_false)?);
                self.b.branch(condition, if_true, if_false);
            }
            Terminator::Switch { value, cases, default } => self.switch(value, cases, *default)?,
            Terminator::Resume(value) => {
                let exception = self.single(value)?;
                self.raise(exception)?;
            }
            Terminator::Unreachable => self.b.terminate(Exit::Unreachable, &[], Vec::new()),
        }
        Ok(())
    }

    fn switch(
        &mut self,
        value: &llvm::Value,
        cases: &[(llvm::Value, BlockIndex)],
        mut default: BlockIndex,
    ) -> Result<()> {
        let value = self.int(value)?;
        let default_block = &self.source.blocks[default as usize];
        let is_exhaustive = default_block.instructions.is_empty()
            && matches!(default_block.terminator, Terminator::Unreachable);
        if is_exhaustive && let Some(last) = cases.last() {
            default = last.1;
        }
        let mut edges = FxHashMap::from_iter([(default, self.edge(default)?)]);
        let mut keyed = Vec::new();
        for (key, target) in cases.iter().filter(|case| case.1 != default) {
            if !edges.contains_key(target) {
                edges.insert(*target, self.edge(*target)?);
            }
            keyed.push((self.int(key)?, *target));
        }
        if value.is_wide() || keyed.len() <= 2 {
            for (key, target) in keyed {
                let matches = self.b.int_compare(Relation::Eq, false, &value, &key);
                let next = self.b.new_block(&[]);
                self.b.branch(matches, edges[&target].clone(), next.into());
                self.b.block = next;
            }
            self.b.jump(edges[&default].clone());
            return Ok(());
        }
        let number = |key: &Int| key.parts[0].constant().expect("a case is a constant");
        let mut cases: Vec<(i64, &Edge)> =
            keyed.iter().map(|(key, target)| (number(key), &edges[target])).collect();
        cases.sort_by_key(|case| case.0);
        self.b.switch(value.parts[0], &cases, &edges[&default]);
        Ok(())
    }
}
