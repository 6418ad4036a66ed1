//! The generic signatures of classes and members. A `java` option's own comes first.

use ironjar_java_model::{ClassType, TypeParam, signature};

use crate::model::{Class, Field, Method};
use crate::types::Type;

pub fn of_class(class: &Class) -> Option<String> {
    if let Some(declared) = class.about.declared_class() {
        let mut superclass = declared.superclass.clone();
        superclass.iter_mut().for_each(|it| it.name = class.superclass_name());
        let as_declared = |ty: &Type| {
            let name = ty.erased().constant_name();
            let found = declared.interfaces.iter().find(|it| it.name == name);
            found.cloned().unwrap_or(ClassType::raw(name))
        };
        let interfaces = Vec::from_iter(class.interfaces.iter().map(as_declared));
        return signature::of_class(&declared.type_params, superclass.iter().chain(&interfaces));
    }
    let unbounded = |name: &String| TypeParam { name: name.as_str().into(), bounds: Vec::new() };
    let object = Type::object();
    let supertypes =
        [class.superclass.as_ref().unwrap_or(&object)].into_iter().chain(&class.interfaces);
    let params = Vec::from_iter(class.type_params.iter().map(unbounded));
    signature::of_class(&params, supertypes.filter_map(Type::as_class))
}

pub fn of_field(field: &Field) -> Option<String> {
    match field.about.declaration.as_ref().and_then(|it| it.field()) {
        Some(declared) => signature::of_field(&declared.ty),
        None => signature::of_field(&field.ty),
    }
}

pub fn of_method(method: &Method) -> Option<String> {
    match method.about.declared_method() {
        Some(declared) => signature::of_method(&declared.method),
        None => signature::of_call(method.params.iter().map(|it| &it.ty), method.result.as_ref()),
    }
}
