//! Writes generic signatures (JVMS 4.7.9.1). A declaration has one only if it says more than its
//! descriptor.

use crate::{ClassType, Method, MethodType, Type, TypeKind, TypeParam, Wildcard};

pub fn of_class<'a, N: 'a>(
    type_params: &[TypeParam],
    supertypes: impl Iterator<Item = &'a ClassType<N>>,
) -> Option<String> {
    let text = params(type_params) + &supertypes.map(class_type).collect::<String>();
    text.contains('<').then_some(text)
}

pub fn of_field<N>(field_type: &Type<N>) -> Option<String> {
    Some(ty(field_type)).filter(|text| *text != field_type.erased().to_string())
}

pub fn of_method(method: &Method) -> Option<String> {
    let taken = method.params.iter().map(|param| &param.ty);
    let mut text = params(&method.type_params) + &call(taken, method.result.as_ref());
    if method.throws.iter().any(|thrown| thrown.as_variable().is_some()) {
        text.extend(method.throws.iter().map(|thrown| format!("^{}", ty(thrown))));
    }
    (text != method.descriptor.to_string()).then_some(text)
}

/// For a method with no type parameters.
pub fn of_call<'a, N>(
    taken: impl Iterator<Item = &'a Type<N>> + Clone,
    result: Option<&'a Type<N>>,
) -> Option<String> {
    let erased = MethodType::new(taken.clone().map(Type::erased), result.map(Type::erased));
    Some(call(taken, result)).filter(|text| *text != erased.to_string())
}

fn call<'a, N>(taken: impl Iterator<Item = &'a Type<N>>, result: Option<&'a Type<N>>) -> String {
    format!("({}){}", taken.map(ty).collect::<String>(), result.map_or("V".to_owned(), ty))
}

/// The first bound is written as a class's, which readers accept for an interface too.
fn params(params: &[TypeParam]) -> String {
    let object = [Type::object()];
    let each = params.iter().map(|param| {
        let bounds = if param.bounds.is_empty() { &object } else { &param.bounds[..] };
        bounds.iter().fold(param.name.to_string(), |text, bound| text + ":" + &ty(bound))
    });
    bracketed(each.collect())
}

fn ty<N>(written: &Type<N>) -> String {
    match &written.kind {
        TypeKind::Primitive(primitive) => primitive.to_string(),
        TypeKind::Class(class) => class_type(class),
        TypeKind::Array(element) => format!("[{}", ty(element)),
        TypeKind::Variable(name) => format!("T{name};"),
        TypeKind::Wildcard(Wildcard::Any, _) => "*".to_owned(),
        TypeKind::Wildcard(Wildcard::Extends, bound) => format!("+{}", ty(bound)),
        TypeKind::Wildcard(Wildcard::Super, bound) => format!("-{}", ty(bound)),
    }
}

fn class_type<N>(class: &ClassType<N>) -> String {
    format!("L{}{};", class.name, bracketed(class.args.iter().map(ty).collect()))
}

fn bracketed(list: String) -> String {
    if list.is_empty() { list } else { format!("<{list}>") }
}
