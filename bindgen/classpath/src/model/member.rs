use ironjar_classfile::{JvmType, MethodType, Name};

use super::{Access, Deprecation, Type, TypeParam};

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: Name,
    pub access: Access,
    pub descriptor: JvmType,
    /// The generic type, or the erased one if the signature is missing or unusable.
    pub ty: Type,
    /// Only on a static final field, and always of the field's type.
    pub constant: Option<Constant>,
    pub deprecation: Option<Deprecation>,
    pub annotations: Vec<Name>,
    pub doc: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Constant {
    Boolean(bool),
    Byte(i8),
    Char(u16),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// A string with a lone surrogate is not given as a constant.
    String(String),
}

/// A method or constructor. Its types are generic, or erased if the signature is missing or unusable.
#[derive(Debug, Clone, PartialEq)]
pub struct Method {
    pub name: Name,
    pub access: Access,
    pub descriptor: MethodType,
    pub type_params: Vec<TypeParam>,
    /// One for each of the descriptor's, so an inner class's constructor has its outer instance.
    pub params: Vec<Param>,
    /// `Some` exactly when the descriptor's is.
    pub result: Option<Type>,
    pub throws: Vec<Type>,
    pub deprecation: Option<Deprecation>,
    pub annotations: Vec<Name>,
    pub doc: Option<String>,
}

impl Method {
    pub const CONSTRUCTOR: &str = "<init>";

    pub fn is_constructor(&self) -> bool {
        &*self.name == Self::CONSTRUCTOR
    }

    pub fn is_static(&self) -> bool {
        self.access.contains(Access::STATIC)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Param {
    /// From the class file's debugging information, or from the sources. Names may repeat.
    pub name: Option<Name>,
    pub ty: Type,
}
