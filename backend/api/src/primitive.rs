//! The primitives that cross, and their boxes.

use ironjar_classfile::JvmType;
use ironjar_java_model::ClassName;
use ironjar_schema::{Kind, Repr};

/// A primitive type, and its box in `java.lang`.
pub struct Primitive {
    pub repr: Repr,
    pub ty: JvmType,
    boxed: &'static str,
}

static PRIMITIVES: [Primitive; 7] = [
    Primitive { repr: Repr::Boolean, ty: JvmType::Boolean, boxed: "Boolean" },
    Primitive { repr: Repr::Byte, ty: JvmType::Byte, boxed: "Byte" },
    Primitive { repr: Repr::Short, ty: JvmType::Short, boxed: "Short" },
    Primitive { repr: Repr::Int, ty: JvmType::Int, boxed: "Integer" },
    Primitive { repr: Repr::Long, ty: JvmType::Long, boxed: "Long" },
    Primitive { repr: Repr::Float, ty: JvmType::Float, boxed: "Float" },
    Primitive { repr: Repr::Double, ty: JvmType::Double, boxed: "Double" },
];

impl Primitive {
    pub fn of_repr(repr: Repr) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.repr == repr)
    }

    pub fn of_kind(kind: Kind) -> Option<&'static Self> {
        Self::of_repr(kind.repr()?)
    }

    pub fn of(ty: &JvmType) -> Option<&'static Self> {
        PRIMITIVES.iter().find(|primitive| primitive.ty == *ty)
    }

    pub fn boxed(&self) -> ClassName {
        ClassName::new("java.lang", self.boxed)
    }
}
