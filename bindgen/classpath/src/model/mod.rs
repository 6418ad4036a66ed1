//! What a class file says about its API, as owned data.
//!
//! Names and texts are as the file has them: any of them may hold any character.

mod class;
mod member;
mod types;

pub use class::{Class, KotlinMetadata, Nesting};
pub use member::{Constant, Field, Method, Param};
pub use types::{ClassType, Nullability, Type, TypeArg, TypeKind, TypeParam};

/// The package of a class's name, with slashes; empty for the unnamed package.
pub fn package_of(class: &str) -> &str {
    class.rsplit_once('/').map_or("", |(package, _)| package)
}

bitflags::bitflags! {
    /// Access flags. Some bits mean one thing on a field and another on a method.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Access: u16 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        /// Of methods.
        const BRIDGE = 0x0040;
        /// Of methods.
        const VARARGS = 0x0080;
        const NATIVE = 0x0100;
        const INTERFACE = 0x0200;
        const ABSTRACT = 0x0400;
        const SYNTHETIC = 0x1000;
        const ANNOTATION = 0x2000;
        /// Of an enum, and of its constants.
        const ENUM = 0x4000;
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
