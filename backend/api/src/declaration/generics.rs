//! The generic signatures (JVMS 4.7.9.1) of declared types.

use ironjar_classpath::{
    Class, ClassType, Field, JvmType, Method, Type, TypeArg, TypeKind, TypeParam,
};

pub fn class_signature(class: &Class) -> Option<String> {
    let text = params(&class.type_params) + &class.supertypes().map(of_class).collect::<String>();
    text.contains('<').then_some(text)
}

pub fn field_signature(field: &Field) -> Option<String> {
    Some(of_type(&field.ty)).filter(|text| *text != field.descriptor.to_string())
}

pub fn method_signature(method: &Method) -> Option<String> {
    let taken: String = method.params.iter().map(|param| of_type(&param.ty)).collect();
    let result = method.result.as_ref().map_or("V".to_owned(), of_type);
    let mut text = format!("{}({taken}){result}", params(&method.type_params));
    if method.throws.iter().any(|ty| matches!(ty.kind, TypeKind::Variable(_))) {
        text.extend(method.throws.iter().map(|ty| format!("^{}", of_type(ty))));
    }
    (text != method.descriptor.to_string()).then_some(text)
}

/// The first bound is written as a class's, which readers accept for an interface too.
fn params(params: &[TypeParam]) -> String {
    let object = [Type::from(&JvmType::object())];
    let each = params.iter().map(|param| {
        let bounds = if param.bounds.is_empty() { &object } else { &param.bounds[..] };
        bounds.iter().fold(param.name.to_string(), |text, bound| text + ":" + &of_type(bound))
    });
    bracketed(each.collect())
}

fn of_type(ty: &Type) -> String {
    match &ty.kind {
        TypeKind::Primitive(primitive) => primitive.to_string(),
        TypeKind::Class(class) => of_class(class),
        TypeKind::Array(element) => format!("[{}", of_type(element)),
        TypeKind::Variable(name) => format!("T{name};"),
    }
}

fn of_class(class: &ClassType) -> String {
    let args = class.args.iter().map(|arg| match arg {
        TypeArg::Any => "*".to_owned(),
        TypeArg::Exact(ty) => of_type(ty),
        TypeArg::Extends(ty) => format!("+{}", of_type(ty)),
        TypeArg::Super(ty) => format!("-{}", of_type(ty)),
    });
    format!("L{}{};", class.name, bracketed(args.collect()))
}

pub fn bracketed(list: String) -> String {
    if list.is_empty() { list } else { format!("<{list}>") }
}
