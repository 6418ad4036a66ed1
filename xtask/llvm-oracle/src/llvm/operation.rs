//! Reads one instruction or constant expression.

use std::ffi::{c_int, c_uint};

use ironjar_bitcode::Error;
use ironjar_bitcode::ir::{
    AtomicOp, BinaryOp, Call, Callee, CastOp, Extension, FloatOp, FloatOutcomes, IntOp,
    IntPredicate, Operation, Ordering,
};

use super::api::Ref;
use super::api::opcode::{self, value};
use super::function::FunctionReader;
use super::{copy_of, text};

/// The attribute positions of a call's result and of the call itself. Arguments count from 1.
pub(super) const RESULT: c_uint = 0;
pub(super) const WHOLE_CALL: c_uint = c_uint::MAX;

impl FunctionReader<'_> {
    pub(super) fn operation(&self, item: Ref, code: c_int) -> Result<Operation, Error> {
        let module = self.module;
        let operand = |index| self.operand(item, index);
        if let Some(op) = binary_op(code) {
            return Ok(Operation::Binary { op, left: operand(0)?, right: operand(1)? });
        }
        if let Some(op) = cast_op(code) {
            return Ok(Operation::Cast { op, value: operand(0)? });
        }
        let ordering = || match ordering(call!(module, GetOrdering(item))) {
            Ordering::Plain if call!(module, GetVolatile(item)) != 0 => Ordering::Volatile,
            other => other,
        };
        let path = || {
            copy_of(call!(module, GetIndices(item)), call!(module, GetNumIndices(item)) as usize)
        };
        Ok(match code {
            opcode::FNEG => Operation::FloatNegate(operand(0)?),
            opcode::FREEZE => Operation::Freeze(operand(0)?),
            opcode::ICMP => Operation::IntCompare {
                predicate: int_predicate(call!(module, GetICmpPredicate(item))),
                left: operand(0)?,
                right: operand(1)?,
                same_sign: call!(module, GetICmpSameSign(item)) != 0,
            },
            opcode::FCMP => {
                let bits = call!(module, GetFCmpPredicate(item));
                let [equal, greater, less, unordered] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
                let outcomes = FloatOutcomes { equal, greater, less, unordered };
                Operation::FloatCompare { outcomes, left: operand(0)?, right: operand(1)? }
            }
            opcode::SELECT => Operation::Select {
                condition: operand(0)?,
                if_true: operand(1)?,
                if_false: operand(2)?,
                is_unpredictable: !call!(module, GetMetadata(item, module.kinds.unpredictable))
                    .is_null(),
            },
            opcode::GEP => {
                let (constant, scaled) = module.element_offset(item);
                let scaled =
                    scaled.into_iter().map(|(index, scale)| Ok((self.value(index)?, scale)));
                Operation::Offset {
                    base: operand(0)?,
                    constant,
                    scaled: scaled.collect::<Result<_, Error>>()?,
                }
            }
            opcode::ALLOCA => {
                let count = module.small_int(module.operand(item, 0));
                let count =
                    count.ok_or_else(|| Error::Unsupported("a local of run-time size".into()))?;
                Operation::Alloca {
                    size: module.size_of(call!(module, GetAllocatedType(item))) * count as u64,
                    alignment: call!(module, GetAlignment(item)).into(),
                }
            }
            opcode::LOAD => Operation::Load { address: operand(0)?, ordering: ordering() },
            opcode::STORE => {
                Operation::Store { value: operand(0)?, address: operand(1)?, ordering: ordering() }
            }
            opcode::FENCE => Operation::Fence(ordering()),
            opcode::ATOMIC_RMW => Operation::AtomicUpdate {
                op: atomic_op(call!(module, GetAtomicRMWBinOp(item)))
                    .ok_or_else(|| module.unsupported(item))?,
                address: operand(0)?,
                value: operand(1)?,
            },
            opcode::CMPXCHG => Operation::CompareExchange {
                address: operand(0)?,
                expected: operand(1)?,
                new: operand(2)?,
            },
            opcode::EXTRACT_VALUE => {
                Operation::ExtractMember { aggregate: operand(0)?, path: path() }
            }
            opcode::INSERT_VALUE => Operation::InsertMember {
                aggregate: operand(0)?,
                member: operand(1)?,
                path: path(),
            },
            opcode::EXTRACT_ELEMENT => {
                Operation::ExtractLane { vector: operand(0)?, index: operand(1)? }
            }
            opcode::INSERT_ELEMENT => {
                Operation::InsertLane { vector: operand(0)?, lane: operand(1)?, index: operand(2)? }
            }
            opcode::SHUFFLE_VECTOR => Operation::Shuffle {
                left: operand(0)?,
                right: operand(1)?,
                // A poison lane is -1, and may be anything.
                mask: (0..call!(module, GetNumMaskElements(item)))
                    .map(|lane| call!(module, GetMaskValue(item, lane)).max(0) as u32)
                    .collect(),
            },
            opcode::PHI => {
                let incoming = module.operands(item).zip(0..).map(|(value, index)| {
                    let block = self.block_index(call!(module, GetIncomingBlock(item, index)));
                    Ok((block, self.value(value)?))
                });
                Operation::Phi(incoming.collect::<Result<_, Error>>()?)
            }
            opcode::LANDING_PAD => Operation::LandingPad,
            opcode::CALL | opcode::INVOKE => Operation::Call(Box::new(self.call(item)?)),
            _ => return Err(module.unsupported(item)),
        })
    }

    fn call(&self, item: Ref) -> Result<Call, Error> {
        let module = self.module;
        let target = call!(module, GetCalledValue(item));
        let is_direct = call!(module, GetValueKind(target)) == value::FUNCTION;
        let on_call = |position, kind| {
            !call!(module, GetCallSiteEnumAttribute(item, position, kind)).is_null()
        };
        let on_either = |kind| {
            on_call(WHOLE_CALL, kind)
                || is_direct
                    && !call!(module, GetEnumAttributeAtIndex(target, WHOLE_CALL, kind)).is_null()
        };
        let extension = |position| {
            if on_call(position, module.kinds.sign_extend) {
                Extension::Sign
            } else if on_call(position, module.kinds.zero_extend) {
                Extension::Zero
            } else {
                Extension::None
            }
        };
        let arguments = (0..call!(module, GetNumArgOperands(item))).map(|index| {
            if on_call(index + 1, module.kinds.by_value) {
                return Err(module.unsupported(item));
            }
            Ok((self.operand(item, index)?, extension(index + 1)))
        });
        Ok(Call {
            callee: self.callee(target)?,
            arguments: arguments.collect::<Result<_, _>>()?,
            result_extension: extension(RESULT),
            can_unwind: !on_either(module.kinds.no_unwind),
            is_cold: on_either(module.kinds.cold),
            c_form: module.c_form(call!(module, GetCalledFunctionType(item))),
        })
    }

    fn callee(&self, target: Ref) -> Result<Callee, Error> {
        let module = self.module;
        match call!(module, GetValueKind(target)) {
            value::INLINE_ASM => {
                let mut len = 0;
                let assembly =
                    text(call!(module, GetInlineAsmAsmString(target, &raw mut len)), len);
                if !assembly.trim().is_empty() {
                    return Err(Error::Unsupported("inline assembly".into()));
                }
                return Ok(Callee::EmptyAssembly);
            }
            value::FUNCTION => {
                if let Some(name) = module.name(target).strip_prefix("llvm.") {
                    return Ok(Callee::Intrinsic(name.to_owned()));
                }
            }
            _ => {}
        }
        Ok(Callee::Value(self.value(target)?))
    }
}

