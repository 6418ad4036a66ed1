//! The operations that instructions and constant expressions share.

use crate::ir::{BinaryOp, CastOp, FloatOp, IntOp, Operation, Scalar, Type, Value, ValueKind};
use crate::types::{Shape, TypeId, Types};
use crate::{Error, Result, numbered, require};

pub const POINTER: Type = Type::Scalar(Scalar::Pointer);
pub const WRONG_TYPE: Error = Error::Damaged("an operand has the wrong type");

pub fn require_type(fits: bool) -> Result<()> {
    if fits { Ok(()) } else { Err(WRONG_TYPE) }
}

/// A scalar, or a vector's lane with the number of lanes.
pub fn lanes(ty: &Type) -> Result<(Scalar, Option<u32>)> {
    match *ty {
        Type::Scalar(scalar) => Ok((scalar, None)),
        Type::Vector(scalar, count) => Ok((scalar, Some(count))),
        Type::Void | Type::Aggregate(_) => Err(WRONG_TYPE),
    }
}

pub fn with_lanes(scalar: Scalar, count: Option<u32>) -> Type {
    count.map_or(Type::Scalar(scalar), |count| Type::Vector(scalar, count))
}

pub fn is_float(scalar: Scalar) -> bool {
    !matches!(scalar, Scalar::Int(_) | Scalar::Pointer)
}

/// The sign-extended value of an integer constant of at most 64 bits.
pub fn small_int(value: &Value) -> Option<i64> {
    match (&value.ty, &value.kind) {
        (Type::Scalar(Scalar::Int(bits @ ..=64)), ValueKind::Bits(words)) => {
            Some((words[0] as i64) << (64 - bits) >> (64 - bits))
        }
        _ => None,
    }
}

pub fn binary(number: u64, left: Value, right: Value) -> Result<Operation> {
    use IntOp::*;
    const ON_INTS: [IntOp; 13] = [
        Add,
        Sub,
        Mul,
        UnsignedDiv,
        SignedDiv,
        UnsignedRem,
        SignedRem,
        ShiftLeft,
        UnsignedShiftRight,
        SignedShiftRight,
        And,
        Or,
        Xor,
    ];
    require_type(left.ty == right.ty)?;
    let op = match (lanes(&left.ty)?.0, *numbered(&ON_INTS, number)?) {
        (Scalar::Int(_), op) => BinaryOp::Int(op),
        (Scalar::Pointer, _) => return Err(WRONG_TYPE),
        (_, Add) => BinaryOp::Float(FloatOp::Add),
        (_, Sub) => BinaryOp::Float(FloatOp::Sub),
        (_, Mul) => BinaryOp::Float(FloatOp::Mul),
        (_, SignedDiv) => BinaryOp::Float(FloatOp::Div),
        (_, SignedRem) => BinaryOp::Float(FloatOp::Rem),
        _ => return Err(WRONG_TYPE),
    };
    Ok(Operation::Binary { op, left, right })
}

pub fn cast(number: u64, value: Value, result: &Type) -> Result<Operation> {
    let ((from, from_lanes), (to, to_lanes)) = (lanes(&value.ty)?, lanes(result)?);
    let (op, floats) = match number {
        0 | 1 | 9 | 10 | 13 => (CastOp::Resize, [false, false]),
        2 if from.bits() < to.bits() => (CastOp::SignExtend, [false, false]),
        3 | 4 => (CastOp::FloatToInt { is_signed: number == 4 }, [true, false]),
        5 | 6 => (CastOp::IntToFloat { is_signed: number == 6 }, [false, true]),
        7 | 8 if from != to => (CastOp::FloatResize, [true, true]),
        11 => {
            let bits = |it: Scalar, lanes: Option<u32>| {
                u64::from(it.bits()) * u64::from(lanes.unwrap_or(1))
            };
            require_type(bits(from, from_lanes) == bits(to, to_lanes))?;
            return Ok(Operation::Cast { op: CastOp::Reinterpret, value });
        }
        2 | 7 | 8 => return Err(WRONG_TYPE),
        12 => return Err(Error::Unsupported("LLVM's `addrspacecast`".into())),
        _ => return Err(Error::Unsupported(format!("the unknown LLVM cast {number}"))),
    };
    require_type(from_lanes == to_lanes && floats == [from, to].map(is_float))?;
    Ok(Operation::Cast { op, value })
}

/// A `getelementptr` from `base`, which points to a `ty`. Gives the result's type too.
pub fn offset(
    types: &Types,
    mut ty: TypeId,
    base: Value,
    indices: impl Iterator<Item = Result<Value>>,
) -> Result<(Operation, Type)> {
    let (scalar, mut count) = lanes(&base.ty)?;
    require_type(scalar == Scalar::Pointer)?;
    let (mut constant, mut scaled) = (0_i64, Vec::new());
    for (position, index) in indices.enumerate() {
        let index = index?;
        let (known, (scalar, own_count)) = (small_int(&index), lanes(&index.ty)?);
        count = count.or(own_count);
        require_type(matches!(scalar, Scalar::Int(_)) && own_count.or(count) == count)?;
        if position > 0 && matches!(types.get(ty)?.shape, Shape::Struct(_)) {
            require(known.is_some(), "a struct has a variable index")?;
            let (offset, member) = types.member(ty, known.unwrap_or(0) as u64)?;
            (constant, ty) = (constant.wrapping_add(offset as i64), member);
            continue;
        }
        if position > 0 {
            ty = types.member(ty, 0)?.1;
        }
        let scale = types.get(ty)?.size as i64;
        match known {
            Some(known) => constant = constant.wrapping_add(known.wrapping_mul(scale)),
            None => scaled.push((index, scale)),
        }
    }
    Ok((Operation::Offset { base, constant, scaled }, with_lanes(Scalar::Pointer, count)))
}
