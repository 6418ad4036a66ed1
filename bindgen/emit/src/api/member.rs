//! One function or constant of a class's bindings.

use std::sync::Arc;

use ironjar_java_model::resolve::{Declared, Owner, Resolved, Scope};
use ironjar_java_model::{
    Access, Class, ClassPath, Constant, Deprecation, Field, JvmType, Method, MethodType, Name,
    Nullability, Type,
};

use super::{Ancestor, Convention};
use crate::built_in::unsigned;

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Constructor,
    Method,
    Getter,
    Setter,
    Constant(Constant),
    /// Makes an instance of a Rust subclass, or of an implementation of an interface.
    Extension,
    /// Makes an instance of a functional interface.
    FromFn,
}

/// What a protected member is in Java.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protected {
    Instance,
    Static,
}

#[derive(Debug, Clone)]
pub struct Member {
    pub kind: Kind,
    pub java_name: Name,
    /// A field's is that of its getter or setter.
    pub descriptor: MethodType,
    pub is_static: bool,
    /// Only an instance of a Rust subclass can take it, so it is never static in Rust.
    pub protected: Option<Protected>,
    pub type_params: Vec<Name>,
    pub params: Vec<Value>,
    pub result: Option<Value>,
    /// Its Rust names. The first has the documentation.
    pub names: Vec<String>,
    pub doc: Option<String>,
    pub deprecation: Option<Deprecation>,
    pub kotlin: Convention,
    /// The supertype that it is repeated from.
    pub origin: Option<Arc<Class>>,
}

/// A parameter or a result.
#[derive(Debug, Clone)]
pub struct Value {
    pub name: Option<Name>,
    pub ty: Resolved,
    pub nullability: Nullability,
    /// Whether that is from bytecode or a contract, and not from its own annotations.
    pub is_inferred: bool,
    /// What the JVM has in place of a Kotlin value class.
    pub unboxed: Option<JvmType>,
    /// The bit of Kotlin's masks that asks for the parameter's default.
    pub default_bit: Option<usize>,
}

impl Value {
    fn new(scope: Scope<'_>, args: &[Resolved], ty: &Type, name: Option<Name>) -> Self {
        let (ty, nullability) = (scope.resolve(ty).inherited(args), ty.note);
        Self { name, ty, nullability, is_inferred: false, unboxed: None, default_bit: None }
    }

    /// Rust's type, if the JVM has it as the signed primitive.
    pub fn unsigned(&self) -> Option<&'static str> {
        let class = &self.ty.as_class()?.name;
        unsigned(class).filter(|_| self.unboxed.is_some())
    }

    pub fn is_non_null(&self) -> bool {
        self.nullability == Nullability::NonNull
    }
}

impl Member {
    /// A function that Java does not have.
    pub fn added(kind: Kind, name: &str) -> Self {
        Self {
            kind,
            java_name: name.into(),
            descriptor: MethodType::default(),
            is_static: true,
            protected: None,
            type_params: Vec::new(),
            params: Vec::new(),
            result: None,
            names: Vec::new(),
            doc: None,
            deprecation: None,
            kotlin: Convention::default(),
            origin: None,
        }
    }

    /// A method of `class`, as a subclass sees it that gives `class` the type arguments `args`.
    pub fn method(
        class_path: &ClassPath,
        class: &Class,
        args: &[Resolved],
        method: &Method,
    ) -> Self {
        let scope = Scope { class_path, class, method: &method.type_params };
        let params = method.params.iter();
        let is_static = method.is_static() || method.is_constructor();
        let mut member = Self {
            kind: if method.is_constructor() { Kind::Constructor } else { Kind::Method },
            java_name: method.name.clone(),
            descriptor: method.descriptor.clone(),
            is_static,
            protected: None,
            type_params: method.type_params.iter().map(|param| param.name.clone()).collect(),
            params: params.map(|it| Value::new(scope, args, &it.ty, it.name.clone())).collect(),
            result: method.result.as_ref().map(|ty| Value::new(scope, args, ty, None)),
            names: Vec::new(),
            doc: method.doc.clone(),
            deprecation: method.deprecation.clone(),
            kotlin: Convention::default(),
            origin: None,
        };
        if let Some(outer) = scope.outer_instance().filter(|_| method.is_constructor()) {
            member.params.iter_mut().take(1).for_each(|param| param.ty = outer.clone());
        }
        if method.is_static() { member.without_class_variables() } else { member }
    }

