//! Files and folders, on `java.nio.file`.

mod attributes;
mod file;
mod folder;

pub use self::attributes::*;
pub use self::file::*;
pub use self::folder::*;
use crate::io;
use crate::path::Path;
pub use crate::sys::fs::common::{Dir, exists};

pub fn with_native_path<T>(path: &Path, act: &dyn Fn(&Path) -> io::Result<T>) -> io::Result<T> {
    act(path)
}
