//! LLVM's intrinsics, sorted into families; and the family of checked and saturating arithmetic.

use ironjar_bitcode::ir::{self as llvm, Call, IntOp, Scalar, Type};
use ironjar_ir::{Builder, Effect, Operand, Operands, Relation, Test};
use ironjar_links::runtime;

use super::bit_intrinsic::BitOps;
use super::checks::Access;
use super::integer::IntOps;
use super::memory::MemoryOps;
use super::parts::{Int, lane_count, part_types, scalar_of};
use super::vector::Lanes;
use super::wide::WideOps;
use super::{Lowering, Result, Unsupported};

/// Hints to the optimiser, by the first word of their names.
const HINTS: &[&str] =
    &["lifetime", "assume", "dbg", "prefetch", "donothing", "sideeffect", "invariant", "fake"];

/// `umax.i64` gives `umax`, and `memcpy.p0.p0.i64` gives `memcpy`.
fn without_types(name: &str) -> &str {
    let is_type = |word: &str| {
        word.starts_with(['i', 'f', 'p', 'v'])
            && word[1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let mut name = name;
    while let Some((rest, last)) = name.rsplit_once('.')
        && is_type(last)
    {
        name = rest;
    }
    name
}

impl Lowering<'_> {
    pub(super) fn intrinsic(
        &mut self,
        full_name: &str,
        call: &Call,
        ty: &Type,
    ) -> Result<Operands> {
        let name = without_types(full_name);
        let args: Vec<&llvm::Value> = call.arguments.iter().map(|argument| &argument.0).collect();
        let unsupported = || Unsupported(format!("the LLVM intrinsic `llvm.{full_name}`"));
        match name {
            "expect"
            | "expect.with.probability"
            | "threadlocal.address"
            | "launder.invariant.group" => {
                return self.value(args[0]);
            }
            "va_start" | "va_copy" => self.start_list(args[0], args.get(1).copied())?,
            "va_end" => {}
            "stacksave" => return Ok([self.stack_mark()?][..].into()),
            "stackrestore" => self.single(args[0]).and_then(|mark| self.release_to(mark))?,
            "pseudoprobe" => self.keep_line(),
            "memcpy" | "memcpy.inline" | "memmove" => {
                let (to, from, len) =
                    (self.single(args[0])?, self.single(args[1])?, self.long(args[2])?);
                self.check_copy(to, from, len);
                self.b.copy(to, from, len, name == "memmove");
            }
            "memset" | "memset.inline" => {
                let (to, byte, len) =
                    (self.single(args[0])?, self.single(args[1])?, self.long(args[2])?);
                self.check(Access::Write, to, len);
                self.b.fill(to, byte, len);
            }
            "trap" | "debugtrap" | "ubsantrap" => {
                self.b.helper(runtime::Faults::abort(), Effect::Writes, &[]);
            }
            "is.constant" | "experimental.noalias.scope.decl" => {}
            _ if HINTS.iter().any(|&hint| name.split('.').next() == Some(hint)) => {}
            _ if args.is_empty()
                || args.iter().any(|arg| !matches!(arg.ty, Type::Scalar(_) | Type::Vector(..))) =>
            {
                return Err(unsupported());
            }
            _ => {
                let inputs =
                    args.iter().map(|arg| self.lanes(arg)).collect::<Result<Vec<Lanes>>>()?;
                let result = match name.strip_prefix("vector.reduce.") {
                    Some(reduction) => self.reduce(reduction, scalar_of(ty), &inputs)?,
                    None => self.lanewise(name, &args, &inputs, ty)?,
                };
                return result.ok_or_else(unsupported);
            }
        }
        Ok(part_types(ty).into_iter().map(|ty| ty.constant(0)).collect())
    }

    fn lanewise(
        &mut self,
        name: &str,
        args: &[&llvm::Value],
        inputs: &[Lanes],
        ty: &Type,
    ) -> Result<Option<Operands>> {
        // Only checked arithmetic gives an aggregate: the values, then the flags.
        let (result, flags_per_lane) = match ty {
            Type::Aggregate(members) if name.ends_with(".with.overflow") => {
                (scalar_of(&members[0].1), 1)
            }
            Type::Aggregate(_) | Type::Void => return Ok(None),
            _ => (scalar_of(ty), 0),
        };
        let (mut values, mut flags) = (Operands::new(), Operands::new());
        for lane in 0..lane_count(&args[0].ty) {
            let lane_args: Vec<Int> = args
                .iter()
                .zip(inputs)
                .map(|(arg, lanes)| Int::new(scalar_of(&arg.ty).bits(), lanes.get(lane)))
                .collect();
            let Some(parts) =
                self.scalar_intrinsic(name, scalar_of(&args[0].ty), &lane_args, result)?
            else {
                return Ok(None);
            };
            let (value, flag) = parts.split_at(parts.len() - flags_per_lane);
            values.extend_from_slice(value);
            flags.extend_from_slice(flag);
        }
        values.extend(flags);
        Ok(Some(values))
    }

    /// Floats also come as an [`Int`], with their own parts.
    fn scalar_intrinsic(
        &mut self,
        name: &str,
        operand: Scalar,
        args: &[Int],
        result: Scalar,
    ) -> Result<Option<Operands>> {
        match operand {
            Scalar::Int(_) | Scalar::Pointer => Ok(self
                .b
                .arithmetic_intrinsic(name, args, result.bits())
                .or_else(|| self.b.bit_intrinsic(name, args))),
            _ => self.float_intrinsic(name, operand, args, result),
        }
    }

    /// Folds the lanes in order. A float sum or product has its start value as a first input.
    fn reduce(&mut self, name: &str, scalar: Scalar, inputs: &[Lanes]) -> Result<Option<Operands>> {
        let mut lanes =
            inputs.iter().flat_map(Lanes::iter).map(|lane| Int::new(scalar.bits(), lane));
        let Some(mut total) = lanes.next() else { return Ok(None) };
        for lane in lanes {
            let mut int = |op| Some(self.b.int_binary(op, &total, &lane).parts);
            let next = match name {
                "add" => int(IntOp::Add),
                "mul" => int(IntOp::Mul),
                "and" => int(IntOp::And),
                "or" => int(IntOp::Or),
                "xor" => int(IntOp::Xor),
                "fadd" => Some(self.float_operation(
                    llvm::FloatOp::Add,
                    scalar,
                    &total.parts,
                    &lane.parts,
                )?),
                "fmul" => Some(self.float_operation(
                    llvm::FloatOp::Mul,
                    scalar,
                    &total.parts,
                    &lane.parts,
                )?),
                _ => {
                    let binary = match name {
                        "fmin" => "minnum",
                        "fmax" => "maxnum",
                        other => other.trim_start_matches('f'),
                    };
                    self.scalar_intrinsic(binary, scalar, &[total.clone(), lane], scalar)?
                }
            };
            let Some(next) = next else { return Ok(None) };
            total.parts = next;
        }
        Ok(Some(total.parts))
    }
}

#[easy_ext::ext(CheckedOps)]
pub(super) impl Builder<'_> {
    fn arithmetic_intrinsic(
        &mut self,
        name: &str,
        args: &[Int],
        result_bits: u32,
    ) -> Option<Operands> {
        let [left, right] = args else { return None };
        let (bits, is_signed) = (left.bits, name.starts_with('s'));
        let (verb, flavour) = name.split_once('.').unwrap_or((name, ""));
        let op = match verb {
            "sadd" | "uadd" => IntOp::Add,
            "ssub" | "usub" => IntOp::Sub,
            "smul" | "umul" => IntOp::Mul,
            "smin" | "umin" | "smax" | "umax" => {
                let relation = if verb.ends_with("min") { Relation::Lt } else { Relation::Gt };
                let left_wins = self.int_compare(relation, is_signed, left, right);
                let chosen = self.int_select(left_wins, left, right);
                if verb == "umin" && !left.is_wide() {
                    self.assume_bits(
                        chosen.parts[0],
                        self.used_bits(left.parts[0]).min(self.used_bits(right.parts[0])),
                    );
                }
                return Some(chosen.parts);
            }
            "scmp" | "ucmp" => {
                let order = self.three_way_compare(is_signed, left, right);
                return Some(self.int_resize(&Int::one(32, order), result_bits, true).parts);
            }
            "abs" => {
                let sign = self.int_shift(IntOp::SignedShiftRight, left, bits - 1);
                let flipped = self.int_binary(IntOp::Xor, left, &sign);
                return Some(self.int_binary(IntOp::Sub, &flipped, &sign).parts);
            }
            "ptrmask" => return Some(self.int_binary(IntOp::And, left, right).parts),
            _ => return None,
        };
        let mut wrapped = self.int_binary(op, left, right);
        let overflowed = self.overflowed(op, is_signed, left, right, &wrapped);
        match flavour {
            "with.overflow" => wrapped.parts.push(overflowed),
            "sat" if is_signed => {
                // The wrapped result has the wrong sign, so its sign picks the limit.
                let sign = self.int_shift(IntOp::SignedShiftRight, &wrapped, bits - 1);
                let lowest = self.int_shift(IntOp::ShiftLeft, &Int::constant(bits, 1), bits - 1);
                let limit = self.int_binary(IntOp::Xor, &sign, &lowest);
                wrapped = self.int_select(overflowed, &limit, &wrapped);
            }
            "sat" => {
                let limit = Int::constant(bits, if op == IntOp::Add { -1 } else { 0 });
                wrapped = self.int_select(overflowed, &limit, &wrapped);
            }
            _ => return None,
        }
        Some(wrapped.parts)
    }

    fn overflowed(
        &mut self,
        op: IntOp,
        is_signed: bool,
        left: &Int,
        right: &Int,
        wrapped: &Int,
    ) -> Operand {
        let bits = left.bits;
        match (op, is_signed) {
            (IntOp::Add, false) => self.int_compare(Relation::Lt, false, wrapped, left),
            (IntOp::Sub, false) => self.int_compare(Relation::Lt, false, left, right),
            (IntOp::Add | IntOp::Sub, true) => {
                let sign_changed = self.int_binary(IntOp::Xor, left, wrapped);
                let could_not = self.int_binary(
                    IntOp::Xor,
                    right,
                    if op == IntOp::Add { wrapped } else { left },
                );
                let both = self.int_binary(IntOp::And, &sign_changed, &could_not);
                self.int_is_negative(&both)
            }
            (_, true) if bits == 64 => {
                let (high, sign) = (
                    self.multiply_high(left.parts[0], right.parts[0]),
                    self.shr(wrapped.parts[0], 63),
                );
                self.compare(Test::NE, high, sign)
            }
            _ => {
                let [left, right] =
                    [left, right].map(|operand| self.int_resize(operand, 2 * bits, is_signed));
                let exact = self.int_binary(IntOp::Mul, &left, &right);
                if is_signed {
                    let extended = self.int_resize(wrapped, 2 * bits, true);
                    return self.int_compare(Relation::Ne, false, &exact, &extended);
                }
                let high = self.int_shift(IntOp::UnsignedShiftRight, &exact, bits);
                self.int_compare(Relation::Ne, false, &high, &Int::constant(2 * bits, 0))
            }
        }
    }

    /// Gives -1, 0 or 1 as an `int`.
    fn three_way_compare(&mut self, is_signed: bool, left: &Int, right: &Int) -> Operand {
        let greater = self.int_compare(Relation::Gt, is_signed, left, right);
        let less = self.int_compare(Relation::Lt, is_signed, left, right);
        self.sub(greater, less)
    }
}
