//! Addresses, loads, stores and block copies.

use ironjar_bitcode::ir::{self as llvm, Ordering, Scalar, Type};
use ironjar_ir::{Builder, Callee, Effect, Function, Operand, Operands, Ty, Width};
use ironjar_links::runtime;

use super::cast::CastOps;
use super::integer::IntOps;
use super::parts::{
    Int, int_part_type, lane_count, part_types, scalar_of, scalar_part_count, word_bits,
};
use super::{Lowering, Result};

const STACK_ALIGNMENT: u64 = 16;
/// Copies and fills up to this size are written out in place, where the code is not cold.
const LARGEST_IN_PLACE: i64 = 32;
/// Copies up to this size have a method of their own, which needs no loop and no test.
const LARGEST_FIXED_COPY: i64 = 256;

impl Lowering<'_> {
    pub(super) fn alloca(&mut self, size: u64, alignment: u64) -> Operand {
        // Checks go by a local's place in the frame, so they need it at once.
        let reserve = if self.is_checked() { Function::reserve_frame } else { Function::new_slot };
        if alignment <= STACK_ALIGNMENT {
            return reserve(self.b.function, size, alignment);
        }
        let start = reserve(self.b.function, size + alignment - STACK_ALIGNMENT, STACK_ALIGNMENT);
        let past = self.b.offset(start, (alignment - STACK_ALIGNMENT) as i64);
        self.b.and(past, Operand::Long(-(alignment as i64)))
    }

    pub(super) fn element_address(
        &mut self,
        base: &llvm::Value,
        constant: i64,
        scaled: &[(llvm::Value, i64)],
        ty: &Type,
    ) -> Result<Operands> {
        let bases = self.lanes(base)?;
        let mut addresses: Operands = (0..lane_count(ty)).map(|lane| bases.get(lane)[0]).collect();
        for (index, scale) in scaled {
            let (indices, bits) = (self.lanes(index)?, scalar_of(&index.ty).bits());
            for (lane, address) in addresses.iter_mut().enumerate() {
                let index =
                    self.b.int_resize(&Int::new(bits, indices.get(lane)), 64, true).parts[0];
                let distance = self.b.mul(index, Operand::Long(*scale));
                *address = self.b.add(*address, distance);
            }
        }
        Ok(addresses.into_iter().map(|address| self.b.offset(address, constant)).collect())
    }

    pub(super) fn load(
        &mut self,
        address: &llvm::Value,
        ty: &Type,
        ordering: Ordering,
    ) -> Result<Operands> {
        let address = self.single(address)?;
        if !matches!(ordering, Ordering::Plain | Ordering::Volatile) {
            return self.atomic_load(address, ty);
        }
        let parts = self.b.load_value(address, ty);
        self.pin_if_volatile(ordering, Ordering::Acquire);
        Ok(parts)
    }

    pub(super) fn store(
        &mut self,
        address: &llvm::Value,
        value: &llvm::Value,
        ordering: Ordering,
    ) -> Result<()> {
        let address = self.single(address)?;
        if !matches!(ordering, Ordering::Plain | Ordering::Volatile) {
            return self.atomic_store(address, value, ordering);
        }
        let parts = self.value(value)?;
        self.b.store_value(address, &value.ty, &parts);
        self.pin_if_volatile(ordering, Ordering::Release);
        Ok(())
    }

    /// The JIT moves no access across a fence. Unlike an atomic, this suits any size and alignment.
    fn pin_if_volatile(&mut self, access: Ordering, fence: Ordering) {
        if access == Ordering::Volatile {
            self.fence(fence);
        }
    }
}

