use ironjar_classfile::read::Constant;
use ironjar_classfile::{JvmType, MethodType, Name};

use super::{Access, Deprecation};
use crate::{Type, TypeKind, TypeParam};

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

    /// A method of which only the descriptor is known.
    pub fn erased(name: Name, access: Access, descriptor: MethodType) -> Self {
        Self {
            name,
            access,
            type_params: Vec::new(),
            params: descriptor
                .params
                .iter()
                .map(|ty| Param { name: None, ty: ty.into() })
                .collect(),
            result: descriptor.result.as_ref().map(Type::from),
            descriptor,
            throws: Vec::new(),
            deprecation: None,
            annotations: Vec::new(),
            doc: None,
        }
    }

    pub fn without_generics(&self) -> Self {
        let mut erased = Self::erased(self.name.clone(), self.access, self.descriptor.clone());
        erased
            .params
            .iter_mut()
            .zip(&self.params)
            .for_each(|(it, own)| it.name.clone_from(&own.name));
        let classes = self.throws.iter().filter(|it| matches!(it.kind, TypeKind::Class(_)));
        Self {
            throws: classes.cloned().collect(),
            deprecation: self.deprecation.clone(),
            doc: self.doc.clone(),
            ..erased
        }
    }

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
