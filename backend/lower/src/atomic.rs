//! Atomic operations, as calls to the runtime's `Atomics`. Each is at least as strong as asked.

use std::sync::Arc;

use ironjar_bitcode::ir::{self as llvm, AtomicOp, Ordering, Scalar, Type};
use ironjar_classfile::MethodRef;
use ironjar_ir::{Effect, Operand, Operands, Test};
use ironjar_links::runtime::Atomics::*;

use super::cast::CastOps;
use super::parts::{Int, scalar_of};
use super::{Lowering, Result, Unsupported};

/// One operation's methods for 8, 16, 32 and 64 bits.
type BySize = [fn() -> Arc<MethodRef>; 4];

impl Lowering<'_> {
    /// Calls the method for `scalar`'s size, and gives what it read.
    fn atomic(
        &mut self,
        methods: BySize,
        scalar: Scalar,
        address: Operand,
        values: &[Operand],
    ) -> Result<Operands> {
        let bits = scalar.bits();
        let Some(size) = [8, 16, 32, 64].iter().position(|&size| size == bits) else {
            return Err(Unsupported(format!("an atomic of {bits} bits")));
        };
        let read = self.b.helper(methods[size](), Effect::Writes, &[&[address], values].concat());
        Ok(read.into_iter().map(|read| self.b.assume_bits(read, bits)).collect())
    }

    fn raw_bits(&mut self, value: &llvm::Value) -> Result<Operand> {
        let parts = self.value(value)?;
        Ok(self.b.bits_of(scalar_of(&value.ty), &parts).parts[0])
    }

    pub(super) fn atomic_load(&mut self, address: Operand, ty: &Type) -> Result<Operands> {
        let scalar = scalar_of(ty);
        let bits = self.atomic([loadByte, loadShort, loadInt, loadLong], scalar, address, &[])?;
        Ok(self.b.with_bits(scalar, Int::new(scalar.bits(), &bits)))
    }

    pub(super) fn atomic_store(
        &mut self,
        address: Operand,
        value: &llvm::Value,
        ordering: Ordering,
    ) -> Result<()> {
        let methods = match ordering {
            Ordering::Sequential => [storeByte, storeShort, storeInt, storeLong],
            _ => [releaseByte, releaseShort, releaseInt, releaseLong],
        };
        let bits = self.raw_bits(value)?;
        self.atomic(methods, scalar_of(&value.ty), address, &[bits]).map(drop)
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
        let methods = match op {
            AtomicOp::Swap => [swapByte, swapShort, swapInt, swapLong],
            AtomicOp::Add | AtomicOp::Sub => [addByte, addShort, addInt, addLong],
            AtomicOp::And => [andByte, andShort, andInt, andLong],
            AtomicOp::Nand => [nandByte, nandShort, nandInt, nandLong],
            AtomicOp::Or => [orByte, orShort, orInt, orLong],
            AtomicOp::Xor => [xorByte, xorShort, xorInt, xorLong],
            AtomicOp::Max => [maxByte, maxShort, maxInt, maxLong],
            AtomicOp::Min => [minByte, minShort, minInt, minLong],
            AtomicOp::UnsignedMax => {
                [unsignedMaxByte, unsignedMaxShort, unsignedMaxInt, unsignedMaxLong]
            }
            AtomicOp::UnsignedMin => {
                [unsignedMinByte, unsignedMinShort, unsignedMinInt, unsignedMinLong]
            }
        };
        let old = self.atomic(methods, scalar, address, &[bits])?;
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
        let seen = self.atomic(
            [exchangeByte, exchangeShort, exchangeInt, exchangeLong],
            scalar_of(&new.ty),
            address,
            &values,
        )?[0];
        Ok([seen, self.b.compare(Test::EQ, seen, values[0])].into())
    }

    pub(super) fn fence(&mut self, ordering: Ordering) -> Operands {
        let method = match ordering {
            Ordering::Acquire => acquireFence(),
            Ordering::Release => releaseFence(),
            _ => fullFence(),
        };
        self.b.helper(method, Effect::Writes, &[])
    }
}
