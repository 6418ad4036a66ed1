//! Turns a class file into a [`Class`].

mod annotations;
mod class;
mod member;
mod nullability;
mod signature;

use anyhow::Result;
use ironjar_classfile::read::ClassFile;

pub use self::class::{defaults_inside, nesting, to_class};
pub use self::nullability::NonNullDefaults;
use crate::Class;

/// Reads one class by itself, with no defaults from its package.
pub fn read_class(bytes: &[u8]) -> Result<Class> {
    to_class(&ClassFile::parse(bytes)?, NonNullDefaults::empty())
}
