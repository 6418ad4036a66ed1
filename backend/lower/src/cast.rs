//! Conversions between integers and floats of every size, and reinterpretation of bits.

use ironjar_bitcode::ir::{self as llvm, CastOp, IntOp, Scalar, Type};
use ironjar_classfile::Op;
use ironjar_ir::{Builder, Operand, Operands, Relation, Ty};
use ironjar_links::runtime;

use super::integer::IntOps;
use super::parts::{Int, lane_count, part_types, scalar_of, scalar_part_count};
use super::{Lowering, Result, Unsupported};

/// A float format's letters in the names of compiler_builtins' routines, as PowerPC spells them.
fn mode(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Half => "hf",
        Scalar::Float => "sf",
        Scalar::Double => "df",
        _ => "kf",
    }
}

impl Lowering<'_> {
    pub(super) fn cast(&mut self, op: CastOp, value: &llvm::Value, ty: &Type) -> Result<Operands> {
        if op == CastOp::Reinterpret {
            let parts = self.value(value)?;
            let packed = self.b.pack(&value.ty, &parts);
            return Ok(self.b.unpack(&packed, ty));
        }
        let (from, to) = (scalar_of(&value.ty), scalar_of(ty));
        self.map_lanes([value], ty, |this, [parts]| match op {
            CastOp::FloatResize => this.float_resize(from, to, parts),
            CastOp::IntToFloat { is_signed } => {
                this.int_to_float(&Int::new(from.bits(), parts), is_signed, to)
            }
            CastOp::FloatToInt { is_signed } => {
                Ok(this.float_to_int(from, parts, is_signed, to.bits())?.parts)
            }
            _ => Ok(this
                .b
                .int_resize(&Int::new(from.bits(), parts), to.bits(), op == CastOp::SignExtend)
                .parts),
        })
    }

    pub(super) fn float_resize(
        &mut self,
        from: Scalar,
        to: Scalar,
        parts: &[Operand],
    ) -> Result<Operands> {
        let op = match (from, to) {
            _ if from == to => return Ok(parts.into()),
            (Scalar::Float, Scalar::Double) => Op::F2D,
            (Scalar::Double, Scalar::Float) => Op::D2F,
            (Scalar::Half, Scalar::Double | Scalar::Quad) => {
                let single = self.as_jvm_float(from, parts)?;
                return self.float_resize(Scalar::Float, to, &[single]);
            }
            _ => {
                let direction = if to.bits() > from.bits() { "extend" } else { "trunc" };
                let routine = format!("__{direction}{}{}2", mode(from), mode(to));
                return self.call_routine(&routine, parts, &part_types(&Type::Scalar(to)));
            }
        };
        Ok([self.b.convert(op, parts[0])][..].into())
    }

    fn int_to_float(&mut self, value: &Int, is_signed: bool, to: Scalar) -> Result<Operands> {
        if to == Scalar::Half {
            // Every integer that an `f32` rounds is infinite as an `f16`.
            let single = self.int_to_float(value, is_signed, Scalar::Float)?;
            return self.float_resize(Scalar::Float, to, &single);
        }
        if value.bits > 128 {
            return Err(Unsupported(format!("a float conversion of a {}-bit integer", value.bits)));
        }
        if value.is_wide() || to == Scalar::Quad {
            let routine = format!("__float{}ti{}", if is_signed { "" } else { "un" }, mode(to));
            let extended = self.b.int_resize(value, 128, is_signed);
            return self.call_routine(&routine, &extended.parts, &part_types(&Type::Scalar(to)));
        }
        let fits_int = value.bits <= 32 && (is_signed || self.b.is_non_negative(value.parts[0]));
        let operand = self.b.int_resize(value, if fits_int { 32 } else { 64 }, is_signed).parts[0];
        let is_double = to == Scalar::Double;
        let result = if is_signed || self.b.is_non_negative(operand) {
            let ops = if fits_int { [Op::I2F, Op::I2D] } else { [Op::L2F, Op::L2D] };
            self.b.convert(ops[usize::from(is_double)], operand)
        } else if is_double {
            self.b.pure(runtime::Numbers::unsignedToDouble(), &[operand])
        } else {
            self.b.pure(runtime::Numbers::unsignedToFloat(), &[operand])
        };
        Ok([result][..].into())
    }

    /// Saturates, and gives 0 for NaN, as `as` does.
    pub(super) fn float_to_int(
        &mut self,
        from: Scalar,
        parts: &[Operand],
        is_signed: bool,
        bits: u32,
    ) -> Result<Int> {
        if bits > 128 {
            return Err(Unsupported(format!("a float conversion to a {bits}-bit integer")));
        }
        let working = if from == Scalar::Quad { from } else { Scalar::Double };
        let float = self.float_resize(from, working, parts)?;
        let (mut value, is_read_as_signed) = if bits > 64 || from == Scalar::Quad {
            let routine = format!("__fix{}{}ti", if is_signed { "" } else { "uns" }, mode(working));
            (Int::new(128, &self.call_routine(&routine, &float, &[Ty::Long; 2])?), is_signed)
        } else if bits == 64 && !is_signed {
            (Int::one(64, self.b.pure(runtime::Numbers::toUnsignedLong(), &float)), false)
        } else if bits < 32 + u32::from(is_signed) {
            (Int::one(32, self.b.convert(Op::D2I, float[0])), true)
        } else {
            (Int::one(64, self.b.convert(Op::D2L, float[0])), true)
        };
        if value.bits > bits {
            let highest = (u128::MAX >> (128 - bits) >> u32::from(is_signed)) as i128;
            let lowest = if is_signed { !highest } else { 0 };
            for (relation, limit) in [(Relation::Lt, lowest), (Relation::Gt, highest)] {
                let limit = Int::constant(value.bits, limit);
                let is_past = self.b.int_compare(relation, is_read_as_signed, &value, &limit);
                value = self.b.int_select(is_past, &limit, &value);
            }
        }
        Ok(self.b.int_resize(&value, bits, false))
    }
}

