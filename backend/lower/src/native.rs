//! The C functions that the JDK or the runtime supplies, and the backend's own intrinsics.

use std::sync::Arc;

use ironjar_bitcode::ir::Scalar;
use ironjar_classfile::{MethodRef, Op};
use ironjar_ir::{Effect, Operand, Operands, Relation, Ty};
use ironjar_links::runtime::{self, Fma, Numbers};

use super::bit_intrinsic::BitOps;
use super::checks::Access;
use super::float_intrinsic::SignOps;
use super::integer::IntOps;
use super::intrinsic::CheckedOps;
use super::memory::MemoryOps;
use super::parts::Int;
use super::{Checks, Lowering, Result};

/// The method for a C function of `double`s. Its `float` form is computed so too, and rounded.
fn double_function(name: &str, arity: usize) -> Option<Arc<MethodRef>> {
    let math = |name, descriptor| MethodRef::known("java/lang/Math", name, descriptor);
    Some(match (name, arity) {
        ("sqrt" | "floor" | "ceil" | "sin" | "cos" | "tan" | "exp" | "log" | "log10", 1) => {
            math(name, "(D)D")
        }
        ("rint" | "nearbyint" | "roundeven", 1) => math("rint", "(D)D"),
        ("trunc", 1) => Numbers::trunc(),
        ("round", 1) => Numbers::round(),
        ("fmin", 2) => Numbers::minNum(),
        ("fmax", 2) => Numbers::maxNum(),
        ("fminimum", 2) => math("min", "(DD)D"),
        ("fmaximum", 2) => math("max", "(DD)D"),
        ("pow", 2) => Numbers::pow(),
        _ => return None,
    })
}

impl Lowering<'_> {
    /// Gives nothing if `name` is not one of ours with this signature.
    pub(super) fn native(
        &mut self,
        name: &str,
        args: &[Operand],
        results: &[Ty],
    ) -> Result<Option<Operands>> {
        use Ty::{Int, Long};
        let types: Vec<Ty> = args.iter().map(|&arg| self.b.ty(arg)).collect();
        let result = match (name, &types[..], results) {
            // It exists only to make a link fail when there is no allocator.
            (_, [], []) if name.ends_with("__rust_no_alloc_shim_is_unstable_v2") => None,
            ("__ironjar_raise", [Long], []) => self.raise(args[0]).map(|()| None)?,
            ("__ironjar_stack_header", [], [Long]) => {
                Some(self.b.and(Operand::STACK_POINTER, Operand::Long(-runtime::STACK_CHUNK)))
            }
            ("__ironjar_stack_pointer", [], [Long]) => Some(Operand::STACK_POINTER),
            ("__ironjar_is_checked", [], [Int]) => {
                Some(Operand::Int((self.scope.checks != Checks::Off).into()))
            }
            ("memcpy" | "memmove", [Long, Long, Long], [Long]) => {
                self.check_copy(args[0], args[1], args[2]);
                self.b.copy(args[0], args[1], args[2], true);
                Some(args[0])
            }
            ("memset", [Long, Int, Long], [Long]) => {
                self.check(Access::Write, args[0], args[2]);
                self.b.fill(args[0], args[1], args[2]);
                Some(args[0])
            }
            ("memcmp" | "bcmp", [Long, Long, Long], [Int]) => {
                self.check(Access::Read, args[0], args[2]);
                self.check(Access::Read, args[1], args[2]);
                Some(self.compare_memory(name == "bcmp", args))
            }
            ("strlen", [Long], [Long]) => {
                Some(self.b.helper(runtime::Memory::stringLength(), Effect::Reads, args)[0])
            }
            (_, _, [ty @ (Ty::Float | Ty::Double)]) if types.iter().all(|arg| arg == ty) => {
                return Ok(self.math(name, *ty, args).map(|result| [result][..].into()));
            }
            _ => return Ok(None),
        };
        Ok(Some(result.into_iter().collect()))
    }

    fn compare_memory(&mut self, only_equality: bool, args: &[Operand]) -> Operand {
        let Some(len @ 1..=16) = args[2].constant().filter(|_| !self.b.is_cold()) else {
            return self.b.helper(runtime::Memory::compare(), Effect::Reads, args)[0];
        };
        let [left, right]: [Int; 2] =
            [args[0], args[1]].map(|address| self.b.load_int(address, 8 * len as u32));
        if only_equality {
            return self.b.int_compare(Relation::Ne, false, &left, &right);
        }
        // Read big-endian, numbers are ordered as their bytes are.
        let (left, right) = (self.b.swap_bytes(&left), self.b.swap_bytes(&right));
        self.b.three_way_compare(false, &left, &right)
    }

    fn math(&mut self, name: &str, ty: Ty, args: &[Operand]) -> Option<Operand> {
        let is_float = ty == Ty::Float;
        let name = if is_float { name.strip_suffix('f')? } else { name };
        match (name, args.len()) {
            ("fabs", 1) => {
                let scalar = if is_float { Scalar::Float } else { Scalar::Double };
                return Some(self.b.with_sign(scalar, args, None)[0]);
            }
            ("fma", 3) => {
                return Some(
                    self.b.pure(if is_float { Fma::ofFloats() } else { Fma::ofDoubles() }, args),
                );
            }
            _ => {}
        }
        let method = double_function(name, args.len())?;
        let widen = |&arg: &Operand| if is_float { self.b.convert(Op::F2D, arg) } else { arg };
        let doubles: Operands = args.iter().map(widen).collect();
        let result = self.b.pure(method, &doubles);
        Some(if is_float { self.b.convert(Op::D2F, result) } else { result })
    }
}