fn binary_op(code: c_int) -> Option<BinaryOp> {
    use BinaryOp::{Float, Int};
    Some(match code {
        opcode::ADD => Int(IntOp::Add),
        opcode::SUB => Int(IntOp::Sub),
        opcode::MUL => Int(IntOp::Mul),
        opcode::UDIV => Int(IntOp::UnsignedDiv),
        opcode::SDIV => Int(IntOp::SignedDiv),
        opcode::UREM => Int(IntOp::UnsignedRem),
        opcode::SREM => Int(IntOp::SignedRem),
        opcode::SHL => Int(IntOp::ShiftLeft),
        opcode::LSHR => Int(IntOp::UnsignedShiftRight),
        opcode::ASHR => Int(IntOp::SignedShiftRight),
        opcode::AND => Int(IntOp::And),
        opcode::OR => Int(IntOp::Or),
        opcode::XOR => Int(IntOp::Xor),
        opcode::FADD => Float(FloatOp::Add),
        opcode::FSUB => Float(FloatOp::Sub),
        opcode::FMUL => Float(FloatOp::Mul),
        opcode::FDIV => Float(FloatOp::Div),
        opcode::FREM => Float(FloatOp::Rem),
        _ => return None,
    })
}

fn cast_op(code: c_int) -> Option<CastOp> {
    Some(match code {
        opcode::TRUNC | opcode::ZEXT => CastOp::Resize,
        opcode::PTR_TO_INT | opcode::PTR_TO_ADDR | opcode::INT_TO_PTR => CastOp::Resize,
        opcode::SEXT => CastOp::SignExtend,
        opcode::FP_TO_UI | opcode::FP_TO_SI => {
            CastOp::FloatToInt { is_signed: code == opcode::FP_TO_SI }
        }
        opcode::UI_TO_FP | opcode::SI_TO_FP => {
            CastOp::IntToFloat { is_signed: code == opcode::SI_TO_FP }
        }
        opcode::FP_TRUNC | opcode::FP_EXT => CastOp::FloatResize,
        opcode::BITCAST => CastOp::Reinterpret,
        _ => return None,
    })
}

/// From `LLVMIntPredicate`, which starts at 32.
fn int_predicate(number: c_int) -> IntPredicate {
    use ironjar_ir::Relation::*;
    let relation = [Eq, Ne, Gt, Ge, Lt, Le, Gt, Ge, Lt, Le][number as usize - 32];
    IntPredicate { relation, is_signed: number >= 38 }
}

/// From `LLVMAtomicOrdering`.
fn ordering(number: c_int) -> Ordering {
    match number {
        0 => Ordering::Plain,
        1 | 2 => Ordering::Relaxed,
        4 => Ordering::Acquire,
        5 => Ordering::Release,
        6 => Ordering::AcquireRelease,
        _ => Ordering::Sequential,
    }
}

/// From `LLVMAtomicRMWBinOp`.
fn atomic_op(number: c_int) -> Option<AtomicOp> {
    use AtomicOp::*;
    [Swap, Add, Sub, And, Nand, Or, Xor, Max, Min, UnsignedMax, UnsignedMin]
        .get(number as usize)
        .copied()
}