#[easy_ext::ext(CastOps)]
pub(super) impl Builder<'_> {
    fn bits_of(&mut self, scalar: Scalar, parts: &[Operand]) -> Int {
        match scalar {
            Scalar::Float => Int::one(32, self.reinterpret(parts[0], Ty::Int)),
            Scalar::Double => Int::one(64, self.reinterpret(parts[0], Ty::Long)),
            _ => Int::new(scalar.bits(), parts),
        }
    }

    fn with_bits(&mut self, scalar: Scalar, bits: Int) -> Operands {
        let ty = match scalar {
            Scalar::Float => Ty::Float,
            Scalar::Double => Ty::Double,
            _ => return bits.parts,
        };
        [self.reinterpret(bits.parts[0], ty)][..].into()
    }

    /// All the bits of a scalar or a vector as one integer, lane 0 lowest.
    fn pack(&mut self, ty: &Type, parts: &[Operand]) -> Int {
        let scalar = scalar_of(ty);
        let total = scalar.bits() * lane_count(ty) as u32;
        let mut packed = Int::constant(total, 0);
        for (lane, index) in parts.chunks(scalar_part_count(scalar)).zip(0..) {
            let bits = self.bits_of(scalar, lane);
            let extended = self.int_resize(&bits, total, false);
            let placed = self.int_shift(IntOp::ShiftLeft, &extended, index * scalar.bits());
            packed = self.int_binary(IntOp::Or, &packed, &placed);
        }
        packed
    }

    fn unpack(&mut self, packed: &Int, ty: &Type) -> Operands {
        let scalar = scalar_of(ty);
        let lanes = (0..lane_count(ty) as u32).flat_map(|index| {
            let lowered = self.int_shift(IntOp::UnsignedShiftRight, packed, index * scalar.bits());
            let bits = self.int_resize(&lowered, scalar.bits(), false);
            self.with_bits(scalar, bits)
        });
        lanes.collect()
    }
}
