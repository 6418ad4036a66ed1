//! The runtime's members that compiled code refers to. docs/runtime.md describes them.

use std::sync::{Arc, LazyLock};

use ironjar_classfile::{FieldRef, JvmType, MethodRef, MethodType, Name};

use crate::ir::Width;

/// Holds the runtime and all compiled code, until the linker gives it the JAR's own name.
pub const PACKAGE: &str = "ironjar/rt/";
pub const UNSAFE: &str = "sun/misc/Unsafe";
/// A stack is made of chunks of this size, each aligned to it.
pub const STACK_CHUNK: i64 = 1 << 16;
/// The bytes on each side of a static or a local in a checked JAR. `Checked.java` agrees.
pub const GUARD: u64 = 32;

/// The one method of `Program` that no Rust function is behind.
pub const RESUME_HOOK: &str = "resume";

pub fn class(simple_name: &str) -> String {
    format!("{PACKAGE}{simple_name}")
}

pub fn method(simple_class: &str, name: &str, descriptor: &'static str) -> Arc<MethodRef> {
    MethodRef::known(&class(simple_class), name, descriptor)
}

macro_rules! cached {
    ($($name:ident: $ty:ty = $value:expr;)*) => {
        $(pub fn $name() -> $ty {
            static CACHED: LazyLock<$ty> = LazyLock::new(|| $value);
            CACHED.clone()
        })*
    };
}

cached! {
    new_local_handle: Arc<MethodRef> = method("Handles", "newLocal", "(Ljava/lang/Object;J)J");
    handle_target: Arc<MethodRef> = method("Handles", "get", "(J)Ljava/lang/Object;");
    enter_frame: Arc<MethodRef> = method("Stack", "enter", "(JI)J");
    thread_locals: Arc<MethodRef> = method("Stack", "threadLocals", "(J)J");
    new_unwind: Arc<MethodRef> = method("Unwind", "of", "(JJ)Lironjar/rt/Unwind;");
    throwable_class: Name = "java/lang/Throwable".into();
    unwind_class: Name = class("Unwind").into();
    unwind_exception: Arc<FieldRef> = FieldRef::new(&unwind_class(), "exception", JvmType::Long);
    statics_base: Arc<FieldRef> = FieldRef::new(&class("Statics"), "BASE", JvmType::Long);
}

/// A load or a store: the field of `Access` to push first, and the method to call on it.
pub type Accessor = (Arc<FieldRef>, Arc<MethodRef>);

pub fn loader(width: Width) -> &'static Accessor {
    &ACCESSORS[width as usize][0]
}

pub fn storer(width: Width) -> &'static Accessor {
    &ACCESSORS[width as usize][1]
}

/// In the order of [`Width`].
static ACCESSORS: LazyLock<[[Accessor; 2]; 6]> = LazyLock::new(|| {
    use JvmType::*;
    let accessor = |name: String, ty: MethodType| {
        (
            FieldRef::new(&class("Access"), &name, JvmType::class(UNSAFE)),
            MethodRef::new(UNSAFE, &name, ty),
        )
    };
    [
        ("Byte", Byte),
        ("Char", Char),
        ("Int", Int),
        ("Long", Long),
        ("Float", Float),
        ("Double", Double),
    ]
    .map(|(name, ty)| {
        [
            accessor(format!("get{name}"), MethodType::new([Long], Some(ty.clone()))),
            accessor(format!("put{name}"), MethodType::new([Long, ty], None)),
        ]
    })
});
