//! Generic types.

use ironjar_classfile::{JvmType, Name};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Type {
    pub kind: TypeKind,
    pub nullability: Nullability,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TypeKind {
    /// Never a class or an array.
    Primitive(JvmType),
    Class(ClassType),
    Array(Box<Type>),
    /// Declared by the method, its class or an outer class; in a damaged file, by none of them.
    Variable(Name),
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
pub struct ClassType {
    /// The whole name, as in `java/util/Map$Entry`.
    pub name: Name,
    /// Empty for a raw type. Their number may differ from the class's, if that is of another release.
    pub args: Vec<TypeArg>,
    /// `Outer<A>`, in `Outer<A>.Inner<B>`.
    pub outer: Option<Box<ClassType>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum TypeArg {
    /// `?`
    Any,
    Exact(Type),
    /// `? extends T`
    Extends(Type),
    /// `? super T`
    Super(Type),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct TypeParam {
    pub name: Name,
    /// The first one is what the variable erases to. In a damaged file, bounds may form a cycle.
    pub bounds: Vec<Type>,
}

impl ClassType {
    pub fn raw(name: Name) -> Self {
        Self { name, args: Vec::new(), outer: None }
    }
}

impl Type {
    /// Whether each type variable in it is one of these.
    pub fn is_within(&self, variables: &[TypeParam]) -> bool {
        match &self.kind {
            TypeKind::Primitive(_) => true,
            TypeKind::Variable(name) => variables.iter().any(|it| it.name == *name),
            TypeKind::Array(element) => element.is_within(variables),
            TypeKind::Class(class) => class.args.iter().all(|arg| match arg {
                TypeArg::Any => true,
                TypeArg::Exact(ty) | TypeArg::Extends(ty) | TypeArg::Super(ty) => {
                    ty.is_within(variables)
                }
            }),
        }
    }
}

impl From<TypeKind> for Type {
    fn from(kind: TypeKind) -> Self {
        Self { kind, nullability: Nullability::Unknown }
    }
}

impl From<&JvmType> for Type {
    fn from(erased: &JvmType) -> Self {
        Self::from(match erased {
            JvmType::Class(name) => TypeKind::Class(ClassType::raw(name.clone())),
            JvmType::Array(element) => TypeKind::Array(Box::new(Self::from(&**element))),
            primitive => TypeKind::Primitive(primitive.clone()),
        })
    }
}
