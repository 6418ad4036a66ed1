//! Java's generic types, with variables resolved and every class given its number of arguments.

use std::sync::Arc;

use ironjar_classpath::{
    Class, ClassPath, ClassType, JvmType, Name, Nesting, Type, TypeArg, TypeKind, TypeParam,
};

/// How far a variable's bound is followed through other variables. A damaged file may have a cycle.
const LONGEST_BOUND_CHAIN: usize = 16;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Ty {
    Primitive(JvmType),
    Class(Name, Vec<Ty>),
    Array(Arc<Ty>),
    Variable {
        owner: Owner,
        index: usize,
        bound: Arc<Ty>,
    },
    /// `?` or an argument of a raw type, with the bound of its parameter.
    Any(Arc<Ty>),
    /// `? super T`. `? extends T` is just `T`.
    Super(Arc<Ty>),
}

/// What declares a type variable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Class,
    Method,
}

impl Ty {
    pub fn object() -> Self {
        Self::Class(JvmType::OBJECT.into(), Vec::new())
    }

    pub fn erased(&self) -> JvmType {
        match self {
            Self::Primitive(primitive) => primitive.clone(),
            Self::Class(name, _) => JvmType::Class(name.clone()),
            Self::Array(element) => element.erased().array(),
            Self::Variable { bound, .. } | Self::Any(bound) | Self::Super(bound) => bound.erased(),
        }
    }

    /// Replaces each variable for which `replace`, given its owner, index and bound, has a type.
    pub fn replaced(&self, replace: &impl Fn(Owner, usize, &Self) -> Option<Self>) -> Self {
        let inner = |ty: &Self| Arc::new(ty.replaced(replace));
        match self {
            Self::Primitive(_) => self.clone(),
            Self::Class(name, args) => {
                Self::Class(name.clone(), args.iter().map(|arg| arg.replaced(replace)).collect())
            }
            Self::Array(element) => Self::Array(inner(element)),
            Self::Variable { owner, index, bound } => {
                let bound = inner(bound);
                replace(*owner, *index, &bound).unwrap_or(Self::Variable {
                    owner: *owner,
                    index: *index,
                    bound,
                })
            }
            Self::Any(bound) => Self::Any(inner(bound)),
            Self::Super(bound) => Self::Super(inner(bound)),
        }
    }

    /// The type as a subclass sees it, which gives `args` to the class that it is from.
    pub fn inherited(&self, args: &[Self]) -> Self {
        self.replaced(&|owner, index, _| args.get(index).filter(|_| owner == Owner::Class).cloned())
    }

    /// Visits this type and those that are written inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Class(_, args) => args.iter().for_each(|arg| arg.walk(visit)),
            Self::Array(inner) | Self::Any(inner) | Self::Super(inner) => inner.walk(visit),
            Self::Primitive(_) | Self::Variable { .. } => {}
        }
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

    pub fn resolve(self, ty: &Type) -> Ty {
        match &ty.kind {
            TypeKind::Primitive(primitive) => Ty::Primitive(primitive.clone()),
            TypeKind::Class(class) => Ty::Class(class.name.clone(), self.args(class)),
            TypeKind::Array(element) => Ty::Array(Arc::new(self.resolve(element))),
            TypeKind::Variable(name) => self.variable(name, 0),
        }
    }

    /// A class that is not on the class path has no type arguments.
    pub fn args(self, ty: &ClassType) -> Vec<Ty> {
        let Some(class) = self.class_path.find(&ty.name) else { return Vec::new() };
        let given = Some(&ty.args).filter(|args| args.len() == class.type_params.len());
        let arg = |(index, param): (usize, &TypeParam)| match given.map(|args| &args[index]) {
            Some(TypeArg::Exact(ty) | TypeArg::Extends(ty)) => self.resolve(ty),
            Some(TypeArg::Super(ty)) => Ty::Super(Arc::new(self.resolve(ty))),
            Some(TypeArg::Any) | None => {
                let bound = Scope::of(self.class_path, &class).bound(param, 0);
                Ty::Any(Arc::new(self.raw(&bound.erased())))
            }
        };
        class.type_params.iter().enumerate().map(arg).collect()
    }

    /// A variable of an outer class stands for its bound.
    fn variable(self, name: &Name, steps: usize) -> Ty {
        let owners = [(Owner::Method, self.method), (Owner::Class, &self.class.type_params)];
        for (owner, params) in owners {
            if let Some(index) = params.iter().position(|param| param.name == *name) {
                let bound = Arc::new(self.bound(&params[index], steps));
                return Ty::Variable { owner, index, bound };
            }
        }
        let Nesting::Member { outer, .. } = &self.class.nesting else { return Ty::object() };
        let Some(outer) = self.class_path.find(outer) else { return Ty::object() };
        self.raw(&Scope::of(self.class_path, &outer).variable(name, steps).erased())
    }

    /// Without its type arguments, in which the variable itself may recur.
    fn bound(self, param: &TypeParam, steps: usize) -> Ty {
        match param.bounds.first().map(|bound| &bound.kind) {
            Some(TypeKind::Class(class)) => self.raw(&JvmType::Class(class.name.clone())),
            Some(TypeKind::Variable(name)) if steps < LONGEST_BOUND_CHAIN => {
                self.variable(name, steps + 1)
            }
            _ => Ty::object(),
        }
    }

    fn raw(self, erased: &JvmType) -> Ty {
        let JvmType::Class(name) = erased else { return Ty::object() };
        let arity = self.class_path.find(name).map_or(0, |class| class.type_params.len());
        Ty::Class(name.clone(), vec![Ty::object(); arity])
    }
}
