//! Resolves a type: each variable gets its declaration, and each class its number of arguments.

use std::sync::Arc;

use crate::{
    Class, ClassPath, ClassType, JvmType, Name, Nesting, Nullability, Type, TypeKind, TypeParam,
    Variable, Wildcard,
};

/// How far a variable's bound is followed through other variables. A damaged file may have a cycle.
const LONGEST_BOUND_CHAIN: usize = 16;

/// `? extends T` is just `T` here. `?`, and an argument of a raw type, have their parameter's bound.
/// Only a type argument has a note, and only if it may be null.
///
/// The parameters of an inner class are followed by those of its outer class.
pub type Resolved = Type<Nullability, Declared>;

/// A type variable, by its place among the parameters of what declares it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Declared {
    pub owner: Owner,
    pub index: usize,
    pub bound: Box<Resolved>,
}

impl Variable for Declared {
    fn erased(&self) -> JvmType {
        self.bound.erased()
    }
}

/// What declares a type variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Class,
    Method,
}

impl Resolved {
    /// Replaces each variable for which `replace` has a type, after those in its bound.
    pub fn replaced(&self, replace: &impl Fn(&Declared) -> Option<Self>) -> Self {
        let inner = |ty: &Self| ty.replaced(replace);
        let replaced = match &self.kind {
            TypeKind::Primitive(_) => self.clone(),
            TypeKind::Class(class) => {
                Self::class(class.name.clone(), class.args.iter().map(inner).collect())
            }
            TypeKind::Array(element) => inner(element).array(),
            TypeKind::Variable(variable) => {
                let variable = Declared { bound: Box::new(inner(&variable.bound)), ..*variable };
                replace(&variable).unwrap_or_else(|| Self::variable(variable))
            }
            TypeKind::Wildcard(wildcard, bound) => inner(bound).as_bound_of(*wildcard),
        };
        if self.note == Nullability::Nullable { replaced.noted(self.note) } else { replaced }
    }

    /// The type as a subclass sees it, which gives `args` to the class that it is from.
    pub fn inherited(&self, args: &[Self]) -> Self {
        self.replaced(&|it| args.get(it.index).filter(|_| it.owner == Owner::Class).cloned())
    }

    pub fn size(&self) -> usize {
        let mut size = 0;
        self.walk(&mut |_| size += 1);
        size
    }
}

/// The type variables that a signature can mention.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub class_path: &'a ClassPath,
    pub class: &'a Class,
    pub method: &'a [TypeParam],
}

impl<'a> Scope<'a> {
    pub fn of(class_path: &'a ClassPath, class: &'a Class) -> Self {
        Self { class_path, class, method: &[] }
    }

    pub fn resolve(self, ty: &Type) -> Resolved {
        match &ty.kind {
            TypeKind::Primitive(primitive) => Resolved::primitive(primitive.clone()),
            TypeKind::Class(class) => Resolved::class(class.name.clone(), self.args(class)),
            TypeKind::Array(element) => self.resolve(element).array(),
            TypeKind::Variable(name) => self.variable(name, 0),
            TypeKind::Wildcard(Wildcard::Super, bound) => {
                self.resolve(bound).as_bound_of(Wildcard::Super)
            }
            TypeKind::Wildcard(_, bound) => self.resolve(bound),
        }
    }

    /// A class that is not on the class path has no type arguments.
    pub fn args(self, ty: &ClassType) -> Vec<Resolved> {
        let Some(class) = self.class_path.find(&ty.name) else { return Vec::new() };
        let given = Some(&ty.args).filter(|args| args.len() == class.type_params.len());
        let arg = |(index, param): (usize, &TypeParam)| match given.map(|args| &args[index]) {
            Some(Type { kind: TypeKind::Wildcard(Wildcard::Any, _), .. }) | None => {
                let bound = Scope::of(self.class_path, &class).bound(param, 0);
                self.raw(&bound.erased()).as_bound_of(Wildcard::Any)
            }
            Some(arg) if may_be_null(arg) => self.resolve(arg).noted(Nullability::Nullable),
            Some(arg) => self.resolve(arg),
        };
        let outer = outer_of(self.class_path, &class).map(|outer| {
            let given = ty.outer.as_deref().filter(|it| it.name == outer.name);
            self.args(given.unwrap_or(&ClassType::raw(outer.name.clone())))
        });
        class.type_params.iter().enumerate().map(arg).chain(outer.into_iter().flatten()).collect()
    }

    /// The names of the class's parameters.
    pub fn class_variables(self) -> Vec<Name> {
        let outer = outer_of(self.class_path, self.class);
        let outer = outer.map(|outer| Scope::of(self.class_path, &outer).class_variables());
        let own = self.class.type_params.iter().map(|param| param.name.clone());
        own.chain(outer.into_iter().flatten()).collect()
    }

    /// The type of the instance that an inner class belongs to.
    pub fn outer_instance(self) -> Option<Resolved> {
        let outer = outer_of(self.class_path, self.class)?;
        let scope = Scope::of(self.class_path, &outer);
        let args = scope.class_variables().into_iter().map(|name| scope.variable(&name, 0));
        Some(self.seen_from_inside(&Resolved::class(outer.name.clone(), args.collect())))
    }

    /// `ty` is in terms of the outer class's variables.
    fn seen_from_inside(self, ty: &Resolved) -> Resolved {
        ty.replaced(&|variable| {
            let index = variable.index + self.class.type_params.len();
            Some(Resolved::variable(Declared { index, ..variable.clone() }))
        })
    }

    fn variable(self, name: &Name, steps: usize) -> Resolved {
        let owners = [(Owner::Method, self.method), (Owner::Class, &self.class.type_params)];
        for (owner, params) in owners {
            if let Some(index) = params.iter().position(|param| param.name == *name) {
                let bound = Box::new(self.bound(&params[index], steps));
                return Resolved::variable(Declared { owner, index, bound });
            }
        }
        let Some(outer) = outer_of(self.class_path, self.class) else { return Resolved::object() };
        self.seen_from_inside(&Scope::of(self.class_path, &outer).variable(name, steps))
    }

    /// Without its type arguments, in which the variable itself may recur.
    fn bound(self, param: &TypeParam, steps: usize) -> Resolved {
        match param.bounds.first().map(|bound| &bound.kind) {
            Some(TypeKind::Class(class)) => self.raw(&JvmType::Class(class.name.clone())),
            Some(TypeKind::Variable(name)) if steps < LONGEST_BOUND_CHAIN => {
                self.variable(name, steps + 1)
            }
            _ => Resolved::object(),
        }
    }

    fn raw(self, erased: &JvmType) -> Resolved {
        let JvmType::Class(name) = erased else { return Resolved::object() };
        let class = self.class_path.find(name);
        let arity = class.map_or(0, |it| Scope::of(self.class_path, &it).class_variables().len());
        Resolved::class(name.clone(), vec![Resolved::object(); arity])
    }
}

/// Of an inner class.
fn outer_of(class_path: &ClassPath, class: &Class) -> Option<Arc<Class>> {
    match &class.nesting {
        Nesting::Member { outer, .. } if class.is_inner() => class_path.find(outer),
        _ => None,
    }
}

/// `Void` is always null, so that says nothing.
fn may_be_null(arg: &Type) -> bool {
    match &arg.kind {
        TypeKind::Wildcard(_, bound) => may_be_null(bound),
        TypeKind::Class(class) if &*class.name == "java/lang/Void" => false,
        _ => arg.note == Nullability::Nullable,
    }
}
