//! What an import does.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef};

/// What a keyed import may mean, by key.
pub type Candidates = BTreeMap<u64, Target>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Target {
    /// A `Special` call is made as if from the receiver's class.
    Call(Invoke, Arc<MethodRef>),
    /// Makes an object with this constructor.
    New(Arc<MethodRef>),
    Field(FieldAccess, Arc<FieldRef>),
    /// A field access or a static call, made as if from the class of an added first argument. An
    /// instance field's receiver is that argument.
    Protected(Box<Target>),
    /// Gives its argument, or throws if that is neither null nor of this type.
    Cast(JvmType),
    InstanceOf(JvmType),
    /// Gives the `Class`.
    ClassOf(JvmType),
    /// Linked at its first call, by name and shape. What the link name leaves out is empty.
    Dynamic {
        lookup: Lookup,
        owner: String,
        member: String,
        descriptor: String,
    },
}

/// What a short link name looks for. The runtime's `Imports` knows these by their words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Lookup {
    Static,
    New,
    Virtual,
    Field,
    StaticField,
}

/// Writes the part of a link name that follows its prefixes.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Call(invoke, method) => {
                let word = match invoke {
                    Invoke::Static => "static",
                    Invoke::Virtual => "virtual",
                    Invoke::Interface => "interface",
                    Invoke::Special => "special",
                };
                write!(f, "{word}:{}:{}:{}", method.owner, method.name, method.ty)
            }
            Self::New(constructor) => write!(f, "new:{}:{}", constructor.owner, constructor.ty),
            Self::Field(access, field) => {
                let is_static = matches!(access, FieldAccess::GetStatic | FieldAccess::PutStatic);
                let word = if is_static { Lookup::StaticField } else { Lookup::Field };
                write!(f, "{word}:{}:{}:{}", field.owner, field.name, field.ty)
            }
            Self::Protected(member) => write!(f, "protected:{member}"),
            Self::Cast(ty) => write!(f, "cast:{}", ty.constant_name()),
            Self::InstanceOf(ty) => write!(f, "instance-of:{}", ty.constant_name()),
            Self::ClassOf(ty) => write!(f, "class-of:{}", ty.constant_name()),
            Self::Dynamic { lookup, owner, member, descriptor } => {
                write!(f, "{lookup}")?;
                let mut given = [owner, member, descriptor].into_iter().filter(|it| !it.is_empty());
                given.try_for_each(|part| write!(f, ":{part}"))
            }
        }
    }
}
