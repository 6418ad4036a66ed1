//! The instructions that do not end a block.

use ironjar_ir::Relation;

use super::Reader;
use super::operands::Operands;
use crate::ir::{
    AtomicOp, FloatOutcomes, IntPredicate, Operation, Ordering, Scalar, Type, Value, ValueKind,
};
use crate::operators::{
    self, POINTER, WRONG_TYPE, is_float, lanes, require_type, small_int, with_lanes,
};
use crate::records::instruction;
use crate::stream::signed;
use crate::{Error, Result, numbered, types};

const BOOL: Scalar = Scalar::Int(1);

/// With its result's type.
type Typed = Result<(Operation, Type)>;

impl Reader<'_> {
    pub(super) fn operation(&mut self, code: u64, operands: &mut Operands) -> Typed {
        Ok(match code {
            instruction::BINARY => {
                let left = self.take_value(operands)?;
                let (right, ty) = (self.take_value_as(operands, &left.ty)?, left.ty.clone());
                (operators::binary(operands.take()?, left, right)?, ty)
            }
            instruction::CAST => {
                let (value, ty) = (self.take_value(operands)?, self.take_type(operands)?);
                (operators::cast(operands.take()?, value, &ty)?, ty)
            }
            instruction::NEGATE => {
                let value = self.take_value(operands)?;
                require_type(is_float(lanes(&value.ty)?.0) && operands.take()? == 0)?;
                let ty = value.ty.clone();
                (Operation::FloatNegate(value), ty)
            }
            instruction::FREEZE => {
                let value = self.take_value(operands)?;
                let ty = value.ty.clone();
                (Operation::Freeze(value), ty)
            }
            instruction::COMPARE => self.compare(operands)?,
            instruction::SELECT => {
                let if_true = self.take_value(operands)?;
                let if_false = self.take_value_as(operands, &if_true.ty)?;
                let (condition, ty) = (self.take_value(operands)?, if_true.ty.clone());
                let (scalar, count) = lanes(&condition.ty)?;
                require_type(scalar == BOOL && (count.is_none() || count == lanes(&ty)?.1))?;
                (Operation::Select { condition, if_true, if_false, is_unpredictable: false }, ty)
            }
            instruction::OFFSET => {
                let (types, _flags, ty) = (&self.tables.types, operands.take()?, operands.take()?);
                let base = self.take_value(operands)?;
                let next = || (!operands.is_empty()).then(|| self.take_value(operands));
                operators::offset(types, ty, base, std::iter::from_fn(next))?
            }
            instruction::EXTRACT_MEMBER => {
                let aggregate = self.take_value(operands)?;
                let (path, ty) = path(&aggregate.ty, operands)?;
                (Operation::ExtractMember { aggregate, path }, ty)
            }
            instruction::INSERT_MEMBER => {
                let (aggregate, member) = (self.take_value(operands)?, self.take_value(operands)?);
                let ((path, inner), ty) = (path(&aggregate.ty, operands)?, aggregate.ty.clone());
                require_type(inner == member.ty)?;
                (Operation::InsertMember { aggregate, member, path }, ty)
            }
            instruction::PHI => {
                let ty = self.take_type(operands)?;
                let mut incoming = Vec::with_capacity(operands.0.len() / 2);
                // Flags may follow the pairs.
                while operands.0.len() >= 2 {
                    let number = self.number_from(signed(operands.take()?) as u64);
                    incoming.push((self.take_block(operands)?, self.value_as(number, &ty)?));
                }
                (Operation::Phi(incoming), ty)
            }
            instruction::LANDING_PAD => (Operation::LandingPad, self.take_type(operands)?),
            instruction::CALL => {
                const HAS_FLOAT_FLAGS: u64 = 1 << 17;
                let attributes = operands.take()?;
                if operands.take()? & HAS_FLOAT_FLAGS != 0 {
                    operands.take()?;
                }
                self.call(attributes, operands)?
            }
            instruction::EXTRACT_LANE | instruction::INSERT_LANE | instruction::SHUFFLE => {
                self.on_vector(code, operands)?
            }
            _ => self.on_memory(code, operands)?,
        })
    }

    fn compare(&mut self, operands: &mut Operands) -> Typed {
        use Relation::*;
        const FIRST_ON_INTS: u64 = 32;
        const FIRST_SIGNED: u64 = 38;
        let left = self.take_value(operands)?;
        let (right, number) = (self.take_value_as(operands, &left.ty)?, operands.take()?);
        let (scalar, count) = lanes(&left.ty)?;
        let operation = if is_float(scalar) {
            require_type(number < 16)?;
            let [equal, greater, less, unordered] = [1, 2, 4, 8].map(|bit| number & bit != 0);
            let outcomes = FloatOutcomes { equal, greater, less, unordered };
            Operation::FloatCompare { outcomes, left, right }
        } else {
            let relations = [Eq, Ne, Gt, Ge, Lt, Le, Gt, Ge, Lt, Le];
            let relation = *numbered(&relations, number.wrapping_sub(FIRST_ON_INTS))?;
            let predicate = IntPredicate { relation, is_signed: number >= FIRST_SIGNED };
            let same_sign = operands.0.first().is_some_and(|flags| flags & 1 != 0);
            Operation::IntCompare { predicate, left, right, same_sign }
        };
        Ok((operation, with_lanes(BOOL, count)))
    }

    fn on_vector(&mut self, code: u64, operands: &mut Operands) -> Typed {
        let vector = self.take_value(operands)?;
        let Type::Vector(scalar, count) = vector.ty else { return Err(WRONG_TYPE) };
        let (ty, lane_type) = (vector.ty.clone(), Type::Scalar(scalar));
        if code == instruction::SHUFFLE {
            let right = self.take_value_as(operands, &ty)?;
            let mask = self.known_value(self.number_from(operands.take()?))?;
            let Type::Vector(_, length) = mask.ty else { return Err(WRONG_TYPE) };
            // A poison lane may be anything.
            let mask: Vec<u32> = match &mask.kind {
                ValueKind::Members(lanes) => {
                    lanes.iter().map(|it| small_int(it).unwrap_or(0) as u32).collect()
                }
                ValueKind::Zero => vec![0; length as usize],
                _ => return Err(WRONG_TYPE),
            };
            require_type(mask.iter().all(|&lane| lane < 2 * count))?;
            let shuffle = Operation::Shuffle { left: vector, right, mask };
            return Ok((shuffle, Type::Vector(scalar, length)));
        }
        let is_insert = code == instruction::INSERT_LANE;
        let lane = is_insert.then(|| self.take_value_as(operands, &lane_type)).transpose()?;
        let index = self.take_value(operands)?;
        require_type(matches!(index.ty, Type::Scalar(Scalar::Int(_))))?;
        Ok(match lane {
            Some(lane) => (Operation::InsertLane { vector, lane, index }, ty),
            None => (Operation::ExtractLane { vector, index }, lane_type),
        })
    }

    fn on_memory(&mut self, code: u64, operands: &mut Operands) -> Typed {
        Ok(match code {
            instruction::ALLOCA => self.alloca(operands)?,
            instruction::LOAD | instruction::ATOMIC_LOAD => {
                let (address, ty) = (self.take_address(operands)?, self.take_type(operands)?);
                (Operation::Load { address, ordering: access_ordering(operands)? }, ty)
            }
            instruction::STORE | instruction::ATOMIC_STORE => {
                let (address, value) = (self.take_address(operands)?, self.take_value(operands)?);
                let ordering = access_ordering(operands)?;
                (Operation::Store { address, value, ordering }, Type::Void)
            }
            instruction::FENCE => (Operation::Fence(ordering(operands.take()?)?), Type::Void),
            instruction::ATOMIC_UPDATE => {
                let (address, value) = (self.take_address(operands)?, self.take_value(operands)?);
                let (op, ty) = (atomic_op(operands.take()?)?, value.ty.clone());
                require_type(matches!(ty, Type::Scalar(_)))?;
                (Operation::AtomicUpdate { op, address, value }, ty)
            }
            instruction::COMPARE_EXCHANGE => {
                let address = self.take_address(operands)?;
                let expected = self.take_value(operands)?;
                let new = self.take_value_as(operands, &expected.ty)?;
                let Type::Scalar(scalar) = new.ty else { return Err(WRONG_TYPE) };
                let flag = (u64::from(scalar.bits() / 8), Type::Scalar(BOOL));
                let ty = Type::Aggregate([(0, new.ty.clone()), flag].into());
                (Operation::CompareExchange { address, expected, new }, ty)
            }
            other => return Err(instruction::refusal(other)),
        })
    }

    fn take_address(&mut self, operands: &mut Operands) -> Result<Value> {
        let address = self.take_value(operands)?;
        require_type(address.ty == POINTER)?;
        Ok(address)
    }

    fn alloca(&mut self, operands: &mut Operands) -> Typed {
        let (ty, count_type) =
            (self.tables.types.get(operands.take()?)?, self.take_type(operands)?);
        require_type(matches!(count_type, Type::Scalar(Scalar::Int(..=64))))?;
        let count = self.value_as(operands.take()?, &count_type)?;
        // Three flags lie between the alignment's low five bits and its high three.
        let packed = operands.take()?;
        let alignment = types::alignment(packed & 0x1f | (packed >> 8 & 7) << 5, ty)?;
        let operation = match small_int(&count).filter(|_| self.function.blocks.is_empty()) {
            Some(count) => {
                Operation::Alloca { size: ty.size.saturating_mul(count as u64), alignment }
            }
            None => Operation::DynamicAlloca { count, element_size: ty.size, alignment },
        };
        Ok((operation, POINTER))
    }
}

