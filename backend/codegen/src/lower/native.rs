//! The C functions that the JDK or the runtime supplies, and the backend's own intrinsics.

use ironjar_bitcode::ir::Scalar;
use ironjar_classfile::{JvmType, MethodRef, MethodType, Op};

use super::parts::Int;
use super::{Checks, Lowering, Result};
use crate::ir::{Effect, Operand, Operands, Relation, Ty};
use crate::runtime;

const MATH: &str = "java/lang/Math";
const NUMBERS: &str = "ironjar/rt/Numbers";

/// `double` functions: the C name, the class, the method and how many arguments it takes.
/// Their `float` forms are computed as doubles and rounded.
const DOUBLE_FUNCTIONS: &[(&str, &str, &str, usize)] = &[
    ("sqrt", MATH, "sqrt", 1),
    ("floor", MATH, "floor", 1),
    ("ceil", MATH, "ceil", 1),
    ("rint", MATH, "rint", 1),
    ("nearbyint", MATH, "rint", 1),
    ("roundeven", MATH, "rint", 1),
    ("trunc", NUMBERS, "trunc", 1),
    ("round", NUMBERS, "round", 1),
    ("fmin", NUMBERS, "minNum", 2),
    ("fmax", NUMBERS, "maxNum", 2),
    ("fminimum", MATH, "min", 2),
    ("fmaximum", MATH, "max", 2),
    ("sin", MATH, "sin", 1),
    ("cos", MATH, "cos", 1),
    ("tan", MATH, "tan", 1),
    ("exp", MATH, "exp", 1),
    ("log", MATH, "log", 1),
    ("log10", MATH, "log10", 1),
    ("pow", NUMBERS, "pow", 2),
];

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
                self.check("write", args[0], args[2]);
                self.b.fill(args[0], args[1], args[2]);
                Some(args[0])
            }
            ("memcmp" | "bcmp", [Long, Long, Long], [Int]) => {
                self.check("read", args[0], args[2]);
                self.check("read", args[1], args[2]);
                Some(self.compare_memory(name == "bcmp", args))
            }
            ("strlen", [Long], [Long]) => Some(
                self.b.helper(
                    runtime::method("Memory", "stringLength", "(J)J"),
                    Effect::Reads,
                    args,
                )[0],
            ),
            (_, _, [ty @ (Ty::Float | Ty::Double)]) if types.iter().all(|arg| arg == ty) => {
                return Ok(self.math(name, *ty, args).map(|result| [result][..].into()));
            }
            _ => return Ok(None),
        };
        Ok(Some(result.into_iter().collect()))
    }

    fn compare_memory(&mut self, only_equality: bool, args: &[Operand]) -> Operand {
        let Some(len @ 1..=16) = args[2].constant().filter(|_| !self.b.is_cold()) else {
            return self.b.helper(
                runtime::method("Memory", "compare", "(JJJ)I"),
                Effect::Reads,
                args,
            )[0];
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
        let method = |class: &str, name: &str, ty: JvmType| {
            MethodRef::new(
                class,
                name,
                MethodType::new(args.iter().map(|_| ty.clone()), Some(ty.clone())),
            )
        };
        match (name, args.len()) {
            ("fabs", 1) => {
                let scalar = if is_float { Scalar::Float } else { Scalar::Double };
                return Some(self.b.with_sign(scalar, args, None)[0]);
            }
            ("fma", 3) => {
                return Some(self.b.pure(method(&runtime::class("Fma"), "fma", ty.jvm()), args));
            }
            _ => {}
        }
        let (_, class, java_name, _) =
            DOUBLE_FUNCTIONS.iter().find(|row| (row.0, row.3) == (name, args.len()))?;
        let widen = |&arg: &Operand| if is_float { self.b.convert(Op::F2D, arg) } else { arg };
        let doubles: Operands = args.iter().map(widen).collect();
        let result = self.b.pure(method(class, java_name, JvmType::Double), &doubles);
        Some(if is_float { self.b.convert(Op::D2F, result) } else { result })
    }
}
