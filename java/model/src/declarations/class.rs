use ironjar_classfile::Name;

use super::{Access, Deprecation, Field, Method};
use crate::{ClassType, TypeParam};

#[derive(Debug, Clone, PartialEq)]
pub struct Class {
    /// With slashes, as in `java/util/Map$Entry`.
    pub name: Name,
    /// For a nested class, the flags of its declaration, which may be `STATIC` or `PROTECTED`.
    pub access: Access,
    pub nesting: Nesting,
    pub type_params: Vec<TypeParam>,
    /// `None` only for `java/lang/Object`. In a damaged JAR, supertypes may form a cycle.
    pub superclass: Option<ClassType>,
    pub interfaces: Vec<ClassType>,
    /// The permitted subclasses, if the class is sealed.
    pub permitted: Option<Vec<Name>>,
    /// In the file's order, without the private ones.
    pub fields: Vec<Field>,
    /// In the file's order, without the private ones and the static initializer.
    pub methods: Vec<Method>,
    pub deprecation: Option<Deprecation>,
    /// The classes of the annotations on the declaration.
    pub annotations: Vec<Name>,
    /// The Javadoc comment, with its tags and HTML, and without its stars.
    pub doc: Option<String>,
    pub kotlin: Option<KotlinMetadata>,
}

impl Class {
    /// A top-level class with no flags, supertypes or members.
    pub fn empty(name: Name) -> Self {
        Self {
            name,
            access: Access::empty(),
            nesting: Nesting::TopLevel,
            type_params: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            permitted: None,
            fields: Vec::new(),
            methods: Vec::new(),
            deprecation: None,
            annotations: Vec::new(),
            doc: None,
            kotlin: None,
        }
    }

    /// With slashes; empty for the unnamed package.
    pub fn package(&self) -> &str {
        super::package_of(&self.name)
    }

    pub fn is_interface(&self) -> bool {
        self.access.contains(Access::INTERFACE)
    }

    /// Whether its constructors take an instance of the outer class first.
    pub fn is_inner(&self) -> bool {
        matches!(self.nesting, Nesting::Member { .. }) && !self.access.contains(Access::STATIC)
    }

    /// The superclass, then the interfaces.
    pub fn supertypes(&self) -> impl Iterator<Item = &ClassType> {
        self.superclass.iter().chain(&self.interfaces)
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Nesting {
    TopLevel,
    /// The name of `outer` is always shorter than the member's own, so the chain ends.
    Member {
        outer: Name,
        simple_name: Name,
    },
    /// Declared in a method or an initializer, with or without a name.
    Local,
}

/// The fields of `kotlin.Metadata`, undecoded.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct KotlinMetadata {
    /// `k`
    pub kind: i32,
    /// `mv`
    pub version: Vec<i32>,
    /// `d1`
    pub data: Vec<String>,
    /// `d2`
    pub strings: Vec<String>,
    /// `xs`
    pub extra_string: Option<String>,
    /// `pn`
    pub package_name: Option<String>,
    /// `xi`
    pub extra_int: i32,
}
