//! Files and folders, on `java.nio.file`.

mod attributes;
mod file;
mod folder;

pub use self::attributes::*;
pub use self::file::*;
pub use self::folder::*;
pub use crate::sys::fs::common::{Dir, exists};
