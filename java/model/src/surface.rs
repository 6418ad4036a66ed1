//! What code in another package sees of a class.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use crate::{Access, Class, ClassPath, ClassType, Field, Method, Name, Nesting, Type, TypeKind};

const VISIBLE: Access = Access::PUBLIC.union(Access::PROTECTED);

impl ClassPath {
    /// Whether code in another package can name the class.
    pub fn is_visible(&self, class: &Class) -> bool {
        class.access.intersects(VISIBLE)
            && !class.access.contains(Access::SYNTHETIC)
            && match &class.nesting {
                Nesting::TopLevel => true,
                Nesting::Member { outer, .. } => {
                    self.find(outer).is_none_or(|it| self.is_visible(&it))
                }
                Nesting::Local => false,
            }
    }

    /// The class, its superclasses, and then their interfaces. One that is missing has only its name.
    pub fn lineage(&self, class: &Arc<Class>) -> Vec<Arc<Class>> {
        let (mut all, mut seen) = (vec![class.clone()], HashSet::from([class.name.clone()]));
        let mut pending: VecDeque<Name> = class.supertypes().map(|it| it.name.clone()).collect();
        while let Some(name) = pending.pop_front() {
            if seen.insert(name.clone()) {
                let missing =
                    || Arc::new(Class { access: Access::PUBLIC, ..Class::empty(name.clone()) });
                let found = self.find(&name).unwrap_or_else(missing);
                pending.extend(found.supertypes().map(|it| it.name.clone()));
                all.push(found);
            }
        }
        all[1..].sort_by_key(|it| it.is_interface());
        all
    }
}

/// A class with only its public and protected members. Supertypes that cannot be named are folded
/// into it: it has their supertypes and their members, erased.
pub struct Surface(pub Class);

impl Surface {
    pub fn of(class: &Arc<Class>, class_path: &ClassPath) -> Self {
        let mut own = Class::clone(class);
        let mut seen = HashSet::from([class.name.clone()]);
        let mut hidden = |it: &ClassType| {
            class_path
                .find(&it.name)
                .filter(|it| !class_path.is_visible(it) && seen.insert(it.name.clone()))
        };
        own.methods.retain(|it| !it.access.contains(Access::SYNTHETIC));
        while let Some(superclass) = own.superclass.as_ref().and_then(&mut hidden) {
            own.superclass = superclass.superclass.as_ref().map(without_variables);
            fold_in(&mut own, &superclass);
        }
        while let Some(interface) = own.interfaces.iter().find_map(&mut hidden) {
            fold_in(&mut own, &interface);
        }
        own.interfaces.retain(|it| !seen.contains(&it.name));
        let is_shown =
            |flags: Access| flags.intersects(VISIBLE) && !flags.contains(Access::SYNTHETIC);
        own.methods.retain(|it| is_shown(it.access));
        own.fields.retain(|it| is_shown(it.access));
        Self(own)
    }

    pub fn constructors(&self) -> impl Iterator<Item = &Method> {
        self.0.methods.iter().filter(|it| it.is_constructor())
    }

    /// Whether code in another package can have a subtype.
    pub fn is_open(&self) -> bool {
        let has_way_in = self.0.is_interface() || self.constructors().next().is_some();
        has_way_in && !self.0.access.contains(Access::FINAL) && self.0.permitted.is_none()
    }
}

/// The variables of a hidden class mean nothing in its subclass.
fn without_variables(supertype: &ClassType) -> ClassType {
    match Type::from(TypeKind::Class(supertype.clone())).is_within(&[]) {
        true => supertype.clone(),
        false => ClassType::raw(supertype.name.clone()),
    }
}

fn fold_in(class: &mut Class, hidden: &Class) {
    for interface in &hidden.interfaces {
        if class.interfaces.iter().all(|it| it.name != interface.name) {
            class.interfaces.push(without_variables(interface));
        }
    }
    for method in &hidden.methods {
        let is_inherited =
            !(method.is_constructor() || method.is_static() && hidden.is_interface());
        let overrides = |it: &Method| {
            it.name == method.name && it.descriptor.params == method.descriptor.params
        };
        if is_inherited
            && !method.access.contains(Access::SYNTHETIC)
            && !class.methods.iter().any(overrides)
        {
            let mut method = method.without_generics();
            // A class that is not abstract overrides it, with other parameter types.
            method
                .access
                .set(Access::ABSTRACT, (method.access & class.access).contains(Access::ABSTRACT));
            class.methods.push(method);
        }
    }
    for field in &hidden.fields {
        if class.fields.iter().all(|it| it.name != field.name) {
            class.fields.push(Field { ty: Type::from(&field.descriptor), ..field.clone() });
        }
    }
}
