//! Atomic operations, as calls to the runtime's `Atomics`. Each is at least as strong as asked.

use ironjar_bitcode::ir::{self as llvm, AtomicOp, Ordering, Scalar, Type};
use ironjar_classfile::{JvmType, MethodRef, MethodType};

use super::parts::{Int, int_part_type, scalar_of};
use super::{Lowering, Result, Unsupported};
use crate::ir::{Effect, Operand, Operands, Test};
use crate::runtime;

impl Lowering<'_> {
    /// Calls the method for `scalar`'s size, and gives what it read.
    fn atomic(
        &mut self,
        verb: &str,
        scalar: Scalar,
        address: Operand,
        values: &[Operand],
    ) -> Result<Operands> {
        let size = match scalar.bits() {
            8 => "Byte",
            16 => "Short",
            32 => "Int",
            64 => "Long",
            bits => return Err(Unsupported(format!("an atomic of {bits} bits"))),
        };
        let unit = int_part_type(scalar.bits()).jvm();
        let params = [JvmType::Long].into_iter().chain(values.iter().map(|_| unit.clone()));
        let result = (!matches!(verb, "store" | "release")).then(|| unit.clone());
        let method = MethodRef::new(
            &runtime::class("Atomics"),
            &format!("{verb}{size}"),
            MethodType::new(params, result),
        );
        let read = self.b.helper(method, Effect::Writes, &[&[address], values].concat());
        Ok(read.into_iter().map(|read| self.b.assume_bits(read, scalar.bits())).collect())
    }

    fn raw_bits(&mut self, value: &llvm::Value) -> Result<Operand> {
        let parts = self.value(value)?;
        Ok(self.b.bits_of(scalar_of(&value.ty), &parts).parts[0])
    }

    pub(super) fn atomic_load(&mut self, address: Operand, ty: &Type) -> Result<Operands> {
        let scalar = scalar_of(ty);
        let bits = self.atomic("load", scalar, address, &[])?;
        Ok(self.b.with_bits(scalar, Int::new(scalar.bits(), &bits)))
    }

    pub(super) fn atomic_store(
        &mut self,
        address: Operand,
        value: &llvm::Value,
        ordering: Ordering,
    ) -> Result<()> {
        let verb = if ordering == Ordering::Sequential { "store" } else { "release" };
        let bits = self.raw_bits(value)?;
        self.atomic(verb, scalar_of(&value.ty), address, &[bits]).map(drop)
    }

    pub(super) fn atomic_update(
        &mut self,
        op: AtomicOp,
        address: &llvm::Value,
        value: &llvm::Value,
    ) -> Result<Operands> {
        let (address, scalar, mut bits) =
            (self.single(address)?, scalar_of(&value.ty), self.raw_bits(value)?);
        if op == AtomicOp::Sub {
            let negated = self.b.negate(bits);
            bits = self.b.low_bits(negated, scalar.bits().min(64));
        }
        let verb = match op {
            AtomicOp::Swap => "swap",
            AtomicOp::Add | AtomicOp::Sub => "add",
            AtomicOp::And => "and",
            AtomicOp::Nand => "nand",
            AtomicOp::Or => "or",
            AtomicOp::Xor => "xor",
            AtomicOp::Max => "max",
            AtomicOp::Min => "min",
            AtomicOp::UnsignedMax => "unsignedMax",
            AtomicOp::UnsignedMin => "unsignedMin",
        };
        let old = self.atomic(verb, scalar, address, &[bits])?;
        Ok(self.b.with_bits(scalar, Int::new(scalar.bits(), &old)))
    }

    pub(super) fn compare_exchange(
        &mut self,
        address: &llvm::Value,
        expected: &llvm::Value,
        new: &llvm::Value,
    ) -> Result<Operands> {
        let (address, values) =
            (self.single(address)?, [self.single(expected)?, self.single(new)?]);
        let seen = self.atomic("exchange", scalar_of(&new.ty), address, &values)?[0];
        Ok([seen, self.b.compare(Test::EQ, seen, values[0])].into())
    }

    pub(super) fn fence(&mut self, ordering: Ordering) -> Operands {
        let name = match ordering {
            Ordering::Acquire => "acquireFence",
            Ordering::Release => "releaseFence",
            _ => "fullFence",
        };
        self.b.helper(runtime::method("Atomics", name, "()V"), Effect::Writes, &[])
    }
}
