//! The methods that turn Kotlin's form of a call into Java's, or Java's into Kotlin's.

use std::sync::Arc;

use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef};
use ironjar_schema::Kind;

use crate::primitive::Primitive;
use crate::shim::ShimCall;
use crate::types::{Type, WithRustSide};

#[derive(Debug, Clone)]
pub struct Bridge {
    pub inputs: Inputs,
    /// For the last of the inputs. Those before them pass as they are.
    pub adapters: Vec<Adapter>,
    pub target: Target,
    pub finish: Finish,
}

/// What a bridge passes on. A `Continuation` that it awaits with is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Inputs {
    ThisAndParams,
    Params,
    Fields,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Adapter {
    Same,
    /// To this Java type.
    Convert(Conversion, JvmType),
    /// A suspend lambda as this interface, with the conversions of its result and its parameters.
    Lambda(JvmType, Vec<Conversion>),
    /// From Kotlin's form to Java's.
    Widen(ValueClass),
    Narrow(ValueClass),
}

#[derive(Debug, Clone)]
pub enum Target {
    /// The one input is the result.
    Input,
    Shim(ShimCall),
    Call(Invoke, Arc<MethodRef>),
    New(Arc<MethodRef>),
    Field(FieldAccess, Arc<FieldRef>),
}

/// What becomes of the target's result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Same,
    ToKotlin(Conversion),
    ToJava(Conversion),
    Widen(ValueClass),
    Narrow(ValueClass),
    /// Awaits what a shim has polled once. If `shares_context`, Kotlin code that the poll calls
    /// inherits the caller's context.
    Resume {
        conversion: Conversion,
        shares_context: bool,
    },
    /// Awaits a `CompletionStage`.
    Await(Conversion),
    /// Makes a flow of a `Supplier` of streams.
    Cold(Conversion),
    /// Calls a suspend function, and gives a future.
    Follow(Conversion),
}

/// An unsigned integer or a duration. Kotlin has its bits, or a box of its own around them. Java
/// has its value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ValueClass {
    /// A position in [`Self::CLASSES`].
    pub rank: usize,
    pub is_boxed: bool,
}

impl ValueClass {
    pub const CLASSES: [&str; 5] =
        ["kotlin/UByte", "kotlin/UShort", "kotlin/UInt", "kotlin/ULong", "kotlin/time/Duration"];
    const KINDS: [Kind; 5] = [Kind::U8, Kind::U16, Kind::U32, Kind::U64, Kind::Duration];

    pub fn of(ty: &Type) -> Option<Self> {
        let is_duration = ty.note.rust == Kind::Duration;
        let is_it =
            |it: &Kind| (ty.is_unsigned() || is_duration) && it.signed() == ty.note.rust.signed();
        let is_boxed = if is_duration { ty.note.is_nullable } else { !ty.is_primitive() };
        Some(Self { rank: Self::KINDS.iter().position(is_it)?, is_boxed })
    }

    pub fn class(self) -> &'static str {
        Self::CLASSES[self.rank]
    }

    pub fn bits(self) -> &'static Primitive {
        let kind =
            if self.number().is_some() { Self::KINDS[self.rank].signed() } else { Kind::I64 };
        Primitive::of_kind(kind).expect("it is a primitive")
    }

    /// Java's primitive, which a duration lacks.
    pub fn number(self) -> Option<&'static Primitive> {
        Primitive::of_kind(Self::KINDS[self.rank])
    }

    /// Whether the two languages have different JVM types for it.
    pub fn differs(self) -> bool {
        self.is_boxed || self.number().is_none_or(|number| number.ty != self.bits().ty)
    }
}

/// How a boxed value differs between the languages: a code of the runtime's `Conversions`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conversion(pub u16);

impl Conversion {
    pub const NONE: Self = Self(b'L' as u16);
    pub const UNIT: Self = Self(b'V' as u16);

    pub fn of(class: ValueClass) -> Self {
        Self(class.number().map_or(b'D', |_| class.bits().repr as u8).into())
    }

    /// `None` if the items are flows too.
    pub fn flow(items: Self) -> Option<Self> {
        Some(Self(u16::from_le_bytes([b'F', items.0.try_into().ok()?])))
    }
}
