//! Types, values and constants.

use ironjar_classfile::JvmType;
use ironjar_symbols::SymbolId;
use smallvec::SmallVec;

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "snake_case")]
pub enum Ty {
    Int,
    Long,
    Float,
    Double,
    Object,
}

impl Ty {
    pub fn of(ty: &JvmType) -> Self {
        match ty {
            JvmType::Long => Self::Long,
            JvmType::Float => Self::Float,
            JvmType::Double => Self::Double,
            JvmType::Class(_) | JvmType::Array(_) => Self::Object,
            _ => Self::Int,
        }
    }

    pub fn jvm(self) -> JvmType {
        match self {
            Self::Int => JvmType::Int,
            Self::Long => JvmType::Long,
            Self::Float => JvmType::Float,
            Self::Double => JvmType::Double,
            Self::Object => JvmType::object(),
        }
    }

    pub fn slots(self) -> usize {
        if matches!(self, Self::Long | Self::Double) { 2 } else { 1 }
    }

    pub fn bits(self) -> u32 {
        32 * self.slots() as u32
    }

    /// The constant whose low bits are those of `bits`.
    #[inline]
    pub fn constant(self, bits: i64) -> Operand {
        match self {
            Self::Int => Operand::Int(bits as i32),
            Self::Long => Operand::Long(bits),
            Self::Float => Operand::Float(bits as u32),
            Self::Double => Operand::Double(bits as u64),
            Self::Object => Operand::Null,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BlockId(pub u32);

impl Value {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BlockId {
    pub const ENTRY: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Value(Value),
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    Null,
    /// A symbol's address plus an offset. A thread-local's address is relative to its block.
    Symbol(SymbolId, i64),
    /// The stack pointer plus an offset.
    Frame(i64),
    /// An address from one of the function's slots, until those have their places in the frame.
    Slot(u32, i64),
}

impl Operand {
    pub const STACK_POINTER: Self = Self::Frame(0);

    #[inline]
    pub fn value(self) -> Option<Value> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    /// An integer constant, sign-extended.
    #[inline]
    pub fn constant(self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(value.into()),
            Self::Long(value) => Some(value),
            _ => None,
        }
    }
}

impl From<Value> for Operand {
    #[inline]
    fn from(value: Value) -> Self {
        Self::Value(value)
    }
}

pub type Operands = SmallVec<[Operand; 2]>;
