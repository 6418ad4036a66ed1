//! Reads the API of compiled JVM code: JARs, class folders, AARs and the JDK.

mod class_path;
mod model;

pub use class_path::{ClassPath, Origin};
pub use ironjar_classfile::{JvmType, MethodType, Name};
pub use model::*;
