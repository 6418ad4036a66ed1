//! The one model of Java's generic types.
//!
//! Its users differ only in the note `N` that they keep beside each part of a type, and in how they
//! refer to a type variable, `V`. The defaults are what a class file has.

use ironjar_classfile::{JvmType, Name};

use crate::ClassName;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Type<N = Nullability, V = Name> {
    pub kind: TypeKind<N, V>,
    pub note: N,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TypeKind<N = Nullability, V = Name> {
    /// Never a class or an array.
    Primitive(JvmType),
    Class(ClassType<N, V>),
    Array(Box<Type<N, V>>),
    /// Declared by the method, its class or an outer class; in a damaged file, by none of them.
    Variable(V),
    /// Only as a type argument. The note of its bound speaks for both.
    Wildcard(Wildcard, Box<Type<N, V>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wildcard {
    /// `?`, whose bound is not written.
    Any,
    Extends,
    Super,
}

/// What the annotations on a use of a type say, or else the default of its class or package.
///
/// A default never makes a type variable `NonNull`, since it may stand for a nullable type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Nullability {
    #[default]
    Unknown,
    Nullable,
    NonNull,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct ClassType<N = Nullability, V = Name> {
    /// The whole name, as in `java/util/Map$Entry`.
    pub name: Name,
    /// Empty for a raw type. Their number may differ from the class's, if that is of another release.
    pub args: Vec<Type<N, V>>,
    /// `Outer<A>`, in `Outer<A>.Inner<B>`.
    pub outer: Option<Box<Self>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TypeParam {
    pub name: Name,
    /// The first one is what the variable erases to. In a damaged file, bounds may form a cycle.
    pub bounds: Vec<Type>,
}

/// A way to refer to a type variable.
pub trait Variable {
    /// As far as the reference alone tells.
    fn erased(&self) -> JvmType;
}

impl Variable for Name {
    fn erased(&self) -> JvmType {
        JvmType::object()
    }
}

impl<N, V> ClassType<N, V> {
    pub fn raw(name: Name) -> Self {
        Self { name, args: Vec::new(), outer: None }
    }
}

impl<N: Default, V> Type<N, V> {
    pub fn primitive(ty: JvmType) -> Self {
        TypeKind::Primitive(ty).into()
    }

    pub fn class(name: impl Into<Name>, args: Vec<Self>) -> Self {
        TypeKind::Class(ClassType { name: name.into(), args, outer: None }).into()
    }

    /// A class with no type arguments, by its name with slashes.
    pub fn raw(name: &str) -> Self {
        Self::class(name, Vec::new())
    }

    pub fn object() -> Self {
        Self::raw(JvmType::OBJECT)
    }

    pub fn variable(variable: impl Into<V>) -> Self {
        TypeKind::Variable(variable.into()).into()
    }

    /// `?`
    pub fn any() -> Self {
        Self::object().as_bound_of(Wildcard::Any)
    }

    pub fn array(self) -> Self {
        TypeKind::Array(Box::new(self)).into()
    }

    pub fn as_bound_of(self, wildcard: Wildcard) -> Self {
        TypeKind::Wildcard(wildcard, Box::new(self)).into()
    }
}

impl<N, V> Type<N, V> {
    pub fn noted(self, note: impl Into<N>) -> Self {
        Self { kind: self.kind, note: note.into() }
    }

    pub fn as_primitive(&self) -> Option<&JvmType> {
        if let TypeKind::Primitive(primitive) = &self.kind { Some(primitive) } else { None }
    }

    pub fn is_primitive(&self) -> bool {
        self.as_primitive().is_some()
    }

    pub fn as_class(&self) -> Option<&ClassType<N, V>> {
        if let TypeKind::Class(class) = &self.kind { Some(class) } else { None }
    }

    pub fn as_variable(&self) -> Option<&V> {
        if let TypeKind::Variable(variable) = &self.kind { Some(variable) } else { None }
    }

    pub fn class_name(&self) -> Option<ClassName> {
        self.as_class().map(|class| ClassName::parse(&class.name))
    }

    pub fn args(&self) -> &[Self] {
        self.as_class().map_or(&[], |class| &class.args)
    }

    /// Visits this type, and then those inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match &self.kind {
            TypeKind::Class(class) => class.args.iter().for_each(|arg| arg.walk(visit)),
            TypeKind::Array(inner) | TypeKind::Wildcard(_, inner) => inner.walk(visit),
            TypeKind::Primitive(_) | TypeKind::Variable(_) => {}
        }
    }

    pub fn erased(&self) -> JvmType
    where
        V: Variable,
    {
        match &self.kind {
            TypeKind::Primitive(primitive) => primitive.clone(),
            TypeKind::Class(class) => JvmType::Class(class.name.clone()),
            TypeKind::Array(element) => element.erased().array(),
            TypeKind::Variable(variable) => variable.erased(),
            TypeKind::Wildcard(_, bound) => bound.erased(),
        }
    }
}

impl Type {
    /// Whether each type variable in it is one of these.
    pub fn is_within(&self, variables: &[TypeParam]) -> bool {
        let mut is_within = true;
        self.walk(&mut |part| {
            let is_known = |name: &Name| variables.iter().any(|it| it.name == *name);
            is_within &= part.as_variable().is_none_or(is_known);
        });
        is_within
    }
}

impl<N: Default, V> From<TypeKind<N, V>> for Type<N, V> {
    fn from(kind: TypeKind<N, V>) -> Self {
        Self { kind, note: N::default() }
    }
}

impl<N: Default, V> From<&JvmType> for Type<N, V> {
    fn from(erased: &JvmType) -> Self {
        match erased {
            JvmType::Class(name) => Self::class(name.clone(), Vec::new()),
            JvmType::Array(element) => Self::from(&**element).array(),
            primitive => Self::primitive(primitive.clone()),
        }
    }
}
