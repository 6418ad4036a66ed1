//! What was bound, and what was left out.

use std::fmt;
use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_java_model::Name;

#[derive(Debug, Clone)]
pub struct Bindings {
    /// Formatted Rust, for `mod` or `include!`.
    pub source: String,
    /// The same, with the marks by which a crate can leave out what it does not use.
    pub marked_source: String,
    /// How many classes were selected.
    pub classes: usize,
    /// The public constructors, methods and fields that those classes declare.
    pub public_members: usize,
    pub bound_members: usize,
    /// The public methods of those classes that give a reference.
    pub reference_results: usize,
    /// Those of them whose result is no `Option`.
    pub non_null_results: usize,
    /// Those of these that have no annotation to say so.
    pub inferred_results: Vec<Arc<MethodRef>>,
    pub left_out: Vec<LeftOut>,
    /// Supertypes that are not on the class path, whose members are therefore not inherited.
    pub missing_supertypes: Vec<Name>,
    /// Other classes that signatures mention and that are not on the class path. They are bound as
    /// types with no members.
    pub missing_types: Vec<Name>,
    /// Classes that are bound as Java's since their Kotlin metadata cannot be read, with the cause.
    pub unreadable_metadata: Vec<(Name, String)>,
}

/// A public member with no binding.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LeftOut {
    /// With slashes.
    pub class: Name,
    /// As Java spells it: `add(int, java.lang.String)`.
    pub member: String,
    pub reason: Reason,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    /// It takes an instance of this class, which code outside its package cannot name.
    HiddenParameter(Name),
    /// Its name or its class's has a character that a link name cannot hold.
    UnlinkableName,
    /// It constructs an abstract class that cannot be extended from outside its package.
    AbstractClass,
    /// A Kotlin function with a reified type parameter, whose method throws.
    Reified,
    /// A Kotlin function with no public method.
    InlineOnly,
    /// Its method takes more than the Kotlin function does.
    ImplicitParameters,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::HiddenParameter(class) => {
                write!(f, "it takes a {}, which is not public", class.replace('/', "."))
            }
            Self::UnlinkableName => f.write_str("its name cannot be written in a link name"),
            Self::AbstractClass => f.write_str("its class is abstract and cannot be extended"),
            Self::Reified => f.write_str("only Kotlin can inline it, for its reified type"),
            Self::InlineOnly => {
                f.write_str("only Kotlin can inline it, as it has no public method")
            }
            Self::ImplicitParameters => {
                f.write_str("it takes context parameters, or ones that a compiler plugin adds")
            }
        }
    }
}
