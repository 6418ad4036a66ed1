//! Which method overrides which, under generics (JLS 8.4.2).

use std::collections::HashSet;
use std::sync::Arc;

use crate::{Access, Class, JvmType, Method, Name, Type, TypeKind, TypeParam};

pub type FindClass<'a> = &'a dyn Fn(&str) -> Option<Arc<Class>>;

pub struct Inherited {
    pub owner: Name,
    pub method: Method,
    /// The parameters, with the subclass's type arguments put in.
    pub params: Vec<JvmType>,
}

impl Inherited {
    pub fn is_overridden_by(&self, name: &str, params: &[JvmType]) -> bool {
        *self.method.name == *name
            && (self.params == params || self.method.descriptor.params == params)
    }
}

/// The instance methods of all supertypes, and whether each supertype was found.
pub fn inherited(class: &Arc<Class>, find: FindClass) -> (Vec<Inherited>, bool) {
    let (mut all, mut is_whole, mut seen) = (Vec::new(), true, HashSet::new());
    let mut pending = vec![(class.clone(), Vec::new())];
    while let Some((below, bound)) = pending.pop() {
        for supertype in below.supertypes().filter(|it| seen.insert(it.name.clone())) {
            let Some(above) = find(&supertype.name) else {
                is_whole = false;
                continue;
            };
            let pairs = above.type_params.iter().zip(&supertype.args);
            let exact = pairs.filter(|(_, arg)| !matches!(arg.kind, TypeKind::Wildcard(..)));
            let bound =
                Vec::from_iter(exact.map(|(param, arg)| {
                    (param.name.clone(), erase(arg, &below.type_params, &bound))
                }));
            for method in above.methods.iter().filter(|it| !it.is_static() && !it.is_constructor())
            {
                let variables = [&method.type_params[..], &above.type_params].concat();
                let mut bound = bound.clone();
                bound.retain(|(name, _)| method.type_params.iter().all(|it| it.name != *name));
                let params = method.params.iter().map(|it| erase(&it.ty, &variables, &bound));
                all.push(Inherited {
                    owner: above.name.clone(),
                    method: method.clone(),
                    params: params.collect(),
                });
            }
            pending.push((above, bound));
        }
    }
    (all, is_whole)
}

/// The abstract methods that no supertype implements.
pub fn still_abstract(inherited: &[Inherited]) -> impl Iterator<Item = &Inherited> {
    let (required, concrete): (Vec<&Inherited>, Vec<&Inherited>) =
        inherited.iter().partition(|it| it.method.access.contains(Access::ABSTRACT));
    required.into_iter().filter(move |method| {
        !concrete.iter().any(|it| method.is_overridden_by(&it.method.name, &it.params))
    })
}

/// A variable in `bound` is what that says, and any other is its first bound among `variables`.
pub fn erase(ty: &Type, variables: &[TypeParam], bound: &[(Name, JvmType)]) -> JvmType {
    match &ty.kind {
        TypeKind::Primitive(_) | TypeKind::Class(_) | TypeKind::Wildcard(..) => ty.erased(),
        TypeKind::Array(element) => erase(element, variables, bound).array(),
        TypeKind::Variable(name) => {
            if let Some((_, known)) = bound.iter().find(|it| it.0 == *name) {
                return known.clone();
            }
            // Without the variable itself, a cycle of bounds ends.
            let (own, others): (Vec<_>, Vec<_>) =
                variables.iter().cloned().partition(|it| it.name == *name);
            let first = own.first().and_then(|it| it.bounds.first());
            first.map_or_else(JvmType::object, |it| erase(it, &others, bound))
        }
    }
}
