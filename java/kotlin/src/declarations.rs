//! What one annotation declares, with its tables and default signatures resolved.

use std::sync::Arc;

use crate::flags;

pub type Text = Arc<str>;

#[derive(Debug, Clone, PartialEq)]
pub enum Metadata {
    Class(Class),
    /// The top-level declarations of a file, whose class may be a part of a multi-file facade.
    File(Members),
    /// The JVM's names of the parts.
    MultiFileFacade(Vec<Text>),
    /// A lambda, a `DefaultImpls` or the like.
    Synthetic,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    pub flags: i32,
    /// The simple name.
    pub companion: Option<Text>,
    /// The direct ones, if it is sealed, each as `pkg/Outer.Inner`.
    pub subclasses: Vec<Text>,
    pub constructors: Vec<Function>,
    pub members: Members,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Members {
    pub functions: Vec<Function>,
    pub properties: Vec<Property>,
}

/// Also a constructor or an accessor.
#[derive(Debug, Clone, PartialEq)]
pub struct Function {
    pub name: Text,
    pub visibility: Visibility,
    pub is_suspend: bool,
    pub is_reified: bool,
    pub receiver: Option<Type>,
    pub params: Vec<Parameter>,
    /// `None` for a constructor or a setter.
    pub result: Option<Type>,
    pub method: Signature,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Property {
    pub name: Text,
    pub visibility: Visibility,
    pub ty: Type,
    /// The name of its field, which for a companion is in the outer class.
    pub field: Option<Text>,
    pub getter: Option<Function>,
    pub setter: Option<Function>,
    /// The method that carries its annotations.
    pub annotations: Option<Signature>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Parameter {
    pub name: Text,
    pub ty: Type,
    pub has_default: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Type {
    /// As `pkg/Outer.Inner`. `None` for a type parameter.
    pub class: Option<Text>,
    /// `None` if it is open: for a type from Java, and a type parameter with a nullable bound.
    pub is_nullable: Option<bool>,
    /// `None` for `*`.
    pub args: Vec<Option<Type>>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Signature {
    pub name: Text,
    pub descriptor: Text,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Visibility {
    Public,
    Protected,
    /// Internal, private or local.
    Hidden,
}

impl Visibility {
    pub(crate) fn of(bits: i32) -> Self {
        match bits & flags::VISIBILITY {
            flags::PUBLIC => Self::Public,
            flags::PROTECTED => Self::Protected,
            _ => Self::Hidden,
        }
    }
}

impl Class {
    pub fn visibility(&self) -> Visibility {
        Visibility::of(self.flags)
    }

    /// `kind` is one of [`flags::class`].
    pub fn is_of_kind(&self, kind: i32) -> bool {
        self.flags & flags::class::KIND == kind
    }

    pub fn is_sealed(&self) -> bool {
        self.flags & flags::MODALITY == flags::SEALED
    }

    pub fn is_value(&self) -> bool {
        self.flags & flags::class::VALUE != 0
    }
}
