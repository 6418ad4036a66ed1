//! What a block does before its terminator.

use std::sync::Arc;

use ironjar_classfile::{LocalName, MethodRef, Op};
use smallvec::SmallVec;

use crate::{Callee, Operands, Test, Ty, Value};

/// Follows the JVM: a shift takes an `int` count, of which only the low bits matter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Arith {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    Shl,
    Shr,
    Ushr,
    And,
    Or,
    Xor,
}

/// The unit of a memory access. A `Byte` load is sign-extended, a `Char` load zero-extended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Width {
    Byte,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Width {
    /// The accesses that cover `len` bytes, widest first, each with its offset.
    pub fn covering(len: u32) -> impl Iterator<Item = (u32, Self)> {
        let mut offset = 0;
        std::iter::from_fn(move || {
            let sizes = [(8, Self::Long), (4, Self::Int), (2, Self::Char), (1, Self::Byte)];
            let (size, width) = sizes.into_iter().find(|&(size, _)| size <= len - offset)?;
            offset += size;
            Some((offset - size, width))
        })
    }

    /// How a value is held in an 8-byte slot. An object is held as its handle.
    pub fn of_slot(ty: Ty) -> Self {
        match ty {
            Ty::Int => Self::Int,
            Ty::Long | Ty::Object => Self::Long,
            Ty::Float => Self::Float,
            Ty::Double => Self::Double,
        }
    }

    pub fn bytes(self) -> u32 {
        match self {
            Self::Byte => 1,
            Self::Char => 2,
            Self::Int | Self::Float => 4,
            Self::Long | Self::Double => 8,
        }
    }

    #[inline]
    pub fn ty(self) -> Ty {
        match self {
            Self::Byte | Self::Char | Self::Int => Ty::Int,
            Self::Long => Ty::Long,
            Self::Float => Ty::Float,
            Self::Double => Ty::Double,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Pure,
    Reads,
    Writes,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Opcode {
    Arith(Arith),
    /// A conversion, a float negation or a float comparison.
    Jvm(Op),
    /// Gives 0 or 1.
    Compare(Test),
    /// Tests the first two arguments, and gives the third or else the fourth.
    Select(Test),
    Load(Width),
    /// Takes the address, then the value.
    Store(Width),
    /// Takes a Java array and an index. The array of `Char` is a `short[]`, so it is sign-extended.
    LoadElement(Width),
    /// Takes a Java array, an index and the value.
    StoreElement(Width),
    /// A static method of the JDK or the runtime.
    Helper(Arc<MethodRef>, Effect),
    Call(Callee),
    /// Puts its argument in the local that a debugger shows under this name.
    Show(Arc<LocalName>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Inst {
    pub opcode: Opcode,
    pub args: Operands,
    pub results: SmallVec<[Value; 2]>,
    pub line: u32,
}

impl Inst {
    #[inline]
    pub fn is_helper(&self, method: &Arc<MethodRef>) -> bool {
        matches!(&self.opcode, Opcode::Helper(own, _) if own == method)
    }

    #[inline]
    pub fn callee(&self) -> Option<&Callee> {
        if let Opcode::Call(callee) = &self.opcode { Some(callee) } else { None }
    }

    #[inline]
    pub fn effect(&self) -> Effect {
        match self.opcode {
            Opcode::Arith(_) | Opcode::Jvm(_) | Opcode::Compare(_) | Opcode::Select(_) => {
                Effect::Pure
            }
            Opcode::Load(_) | Opcode::LoadElement(_) => Effect::Reads,
            Opcode::Store(_) | Opcode::StoreElement(_) | Opcode::Call(_) | Opcode::Show(_) => {
                Effect::Writes
            }
            Opcode::Helper(_, effect) => effect,
        }
    }
}