#[easy_ext::ext(MemoryOps)]
pub(super) impl Builder<'_> {
    fn load_value(&mut self, address: Operand, ty: &Type) -> Operands {
        match ty {
            Type::Scalar(Scalar::Float) => [self.load(Width::Float, address)][..].into(),
            Type::Scalar(Scalar::Double) => [self.load(Width::Double, address)][..].into(),
            Type::Scalar(scalar) => self.load_int(address, scalar.bits()).parts,
            Type::Vector(scalar, lanes) if scalar.bits() % 8 != 0 => {
                let packed = self.load_int(address, scalar.bits() * lanes);
                self.unpack(&packed, ty)
            }
            _ => {
                let loaded = members(ty).into_iter().flat_map(|(offset, member)| {
                    let address = self.offset(address, offset as i64);
                    self.load_value(address, &member)
                });
                loaded.collect()
            }
        }
    }

    fn store_value(&mut self, address: Operand, ty: &Type, mut parts: &[Operand]) {
        match ty {
            Type::Scalar(Scalar::Float) => self.store(Width::Float, address, parts[0]),
            Type::Scalar(Scalar::Double) => self.store(Width::Double, address, parts[0]),
            Type::Scalar(scalar) => self.store_int(address, &Int::new(scalar.bits(), parts)),
            Type::Vector(scalar, _) if scalar.bits() % 8 != 0 => {
                let packed = self.pack(ty, parts);
                self.store_int(address, &packed);
            }
            _ => {
                for (offset, member) in members(ty) {
                    let (own, rest) = parts.split_at(part_types(&member).len());
                    let address = self.offset(address, offset as i64);
                    self.store_value(address, &member, own);
                    parts = rest;
                }
            }
        }
    }

    fn load_int(&mut self, address: Operand, bits: u32) -> Int {
        let ty = int_part_type(bits);
        let words = (0..scalar_part_count(Scalar::Int(bits)) as u32).map(|index| {
            Width::covering(word_bits(bits, index).div_ceil(8)).fold(
                ty.constant(0),
                |word, (offset, width)| {
                    let address = self.offset(address, (8 * index + offset).into());
                    let piece = self.load(width, address);
                    let extended = self.resize(piece, ty);
                    let placed = self.shl(extended, 8 * offset);
                    self.or(word, placed)
                },
            )
        });
        let words = words.collect();
        self.truncated(bits, words)
    }

    fn store_int(&mut self, address: Operand, value: &Int) {
        for (&word, index) in value.parts.iter().zip(0..) {
            for (offset, width) in Width::covering(word_bits(value.bits, index).div_ceil(8)) {
                let address = self.offset(address, (8 * index + offset).into());
                let lowered = self.ushr(word, 8 * offset);
                let piece = self.resize(lowered, width.ty());
                self.store(width, address, piece);
            }
        }
    }

    fn copy(&mut self, to: Operand, from: Operand, len: Operand, may_overlap: bool) {
        let in_place = if self.is_cold() { 8 } else { LARGEST_IN_PLACE };
        match len.constant() {
            Some(len @ 0..) if len <= in_place => {
                self.copy_in_place(to, from, len as u32, may_overlap)
            }
            Some(len @ 0..=LARGEST_FIXED_COPY) => {
                drop(self.call(Callee::Copy(len as u32), &[to, from], &[]))
            }
            _ => drop(self.helper(runtime::Memory::copy(), Effect::Writes, &[to, from, len])),
        }
    }

    fn fill(&mut self, to: Operand, byte: Operand, len: Operand) {
        let Some(len @ 0..=LARGEST_IN_PLACE) = len.constant() else {
            self.helper(runtime::Memory::fill(), Effect::Writes, &[to, byte, len]);
            return;
        };
        let byte = self.low_bits(byte, 8);
        let byte = self.resize(byte, Ty::Long);
        let pattern = self.mul(byte, Operand::Long(0x0101_0101_0101_0101));
        for (offset, width) in Width::covering(len as u32) {
            let (address, piece) =
                (self.offset(to, offset.into()), self.resize(pattern, width.ty()));
            self.store(width, address, piece);
        }
    }
}

/// The members of an aggregate or the lanes of a vector, each with its offset.
fn members(ty: &Type) -> Vec<(u64, Type)> {
    match ty {
        Type::Aggregate(members) => members.to_vec(),
        Type::Vector(scalar, lanes) => (0..*lanes)
            .map(|lane| (u64::from(lane * scalar.bits() / 8), Type::Scalar(*scalar)))
            .collect(),
        Type::Void | Type::Scalar(_) => Vec::new(),
    }
}
