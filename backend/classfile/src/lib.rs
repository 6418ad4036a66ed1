//! Writes JVM class files.
//!
//! A method is built as symbolic [`Code`], which knows its size before it belongs to a class.
//! [`Class::to_bytes`] then lays it out and computes its stack map frames.

mod assemble;
mod attribute;
mod class;
mod code;
mod flow;
mod frames;
mod module;
mod op;
mod pool;
mod relocate;
mod tidy;
mod types;

pub use attribute::{Annotation, Attribute, Element, InnerClass, Literal};
pub use class::{Class, Field, Method, access};
pub use code::{Code, DynamicCall, FieldAccess, Invoke, Label, Local};
pub use module::Module;
pub use op::{Condition, Op};
pub use relocate::{CompiledClass, MemberUse};
pub use types::{FieldRef, JvmType, MethodRef, MethodType, Name};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("`{0}` is not a JVM descriptor")]
    BadDescriptor(String),
    #[error("class {0} needs more than the 65,535 constants that the JVM allows")]
    TooManyConstants(Name),
    #[error("method {0} is too large for the JVM")]
    MethodTooLarge(String),
    #[error("method {0} has more than the 255 parameter slots that the JVM allows")]
    TooManyParameters(String),
    #[error(transparent)]
    Format(#[from] ristretto_classfile::Error),
}
