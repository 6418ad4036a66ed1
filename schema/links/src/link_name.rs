//! The `#[link_name]` of an import.

use std::fmt;

use ironjar_classfile::{MethodType, Name};

use crate::Target;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LinkName {
    pub catching: Catching,
    pub form: Form,
}

/// Whether a Java exception comes back as a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Catching {
    No,
    Try,
    /// As `Try`, for std's calls to the system.
    System,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Form {
    Target(Target),
    /// Makes an object of a class that the linker writes.
    Implement(Implemented),
}

/// A class whose methods are Rust's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Implemented {
    pub superclass: Name,
    pub interfaces: Vec<Name>,
    pub super_constructor: MethodType,
    /// Rust knows them by their positions.
    pub methods: Vec<(Name, MethodType)>,
}

impl LinkName {
    /// A symbol that starts so is an import, and no object file defines it.
    pub const PREFIX: &str = "jvm:";

    pub fn new(catching: Catching, target: Target) -> Self {
        Self { catching, form: Form::Target(target) }
    }
}

impl Catching {
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::No => "",
            Self::Try => "try:",
            Self::System => "system:",
        }
    }
}

impl fmt::Display for LinkName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::PREFIX, self.catching.prefix())?;
        match &self.form {
            Form::Target(target) => target.fmt(f),
            Form::Implement(Implemented { superclass, interfaces, super_constructor, methods }) => {
                let methods = methods.iter().map(|(name, ty)| format!("{name}{ty}"));
                let (interfaces, methods) =
                    (interfaces.join(","), Vec::from_iter(methods).join(","));
                write!(f, "implement:{superclass}:{interfaces}:{super_constructor}:{methods}")
            }
        }
    }
}
