//! Java's types, each with what it stands for in Rust.

use ironjar_classfile::JvmType;
use ironjar_java_model::TypeKind;
use ironjar_schema::Kind;

use crate::primitive::Primitive;

pub type Type = ironjar_java_model::Type<RustSide>;

/// What a Java type stands for.
#[derive(Debug, Clone, PartialEq)]
pub struct RustSide {
    pub is_nullable: bool,
    /// It tells `u32` from `i32`, which Java does not. For a collection that is written back, it is
    /// `Mutable`.
    pub rust: Kind,
    /// A closure's result and parameters, all as references.
    pub call: Vec<Type>,
}

impl Default for RustSide {
    fn default() -> Self {
        Kind::JavaClass.into()
    }
}

impl From<Kind> for RustSide {
    fn from(rust: Kind) -> Self {
        Self { is_nullable: false, rust, call: Vec::new() }
    }
}

#[easy_ext::ext(WithRustSide)]
pub impl Type {
    fn nullable(mut self) -> Self {
        self.note.is_nullable = true;
        self
    }

    /// An unsigned primitive in the one that has just its bits. Any other type is left as it is.
    fn as_bits(&self) -> Self {
        match Primitive::of_kind(self.note.rust.signed()).filter(|_| self.is_primitive()) {
            Some(bits) => Self::primitive(bits.ty.clone()).noted(self.note.rust),
            None => self.clone(),
        }
    }

    /// This type and all that are written inside it.
    fn nested(&self) -> Vec<&Type> {
        let inside = self.args().iter().chain(&self.note.call).flat_map(Self::nested);
        [self].into_iter().chain(inside).collect()
    }

    fn is_unsigned(&self) -> bool {
        self.note.rust.signed() != self.note.rust
    }

    fn is_unsigned_array(&self) -> bool {
        matches!(&self.kind, TypeKind::Array(element) if element.is_unsigned())
    }
}

pub fn int() -> Type {
    Type::primitive(JvmType::Int).noted(Kind::I32)
}

pub fn boolean() -> Type {
    Type::primitive(JvmType::Boolean).noted(Kind::Bool)
}
