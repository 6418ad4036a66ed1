//! Addresses, loads, stores and block copies.

use ironjar_bitcode::ir::{self as llvm, Ordering, Scalar, Type};

use super::parts::{
    Int, int_part_type, lane_count, part_types, scalar_of, scalar_part_count, word_bits,
};
use super::{Lowering, Result};
use crate::ir::{Builder, Callee, Effect, Function, Operand, Operands, Signature, Ty, Width};
use crate::runtime;

const STACK_ALIGNMENT: u64 = 16;
/// Copies and fills up to this size are written out in place, where the code is not cold.
const LARGEST_IN_PLACE: i64 = 32;
/// Copies up to this size have a method of their own, which needs no loop and no test.
const LARGEST_FIXED_COPY: i64 = 256;

/// The accesses that cover `len` bytes, widest first, each with its offset.
fn pieces(len: u32) -> impl Iterator<Item = (u32, Width)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let sizes = [(8, Width::Long), (4, Width::Int), (2, Width::Char), (1, Width::Byte)];
        let (size, width) = sizes.into_iter().find(|&(size, _)| size <= len - offset)?;
        offset += size;
        Some((offset - size, width))
    })
}

/// The body of [`Callee::Copy`], which takes the destination and the source.
pub fn copy_function(len: u32) -> Function {
    let mut function = Function::new(&Signature { params: vec![Ty::Long; 2], results: Vec::new() });
    let mut b = Builder::new(&mut function);
    let params = b.params_of(b.block);
    b.copy_in_place(params[0], params[1], len, true);
    b.ret(&[]);
    crate::passes::remove_dead_code(&mut function);
    function
}

impl Lowering<'_> {
    pub(super) fn alloca(&mut self, size: u64, alignment: u64) -> Operand {
        if alignment <= STACK_ALIGNMENT {
            return self.b.function.reserve_frame(size, alignment);
        }
        let start =
            self.b.function.reserve_frame(size + alignment - STACK_ALIGNMENT, STACK_ALIGNMENT);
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

impl Builder<'_> {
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

    pub(super) fn load_int(&mut self, address: Operand, bits: u32) -> Int {
        let ty = int_part_type(bits);
        let words = (0..scalar_part_count(Scalar::Int(bits)) as u32).map(|index| {
            pieces(word_bits(bits, index).div_ceil(8)).fold(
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
            for (offset, width) in pieces(word_bits(value.bits, index).div_ceil(8)) {
                let address = self.offset(address, (8 * index + offset).into());
                let lowered = self.ushr(word, 8 * offset);
                let piece = self.resize(lowered, width.ty());
                self.store(width, address, piece);
            }
        }
    }

    pub(super) fn copy(&mut self, to: Operand, from: Operand, len: Operand, may_overlap: bool) {
        let in_place = if self.is_cold() { 8 } else { LARGEST_IN_PLACE };
        match len.constant() {
            Some(len @ 0..) if len <= in_place => {
                self.copy_in_place(to, from, len as u32, may_overlap)
            }
            Some(len @ 0..=LARGEST_FIXED_COPY) => {
                drop(self.call(Callee::Copy(len as u32), &[to, from], &[]))
            }
            _ => drop(self.helper(
                runtime::method("Memory", "copy", "(JJJ)V"),
                Effect::Writes,
                &[to, from, len],
            )),
        }
    }

    fn copy_in_place(&mut self, to: Operand, from: Operand, len: u32, may_overlap: bool) {
        let mut accesses: Vec<(u32, Width)> = pieces(len).collect();
        if len > 8 && (len % 8).count_ones() > 1 {
            // One overlapping word is cheaper than the small pieces of a tail.
            accesses.truncate(len as usize / 8);
            accesses.push((len - 8, Width::Long));
        }
        for batch in accesses.chunks(if may_overlap { accesses.len().max(1) } else { 1 }) {
            let loaded = batch.iter().map(|&(offset, width)| {
                let (to, from) = (self.offset(to, offset.into()), self.offset(from, offset.into()));
                (width, to, self.load(width, from))
            });
            for (width, to, value) in loaded.collect::<Vec<_>>() {
                self.store(width, to, value);
            }
        }
    }

    pub(super) fn fill(&mut self, to: Operand, byte: Operand, len: Operand) {
        let Some(len @ 0..=LARGEST_IN_PLACE) = len.constant() else {
            self.helper(
                runtime::method("Memory", "fill", "(JIJ)V"),
                Effect::Writes,
                &[to, byte, len],
            );
            return;
        };
        let byte = self.low_bits(byte, 8);
        let byte = self.resize(byte, Ty::Long);
        let pattern = self.mul(byte, Operand::Long(0x0101_0101_0101_0101));
        for (offset, width) in pieces(len as u32) {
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
