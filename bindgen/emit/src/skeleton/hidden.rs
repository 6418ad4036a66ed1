//! Empty stand-ins for the hidden classes that public signatures name. Reflection loads those.

use std::collections::BTreeSet;

use ironjar_java_model::{
    Access, Class, ClassPath, ClassType, Name, Nesting, Origin, Surface, Type, TypeKind, TypeParam,
    Wildcard,
};

pub fn stand_ins<'a>(
    written: impl Iterator<Item = &'a Surface>,
    class_path: &ClassPath,
) -> Vec<Surface> {
    let mut pending = Vec::new();
    written.for_each(|it| names_in_class(&it.0, &mut pending));
    let mut seen = BTreeSet::new();
    let mut stand_ins = Vec::new();
    while let Some(name) = pending.pop() {
        if !seen.insert(name.clone()) || class_path.origin(&name) != Some(Origin::Input) {
            continue;
        }
        let Some(class) = class_path.find(&name).filter(|it| !class_path.is_visible(it)) else {
            continue;
        };
        match &class.nesting {
            Nesting::TopLevel => {}
            Nesting::Member { outer, .. } => pending.push(outer.clone()),
            Nesting::Local => continue,
        }
        let unbounded = |it: &TypeParam| TypeParam { bounds: Vec::new(), ..it.clone() };
        stand_ins.push(Surface(Class {
            access: class.access & (Access::STATIC | Access::INTERFACE | Access::ABSTRACT),
            type_params: class.type_params.iter().map(unbounded).collect(),
            ..Class::empty(name)
        }));
    }
    stand_ins
}

fn names_in_class(class: &Class, names: &mut Vec<Name>) {
    let method_params = class.methods.iter().flat_map(|it| &it.type_params);
    let bounds = class.type_params.iter().chain(method_params).flat_map(|it| &it.bounds);
    let of_methods = class
        .methods
        .iter()
        .flat_map(|it| it.params.iter().map(|param| &param.ty).chain(&it.result).chain(&it.throws));
    let types = bounds.chain(of_methods).chain(class.fields.iter().map(|it| &it.ty));
    types.for_each(|it| names_in_type(it, names));
    class.supertypes().for_each(|it| names_in_class_type(it, names));
}

fn names_in_type(ty: &Type, names: &mut Vec<Name>) {
    match &ty.kind {
        TypeKind::Class(class) => names_in_class_type(class, names),
        TypeKind::Wildcard(Wildcard::Any, _) => {}
        TypeKind::Array(element) | TypeKind::Wildcard(_, element) => names_in_type(element, names),
        TypeKind::Primitive(_) | TypeKind::Variable(_) => {}
    }
}

fn names_in_class_type(class: &ClassType, names: &mut Vec<Name>) {
    names.push(class.name.clone());
    class.args.iter().for_each(|arg| names_in_type(arg, names));
}
