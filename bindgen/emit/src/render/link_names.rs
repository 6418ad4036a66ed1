//! The link names of imports. All are `try` forms, which give an exception back as a value.

use ironjar_classpath::{Class, JvmType, Method, MethodType};

use crate::api::{Kind, Member, Overridable, Protected, Receiver};

pub fn of_member(class: &Class, member: &Member) -> String {
    let (owner, name, descriptor) = (&class.name, &member.java_name, &member.descriptor);
    match (&member.kotlin.target, &member.kotlin.receiver) {
        (Some(it), _) if *it.name == *Method::CONSTRUCTOR => {
            return format!("jvm:try:new:{}:{}", it.owner, it.descriptor);
        }
        (Some(it), _) => {
            return format!("jvm:try:static:{}:{}:{}", it.owner, it.name, it.descriptor);
        }
        (None, Some(Receiver::Singleton { class, .. })) => {
            return format!("jvm:try:virtual:{class}:{name}:{descriptor}");
        }
        _ => {}
    }
    let is_static = member.is_static || member.protected == Some(Protected::Static);
    let prefix = if member.protected.is_some() { "jvm:try:protected" } else { "jvm:try" };
    let form = match member.kind {
        Kind::Constructor => return format!("{prefix}:new:{owner}:{descriptor}"),
        Kind::Getter | Kind::Setter => {
            let form = if is_static { "static-field" } else { "field" };
            let ty = descriptor.result.as_ref().unwrap_or_else(|| &descriptor.params[0]);
            return format!("{prefix}:{form}:{owner}:{name}:{ty}");
        }
        _ if is_static => "static",
        _ if member.protected.is_some() => return of_super_call(class, member),
        _ if class.is_interface() => "interface",
        _ => "virtual",
    };
    format!("{prefix}:{form}:{owner}:{name}:{descriptor}")
}

pub fn of_singleton(class: &str, holder: &str, field: &str) -> String {
    format!("jvm:try:static-field:{holder}:{field}:{}", JvmType::class(class))
}

/// `class` is a Kotlin value class that wraps a `raw`.
pub fn of_boxing(class: &str, raw: &JvmType) -> String {
    let descriptor = MethodType::new([raw.clone()], Some(JvmType::class(class)));
    format!("jvm:try:static:{class}:box-impl:{descriptor}")
}

pub fn of_unboxing(class: &str, raw: &JvmType) -> String {
    format!("jvm:try:virtual:{class}:unbox-impl:{}", MethodType::new([], Some(raw.clone())))
}

pub fn of_super_call(class: &Class, method: &Member) -> String {
    format!("jvm:try:special:{}:{}:{}", class.name, method.java_name, method.descriptor)
}

/// The generated class numbers its methods in the order of their descriptors here.
pub fn of_implementation(
    class: &Class,
    constructor: &MethodType,
    methods: &[Overridable],
) -> String {
    let (superclass, interface) =
        if class.is_interface() { (JvmType::OBJECT, &*class.name) } else { (&*class.name, "") };
    let methods: Vec<String> = methods
        .iter()
        .flat_map(|method| {
            method.descriptors.iter().map(|ty| format!("{}{ty}", method.member.java_name))
        })
        .collect();
    format!("jvm:try:implement:{superclass}:{interface}:{constructor}:{}", methods.join(","))
}
