//! How bytecode reads and writes Rust's memory, and Java's arrays.

use std::sync::{Arc, LazyLock};

use ironjar_classfile::{FieldRef, JvmType, MethodRef, MethodType, Op};
use ironjar_ir::Width;
use ironjar_links::runtime::{Access, UNSAFE};

/// A load or a store: the field of `Access` to push first, and the method to call on it.
pub type Accessor = (Arc<FieldRef>, Arc<MethodRef>);

pub fn loader(width: Width) -> &'static Accessor {
    &ACCESSORS[width as usize][0]
}

pub fn storer(width: Width) -> &'static Accessor {
    &ACCESSORS[width as usize][1]
}

/// An array's element type, and the instructions that load and store one.
pub fn elements(width: Width) -> (JvmType, Op, Op) {
    match width {
        Width::Byte => (JvmType::Byte, Op::BALoad, Op::BAStore),
        Width::Char => (JvmType::Short, Op::SALoad, Op::SAStore),
        Width::Int => (JvmType::Int, Op::IALoad, Op::IAStore),
        Width::Long => (JvmType::Long, Op::LALoad, Op::LAStore),
        Width::Float => (JvmType::Float, Op::FALoad, Op::FAStore),
        Width::Double => (JvmType::Double, Op::DALoad, Op::DAStore),
    }
}

/// In the order of [`Width`]. Each field has the name of its method.
static ACCESSORS: LazyLock<[[Accessor; 2]; 6]> = LazyLock::new(|| {
    let accessor =
        |field: Arc<FieldRef>, ty| (field.clone(), MethodRef::new(UNSAFE, &field.name, ty));
    let fields = [
        (Access::getByte(), Access::putByte(), JvmType::Byte),
        (Access::getChar(), Access::putChar(), JvmType::Char),
        (Access::getInt(), Access::putInt(), JvmType::Int),
        (Access::getLong(), Access::putLong(), JvmType::Long),
        (Access::getFloat(), Access::putFloat(), JvmType::Float),
        (Access::getDouble(), Access::putDouble(), JvmType::Double),
    ];
    fields.map(|(get, put, ty)| {
        [
            accessor(get, MethodType::new([JvmType::Long], Some(ty.clone()))),
            accessor(put, MethodType::new([JvmType::Long, ty], None)),
        ]
    })
});
