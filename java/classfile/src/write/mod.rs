//! Writes class files.
//!
//! A method is built as symbolic [`Code`], which knows its size before it belongs to a class.
//! [`Class::to_bytes`] then lays it out and computes its stack map frames.

mod assemble;
mod attribute;
mod class;
mod code;
mod flow;
mod frames;
mod local_names;
mod module;
mod op;
mod pool;
mod tidy;

pub use attribute::{Annotation, Attribute, Element, InnerClass, Literal, RecordComponent};
pub use class::{Class, Field, Method};
pub use code::{Code, DynamicCall, FieldAccess, Invoke, Label, Local};
pub use local_names::LocalName;
pub use module::Module;
pub use op::{Condition, Op};
pub(crate) use pool::utf8_constant;
