//! `--checked`: a call to the runtime before each access, and guards around each local.

use std::sync::Arc;

use ironjar_bitcode::ir::{self as llvm, Operation, Type};
use ironjar_classfile::MethodRef;
use ironjar_ir::{Effect, Exit, Operand};
use ironjar_links::runtime::{Checked, GUARD};

use super::{Lowering, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    Off,
    On,
    /// A function of the allocator in a checked JAR, which works in the guards and in freed blocks.
    Exempt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

impl Checks {
    pub fn for_function(rust_name: &str) -> Self {
        let is_allocator = ["std::sys::alloc::jvm::", "__ironjar_trim"]
            .iter()
            .any(|prefix| rust_name.trim_start_matches('<').starts_with(prefix));
        if is_allocator { Self::Exempt } else { Self::On }
    }
}

fn stored_size(ty: &Type) -> u64 {
    match ty {
        Type::Void => 0,
        Type::Scalar(scalar) => scalar.bits().div_ceil(8).into(),
        Type::Vector(scalar, lanes) => (scalar.bits() * lanes).div_ceil(8).into(),
        Type::Aggregate(members) => members.last().map_or(0, |(at, last)| at + stored_size(last)),
    }
}

impl Lowering<'_> {
    pub(super) fn is_checked(&self) -> bool {
        self.scope.checks == Checks::On
    }

    pub(super) fn check_operation(&mut self, operation: &Operation, ty: &Type) -> Result<()> {
        let (access, address, ty): (_, &llvm::Value, _) = match operation {
            Operation::Load { address, .. } => (Access::Read, address, ty),
            Operation::Store { address, value, .. }
            | Operation::AtomicUpdate { address, value, .. }
            | Operation::CompareExchange { address, new: value, .. } => {
                (Access::Write, address, &value.ty)
            }
            _ => return Ok(()),
        };
        let address = self.single(address)?;
        self.check(access, address, Operand::Long(stored_size(ty) as i64));
        Ok(())
    }

    pub(super) fn check(&mut self, access: Access, address: Operand, size: Operand) {
        if self.is_checked() && !self.is_within_a_local(address, size) {
            let method = if access == Access::Read { Checked::read() } else { Checked::write() };
            self.tell_runtime(method, address, size);
        }
    }

    pub(super) fn check_copy(&mut self, to: Operand, from: Operand, size: Operand) {
        self.check(Access::Read, from, size);
        self.check(Access::Write, to, size);
    }

    fn is_within_a_local(&self, address: Operand, size: Operand) -> bool {
        let (Operand::Frame(start), Some(size @ 0..)) = (address, size.constant()) else {
            return false;
        };
        let before =
            &self.guarded_locals[..self.guarded_locals.partition_point(|it| it.start <= start)];
        before.last().is_some_and(|local| start.saturating_add(size) <= local.end)
    }

    /// Memory that the program's own code reaches. In checked code it has guards.
    pub(super) fn local(&mut self, size: u64, alignment: u64) -> Operand {
        if !self.is_checked() {
            return self.alloca(size, alignment);
        }
        self.b.function.reserve_frame(GUARD, 8);
        let address = self.alloca(size.next_multiple_of(8) + GUARD, alignment.max(8));
        if let Operand::Frame(start) = address {
            self.guarded_locals.push(start..start + size as i64);
        }
        self.tell_runtime(Checked::local(), address, Operand::Long(size as i64));
        address
    }

    pub(super) fn check_thread_locals(&mut self, block: Operand) {
        if self.is_checked() {
            let method = Checked::threadLocals();
            self.b.helper(method, Effect::Writes, &[block]);
        }
    }

    /// Ends the locals before each `return`. An unwinding leaves them, until the stack is used again.
    pub(super) fn check_returns(&mut self) {
        let size = Operand::Long(self.b.function.frame_size as i64);
        if !self.is_checked() || size == Operand::Long(0) {
            return;
        }
        for block in self.b.function.block_ids() {
            if matches!(self.b.function[block].terminator.exit, Exit::Return) {
                self.b.block = block;
                self.tell_runtime(Checked::returning(), Operand::STACK_POINTER, size);
            }
        }
    }

    fn tell_runtime(&mut self, method: Arc<MethodRef>, address: Operand, size: Operand) {
        self.b.helper(method, Effect::Writes, &[address, size]);
    }
}
