//! Reads the API of compiled JVM code: JARs, class folders, AARs and the JDK.

mod assumed;
mod class_path;
mod container;
pub mod inheritance;
mod jdk;
pub mod maven;
mod model;
mod paths;
mod read;
mod root;
pub mod spelling;
mod surface;

pub use class_path::{ClassPath, Locations, Origin};
pub use container::{Container, LARGEST_ENTRY, MOST_ENTRIES};
pub use ironjar_classfile::{JvmType, MethodType, Name};
pub use jdk::has_jdk;
pub use model::*;
pub use paths::{expand_class_path, ironjar_home};
pub use read::read_class;
pub use surface::Surface;
