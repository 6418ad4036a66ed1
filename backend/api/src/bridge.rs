//! The methods that turn Kotlin's form of a call into Java's, or Java's into Kotlin's.

use std::sync::Arc;

use ironjar_classfile::{FieldRef, Invoke, JvmType, MethodRef};
use ironjar_codegen::Callee;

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
}

#[derive(Debug, Clone)]
pub enum Target {
    /// The one input is the result.
    Input,
    Shim(Callee),
    Call(Invoke, Arc<MethodRef>),
    New(Arc<MethodRef>),
    Static(Arc<FieldRef>),
}

/// What becomes of the target's result.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Same,
    ToKotlin(Conversion),
    ToJava(Conversion),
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

/// How a boxed value differs between the languages: a code of the runtime's `Conversions`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Conversion(pub u16);

impl Conversion {
    pub const NONE: Self = Self(b'L' as u16);
    pub const UNIT: Self = Self(b'V' as u16);

    pub fn unsigned(descriptor: u8) -> Self {
        Self(descriptor.into())
    }

    /// `None` if the items are flows too.
    pub fn flow(items: Self) -> Option<Self> {
        Some(Self(u16::from_le_bytes([b'F', items.0.try_into().ok()?])))
    }
}
