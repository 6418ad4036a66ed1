//! What C can do to its frame: grow it with `alloca`, and come back to it with `longjmp`.
//!
//! A growing frame takes blocks from a list that std keeps for each thread.
//!
//! `longjmp` unwinds as a panic does, with the address of its buffer plus one. In a function with
//! `setjmp`, any call may then lead to any `setjmp`, whatever dominates what. So all its values are
//! kept in memory, until `promote_slots` finds their places.

use ironjar_bitcode::ir::{self as llvm, BlockIndex, Operation, ValueKind};
use ironjar_ir::{BlockId, Edge, Operand, Operands, Relation, Test, Ty, Width};
use rustc_hash::FxHashMap;

use super::{Lowering, Result};

const SET_JUMP: [&str; 3] = ["setjmp", "_setjmp", "sigsetjmp"];

// The words of a `jmp_buf`. `libc/jumps.c` writes the last.
const FRAME: i64 = 0;
const SITE: i64 = 8;
const STACK_MARK: i64 = 16;
const RESULT: i64 = 24;

#[derive(Default)]
pub(super) struct CFrame {
    /// Whether the program has a `setjmp` anywhere.
    may_jump: bool,
    /// How long the thread's list was on entry, if this frame grows.
    first_mark: Option<Operand>,
    catcher: Option<Catcher>,
}

struct Catcher {
    /// Its address tells this frame from all others.
    token: Operand,
    /// It takes whatever unwinds into the function.
    handler: BlockId,
    /// Where each `setjmp` gives its result.
    sites: Vec<BlockId>,
    slots: FxHashMap<u32, Operand>,
}