    /// The constant or the getter of a field, and its setter if it has one.
    pub fn field(
        class_path: &ClassPath,
        class: &Class,
        args: &[Resolved],
        field: &Field,
    ) -> Vec<Self> {
        let mut value = Value::new(Scope::of(class_path, class), args, &field.ty, None);
        if field.access.contains(Access::STATIC | Access::FINAL)
            && value.nullability == Nullability::Unknown
        {
            value.nullability = Nullability::NonNull;
        }
        let getter = Self {
            kind: field.constant.clone().map_or(Kind::Getter, Kind::Constant),
            descriptor: MethodType::new([], Some(field.descriptor.clone())),
            is_static: field.access.contains(Access::STATIC),
            result: Some(value),
            doc: field.doc.clone(),
            deprecation: field.deprecation.clone(),
            ..Self::added(Kind::Getter, &field.name)
        };
        let getter = if getter.is_static { getter.without_class_variables() } else { getter };
        let setter = (!field.access.contains(Access::FINAL)).then(|| Self {
            kind: Kind::Setter,
            descriptor: MethodType::new([field.descriptor.clone()], None),
            params: getter
                .result
                .iter()
                .map(|it| Value { name: Some("value".into()), ..it.clone() })
                .collect(),
            result: None,
            doc: None,
            ..getter.clone()
        });
        [getter].into_iter().chain(setter).collect()
    }

    /// Only a damaged file mentions them in a static member.
    fn without_class_variables(self) -> Self {
        self.with_types(|ty| {
            ty.replaced(&|it| (it.owner == Owner::Class).then(|| (*it.bound).clone()))
        })
    }

    /// Replaces each of its type parameters that is not in `kept` by its bound.
    pub fn keeping_type_params(mut self, kept: &[usize]) -> Self {
        self.type_params = kept.iter().map(|&index| self.type_params[index].clone()).collect();
        self.with_types(|ty| {
            ty.replaced(&|variable| {
                let is_own = variable.owner == Owner::Method;
                is_own.then(|| match kept.iter().position(|&it| it == variable.index) {
                    Some(index) => Resolved::variable(Declared { index, ..variable.clone() }),
                    None => (*variable.bound).clone(),
                })
            })
        })
    }

    /// As a member of a class that has `ancestor`, whose own this is.
    pub fn repeated_from(&self, ancestor: &Ancestor) -> Self {
        let origin = self.origin.clone().or_else(|| Some(ancestor.class.clone()));
        Self { origin, doc: None, ..self.clone() }.with_types(|ty| ty.inherited(&ancestor.args))
    }

    fn with_types(mut self, change: impl Fn(&Resolved) -> Resolved) -> Self {
        for value in self.params.iter_mut().chain(&mut self.result) {
            value.ty = change(&value.ty);
        }
        self
    }

    pub fn types(&self) -> impl Iterator<Item = &Resolved> {
        self.params.iter().chain(&self.result).map(|value| &value.ty)
    }

    pub fn erased_params(&self) -> impl Iterator<Item = JvmType> {
        self.params.iter().map(|param| param.ty.erased())
    }

    pub fn is_method(&self) -> bool {
        self.kind == Kind::Method
    }

    pub fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Getter | Kind::Setter | Kind::Constant(_))
    }

    /// A constant needs no access, and so stays as it is.
    pub fn into_protected(self) -> Self {
        if matches!(self.kind, Kind::Constant(_)) {
            return self;
        }
        let protected = Some(if self.is_static { Protected::Static } else { Protected::Instance });
        Self { protected, is_static: false, ..self.without_defaults() }
    }

    /// For a call that must reach the member's own method.
    pub fn without_defaults(mut self) -> Self {
        (self.kotlin.target, self.kotlin.masks) = (None, 0);
        self.params.iter_mut().for_each(|param| param.default_bit = None);
        self
    }

    /// What its Rust names come from.
    pub fn source_name(&self) -> &Name {
        self.kotlin.name.as_ref().unwrap_or(&self.java_name)
    }

    /// Whether this overrides `other`, whose class has the type arguments `args` in this one.
    pub fn overrides(&self, other: &Self, args: &[Resolved]) -> bool {
        let inherited = other.params.iter().map(|param| param.ty.inherited(args).erased());
        self.java_name == other.java_name
            && self.is_method() == other.is_method()
            && self.params.len() == other.params.len()
            && (self.descriptor.params == other.descriptor.params
                || self.erased_params().eq(inherited))
    }
}
