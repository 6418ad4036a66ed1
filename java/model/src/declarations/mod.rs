//! What a class file says about its API, as owned data.
//!
//! Names and texts are as the file has them: any of them may hold any character.

mod class;
mod member;

pub use class::{Class, KotlinMetadata, Nesting};
use ironjar_classfile::access;
pub use member::{Field, Method, Param};

/// The package of a class's name, with slashes; empty for the unnamed package.
pub fn package_of(class: &str) -> &str {
    class.rsplit_once('/').map_or("", |(package, _)| package)
}

bitflags::bitflags! {
    /// Access flags. Some bits mean one thing on a field and another on a method.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Access: u16 {
        const PUBLIC = access::PUBLIC;
        const PRIVATE = access::PRIVATE;
        const PROTECTED = access::PROTECTED;
        const STATIC = access::STATIC;
        const FINAL = access::FINAL;
        /// Of methods.
        const BRIDGE = access::BRIDGE;
        /// Of methods.
        const VARARGS = access::VARARGS;
        const NATIVE = access::NATIVE;
        const INTERFACE = access::INTERFACE;
        const ABSTRACT = access::ABSTRACT;
        const SYNTHETIC = access::SYNTHETIC;
        const ANNOTATION = access::ANNOTATION;
        /// Of an enum, and of its constants.
        const ENUM = access::ENUM;
    }
}

/// Marked by `@Deprecated`, Kotlin's `@Deprecated`, or Javadoc's `@deprecated`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Deprecation {
    pub since: Option<String>,
    pub for_removal: bool,
    /// Kotlin's message. Java's is in the Javadoc.
    pub message: Option<String>,
    /// Whether Kotlin refuses every use: its level is `ERROR` or `HIDDEN`.
    pub is_error: bool,
}
