//! The runtime's entry points: each member of its classes that anything but Java source refers to.
//!
//! `runtime::Stack::enter()` is that method. The runtime's build fails unless its classes have
//! all that is listed here.

#[macro_use]
mod table;

mod interop;
mod kotlin;
mod machine;
mod system;
mod types;

use std::sync::Arc;

use ironjar_classfile::MethodRef;

pub use self::interop::*;
pub use self::kotlin::*;
pub use self::machine::*;
pub use self::system::*;
pub use self::table::{Entry, EntryPoint, Origin, RuntimeClass};

/// Holds the runtime and all compiled code, until the linker gives it the JAR's own name.
pub const PACKAGE: &str = "ironjar/rt/";
/// Holds the classes that an API's callers may name.
pub const PUBLIC_PACKAGE: &str = "org/rustlang/runtime/";
pub const UNSAFE: &str = "sun/misc/Unsafe";
/// A stack is made of chunks of this size, each aligned to it.
pub const STACK_CHUNK: i64 = 1 << 16;
/// The bytes on each side of a static or a local in a checked JAR. `Checked.java` agrees.
pub const GUARD: u64 = 32;

/// The classes of `runtime/java`.
pub fn java_classes() -> impl Iterator<Item = &'static RuntimeClass> {
    [machine::all(), interop::all(), system::all()].into_iter().flatten()
}

/// The classes of `kotlin-runtime`.
pub fn kotlin_classes() -> impl Iterator<Item = &'static RuntimeClass> {
    kotlin::all().iter()
}

/// The whole name of a class in [`PACKAGE`].
pub fn class(simple_name: &str) -> String {
    format!("{PACKAGE}{simple_name}")
}

/// The static method that `Class.method` names.
pub fn static_method(path: &str) -> Option<Arc<MethodRef>> {
    let (class, method) = path.split_once('.')?;
    let class = java_classes().chain(kotlin_classes()).find(|it| it.simple_name == class)?;
    match class.entry_points.iter().find(|it| it.label() == method)?.entry {
        Entry::Static(method) => Some(method()),
        _ => None,
    }
}