/// The rest of the operands, and the type that they lead to.
fn path(mut ty: &Type, operands: &Operands) -> Result<(Vec<u32>, Type)> {
    for &index in operands.0 {
        let Type::Aggregate(members) = ty else { return Err(WRONG_TYPE) };
        ty = &numbered(members, index)?.1;
    }
    Ok((operands.0.iter().map(|&index| index as u32).collect(), ty.clone()))
}

/// Only an atomic access has the third field.
fn access_ordering(operands: &mut Operands) -> Result<Ordering> {
    let (_alignment, is_volatile) = (operands.take()?, operands.take()? != 0);
    match operands.0.first() {
        Some(&number) => ordering(number),
        None => Ok(if is_volatile { Ordering::Volatile } else { Ordering::Plain }),
    }
}

fn ordering(number: u64) -> Result<Ordering> {
    use Ordering::*;
    numbered(&[Plain, Relaxed, Relaxed, Acquire, Release, AcquireRelease, Sequential], number)
        .copied()
}

fn atomic_op(number: u64) -> Result<AtomicOp> {
    use AtomicOp::*;
    let known = [Swap, Add, Sub, And, Nand, Or, Xor, Max, Min, UnsignedMax, UnsignedMin];
    let refusal = |_| Error::Unsupported(format!("the operation {number} of LLVM's `atomicrmw`"));
    numbered(&known, number).copied().map_err(refusal)
}
