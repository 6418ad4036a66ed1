//! How an LLVM type is spread over JVM values.
//!
//! An integer of up to 32 bits is an `int`, and a wider one is `long`s, low word first. `f16` and
//! `f128` are held as their bits. Vectors and aggregates are their members' parts in a row.

use std::ops::Range;

use ironjar_bitcode::ir::{Scalar, Type};
use ironjar_ir::{Builder, Operand, Operands, Ty};
use smallvec::SmallVec;

/// An integer of any width. The bits above `bits` are zero.
#[derive(Debug, Clone)]
pub struct Int {
    pub bits: u32,
    pub parts: Operands,
}

impl Int {
    pub fn new(bits: u32, parts: &[Operand]) -> Self {
        Self { bits, parts: parts.into() }
    }

    pub fn one(bits: u32, part: Operand) -> Self {
        Self::new(bits, &[part])
    }

    /// `value`, sign-extended or truncated to `bits`.
    pub fn constant(bits: u32, value: i128) -> Self {
        let ty = int_part_type(bits);
        let parts = (0..bits.div_ceil(64)).map(|index| {
            let word = (value >> (64 * index).min(127)) as u64;
            ty.constant((word & u64::MAX >> (64 - word_bits(bits, index))) as i64)
        });
        Self { bits, parts: parts.collect() }
    }

    pub fn is_wide(&self) -> bool {
        self.bits > 64
    }

    /// The highest part, and how many of its bits belong to the integer.
    pub fn top(&self) -> (Operand, u32) {
        let last = self.parts.len() - 1;
        (self.parts[last], word_bits(self.bits, last as u32))
    }
}

/// How many bits of an integer lie in its word `index`.
pub fn word_bits(bits: u32, index: u32) -> u32 {
    (bits - 64 * index).min(64)
}

pub fn int_part_type(bits: u32) -> Ty {
    if bits <= 32 { Ty::Int } else { Ty::Long }
}

/// The type itself, or a vector's lane.
pub fn scalar_of(ty: &Type) -> Scalar {
    match ty {
        Type::Scalar(scalar) | Type::Vector(scalar, _) => *scalar,
        Type::Void | Type::Aggregate(_) => {
            unreachable!("LLVM allows only scalars and vectors here")
        }
    }
}

pub fn lane_count(ty: &Type) -> usize {
    if let Type::Vector(_, lanes) = ty { *lanes as usize } else { 1 }
}

pub fn scalar_part_count(scalar: Scalar) -> usize {
    scalar.bits().div_ceil(64) as usize
}

/// Calls `visit` with each part's type and the number of bits that it uses.
fn visit_parts(ty: &Type, visit: &mut impl FnMut(Ty, u32)) {
    match ty {
        Type::Void => {}
        Type::Aggregate(members) => {
            members.iter().for_each(|(_, member)| visit_parts(member, visit))
        }
        Type::Scalar(scalar) | Type::Vector(scalar, _) => {
            let part = match scalar {
                Scalar::Float => Ty::Float,
                Scalar::Double => Ty::Double,
                _ => int_part_type(scalar.bits()),
            };
            for _ in 0..lane_count(ty) {
                (0..scalar_part_count(*scalar) as u32)
                    .for_each(|i| visit(part, word_bits(scalar.bits(), i)));
            }
        }
    }
}

pub fn part_types(ty: &Type) -> SmallVec<[Ty; 8]> {
    let mut types = SmallVec::new();
    visit_parts(ty, &mut |part, _| types.push(part));
    types
}

/// The parts of an aggregate that make up the member at `path`.
pub fn member_range(ty: &Type, path: &[u32]) -> Range<usize> {
    let (Type::Aggregate(members), [index, rest @ ..]) = (ty, path) else {
        return 0..part_types(ty).len();
    };
    let before: usize =
        members[..*index as usize].iter().map(|member| part_types(&member.1).len()).sum();
    let inner = member_range(&members[*index as usize].1, rest);
    before + inner.start..before + inner.end
}

#[easy_ext::ext(PartOps)]
pub(super) impl Builder<'_> {
    /// Takes the next value of type `ty` from `parts`, which were made by code that keeps integers
    /// zero-extended.
    fn take_value(&mut self, ty: &Type, parts: &mut impl Iterator<Item = Operand>) -> Operands {
        let mut taken = Operands::new();
        visit_parts(ty, &mut |_, bits| {
            taken.extend(parts.next().map(|part| self.assume_bits(part, bits)))
        });
        taken
    }
}
