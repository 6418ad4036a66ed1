//! How a call of a Kotlin function differs from what its signature shows.

use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_java_model::{JvmType, Name};

/// The JVM's arguments are the receiver, the parameters, a continuation, the masks and a null. The
/// default is Java's, with only the first two.
#[derive(Debug, Clone, Default)]
pub struct Convention {
    /// Kotlin's name, which for a setter is `setName`.
    pub name: Option<Name>,
    pub is_accessor: bool,
    /// Whether its first parameter is a receiver.
    pub is_extension: bool,
    pub receiver: Option<Receiver>,
    /// What is called in place of the member's own method.
    pub target: Option<Arc<MethodRef>>,
    pub is_suspend: bool,
    /// How many `int`s say which arguments are left to their defaults.
    pub masks: usize,
    /// Whether a constructor's descriptor ends with a parameter that only tells it from others.
    pub has_marker: bool,
    /// The Rust names of the form that takes only the parameters with no default.
    pub short_names: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Receiver {
    /// The one instance of `class`, for a member that is static in Rust.
    Singleton { class: Name, holder: Name, field: Name },
    /// What the instance of a value class wraps.
    Unboxed(JvmType),
}

impl Convention {
    pub fn is_on_singleton(&self) -> bool {
        matches!(self.receiver, Some(Receiver::Singleton { .. }))
    }
}