impl Lowering<'_> {
    fn callee_name(&self, operation: &Operation) -> Option<&str> {
        let Operation::Call(call) = operation else { return None };
        let llvm::Callee::Value(llvm::Value { kind: ValueKind::Address(index), .. }) = call.callee
        else {
            return None;
        };
        Some(&self.scope.symbols[self.scope.module_symbols[index as usize]].name)
    }

    pub(super) fn is_set_jump(&self, operation: &Operation) -> bool {
        self.c_frame.may_jump
            && self.callee_name(operation).is_some_and(|it| SET_JUMP.contains(&it))
    }

    /// It follows the parameters.
    pub(super) fn open_c_frame(&mut self) -> Result<()> {
        let source = self.source;
        let operations =
            || source.blocks.iter().flat_map(|it| &it.instructions).map(|it| &it.operation);
        if operations().any(|it| matches!(it, Operation::DynamicAlloca { .. })) {
            self.c_frame.first_mark = Some(self.stack_mark()?);
        }
        self.c_frame.may_jump = SET_JUMP.iter().any(|name| self.scope.symbols.find(name).is_some());
        if operations().any(|it| self.is_set_jump(it)) {
            let (token, handler) = (self.alloca(8, 8), self.b.function.new_block(&[Ty::Long]));
            self.b.function[handler].is_cold = true;
            let (sites, slots) = Default::default();
            self.c_frame.catcher = Some(Catcher { token, handler, sites, slots });
            (0..source.params.len() as u32).for_each(|local| self.keep_in_memory(local));
        }
        Ok(())
    }

    pub(super) fn stack_mark(&mut self) -> Result<Operand> {
        Ok(self.call_routine("__ironjar_stackMark", &[], &[Ty::Long])?[0])
    }

    pub(super) fn release_to(&mut self, mark: Operand) -> Result<()> {
        self.call_routine("__ironjar_releaseTo", &[mark], &[]).map(drop)
    }

    pub(super) fn grow_frame(
        &mut self,
        count: &llvm::Value,
        size: u64,
        alignment: u64,
    ) -> Result<Operands> {
        let args = [self.long(count)?, Operand::Long(size as i64), Operand::Long(alignment as i64)];
        self.call_routine("__ironjar_growFrame", &args, &[Ty::Long])
    }

    /// It precedes each return.
    pub(super) fn shrink_frame(&mut self) -> Result<()> {
        self.c_frame.first_mark.map_or(Ok(()), |mark| self.release_to(mark))
    }

    /// It follows each definition of a local.
    pub(super) fn keep_in_memory(&mut self, local: u32) {
        let parts = &self.locals[local as usize];
        if self.c_frame.catcher.is_some() && parts.iter().any(|it| matches!(it, Operand::Value(_)))
        {
            let parts = parts.clone();
            let slot = self.alloca(8 * parts.len() as u64, 8);
            self.b.write_buffer(slot, &parts);
            self.c_frame.catcher.iter_mut().for_each(|it| _ = it.slots.insert(local, slot));
        }
    }

    pub(super) fn local_value(&mut self, local: u32) -> Operands {
        let parts = &self.locals[local as usize];
        match self.c_frame.catcher.as_ref().and_then(|it| it.slots.get(&local)) {
            Some(&slot) => {
                let types = Vec::from_iter(parts.iter().map(|&part| self.b.ty(part)));
                self.b.read_buffer(slot, &types)
            }
            None => parts.clone(),
        }
    }

    pub(super) fn set_jump(&mut self, buffer: &llvm::Value) -> Result<Operands> {
        let (buffer, mark, site) =
            (self.single(buffer)?, self.stack_mark()?, self.b.new_block(&[Ty::Int]));
        let catcher = self.c_frame.catcher.as_mut().expect("the function has a `setjmp`");
        let number = Operand::Long(catcher.sites.len() as i64);
        catcher.sites.push(site);
        for (offset, word) in [(FRAME, catcher.token), (SITE, number), (STACK_MARK, mark)] {
            let address = self.b.offset(buffer, offset);
            self.b.store(Width::Long, address, word);
        }
        self.b.jump(Edge { target: site, args: vec![Operand::Int(0)] });
        self.b.block = site;
        Ok(self.b.params_of(site)[..].into())
    }

    /// Where a call that has no landing pad unwinds to, if not out of the function.
    pub(super) fn jump_handler(&self) -> Option<BlockId> {
        self.c_frame.catcher.as_ref().map(|it| it.handler)
    }

    /// An edge like `to_pad`, by which a jump passes the pad, as it does natively.
    pub(super) fn past_jumps(
        &mut self,
        pad: BlockIndex,
        mut to_pad: Edge,
        exception: Operand,
    ) -> Edge {
        let mut calls = self.source.blocks[pad as usize].instructions.iter();
        // `finish_cleanups` must find these right behind their calls.
        let aborts = |it: &llvm::Instruction| {
            self.callee_name(&it.operation).is_some_and(|it| it.contains("panic_in_cleanup"))
        };
        let (mut caught, mut edge) = (exception, None);
        let here = self.b.block;
        if self.c_frame.may_jump && !calls.any(aborts) {
            self.b.block = self.b.function.new_block(&[Ty::Long]);
            self.b.function[self.b.block].is_cold = true;
            caught = self.b.params_of(self.b.block)[0];
            edge = Some(Edge { target: self.b.block, args: vec![exception] });
        }
        // A landing pad's value is the exception and a selector, which Rust never reads.
        to_pad.args.extend([caught, Operand::Int(0)]);
        let Some(edge) = edge else { return to_pad };
        let (is_jump, passing) = (self.is_jump(caught), self.b.new_block(&[]));
        self.b.branch(is_jump, passing.into(), to_pad);
        self.b.block = passing;
        match self.jump_handler() {
            Some(target) => self.b.jump(Edge { target, args: vec![caught] }),
            None => self.b.raise(caught),
        }
        self.b.block = here;
        edge
    }

    fn is_jump(&mut self, exception: Operand) -> Operand {
        let tag = self.b.and(exception, Operand::Long(1));
        self.b.compare(Test::NE, tag, Operand::Long(0))
    }

    /// It follows the body.
    pub(super) fn close_c_frame(&mut self) -> Result<()> {
        let Some(Catcher { token, handler, sites, .. }) = self.c_frame.catcher.take() else {
            return Ok(());
        };
        self.b.block = handler;
        let exception = self.b.params_of(handler)[0];
        let [jumping, own, other] = [(); 3].map(|()| self.b.new_block(&[]));
        let is_jump = self.is_jump(exception);
        self.b.branch(is_jump, jumping.into(), other.into());

        self.b.block = jumping;
        let [frame, site, mark, result] = [FRAME, SITE, STACK_MARK, RESULT].map(|offset| {
            let address = self.b.offset(exception, offset - 1);
            self.b.load(Width::Long, address)
        });
        let is_own = self.b.compare(Test::signed(Relation::Eq), frame, token);
        self.b.branch(is_own, own.into(), other.into());

        self.b.block = own;
        self.release_to(mark)?;
        let args = vec![self.b.resize(result, Ty::Int)];
        let edges =
            Vec::from_iter(sites.into_iter().map(|target| Edge { target, args: args.clone() }));
        self.b.switch(site, &Vec::from_iter((0..).zip(&edges)), &other.into());

        self.b.block = other;
        self.b.raise(exception);
        Ok(())
    }
}
