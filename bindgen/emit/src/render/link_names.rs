//! The link names of imports. All are `try` forms, which give an exception back as a value.

use std::sync::Arc;

use ironjar_classfile::{FieldAccess, FieldRef, Invoke, MethodRef};
use ironjar_java_model::{Class, JvmType, Method, MethodType};
use ironjar_links::{Catching, Form, Implemented, LinkName, Target};

use crate::api::{Kind, Member, Overridable, Protected, Receiver};

fn tried(target: Target) -> String {
    LinkName::new(Catching::Try, target).to_string()
}

pub fn of_member(class: &Class, member: &Member) -> String {
    let method_in =
        |owner: &str| MethodRef::new(owner, &member.java_name, member.descriptor.clone());
    match (&member.kotlin.target, &member.kotlin.receiver) {
        (Some(it), _) if *it.name == *Method::CONSTRUCTOR => return tried(Target::New(it.clone())),
        (Some(it), _) => return of_static(it),
        (None, Some(Receiver::Singleton { class, .. })) => {
            return tried(Target::Call(Invoke::Virtual, method_in(class)));
        }
        _ => {}
    }
    let is_static = member.is_static || member.protected == Some(Protected::Static);
    let method = method_in(&class.name);
    let target = match member.kind {
        Kind::Constructor => Target::New(method),
        Kind::Getter | Kind::Setter => {
            // A setter has the getter's link name.
            let access = if is_static { FieldAccess::GetStatic } else { FieldAccess::Get };
            let ty = method.ty.result.as_ref().unwrap_or_else(|| &method.ty.params[0]);
            Target::Field(access, FieldRef::new(&class.name, &method.name, ty.clone()))
        }
        _ if is_static => Target::Call(Invoke::Static, method),
        _ if member.protected.is_some() => return of_super_call(class, member),
        _ if class.is_interface() => Target::Call(Invoke::Interface, method),
        _ => Target::Call(Invoke::Virtual, method),
    };
    tried(if member.protected.is_some() { Target::Protected(Box::new(target)) } else { target })
}

pub fn of_singleton(class: &str, holder: &str, field: &str) -> String {
    tried(Target::Field(
        FieldAccess::GetStatic,
        FieldRef::new(holder, field, JvmType::class(class)),
    ))
}

/// `class` is a Kotlin value class that wraps a `raw`.
pub fn of_boxing(class: &str, raw: &JvmType) -> String {
    let ty = MethodType::new([raw.clone()], Some(JvmType::class(class)));
    tried(Target::Call(Invoke::Static, MethodRef::new(class, "box-impl", ty)))
}

pub fn of_unboxing(class: &str, raw: &JvmType) -> String {
    let ty = MethodType::new([], Some(raw.clone()));
    tried(Target::Call(Invoke::Virtual, MethodRef::new(class, "unbox-impl", ty)))
}

pub fn of_static(method: &Arc<MethodRef>) -> String {
    tried(Target::Call(Invoke::Static, method.clone()))
}

pub fn of_super_call(class: &Class, method: &Member) -> String {
    let method = MethodRef::new(&class.name, &method.java_name, method.descriptor.clone());
    tried(Target::Call(Invoke::Special, method))
}

/// The generated class numbers its methods in the order of their descriptors here.
pub fn of_implementation(
    class: &Class,
    constructor: &MethodType,
    methods: &[Overridable],
) -> String {
    let (superclass, interfaces) = match class.is_interface() {
        true => (JvmType::OBJECT.into(), vec![class.name.clone()]),
        false => (class.name.clone(), Vec::new()),
    };
    let methods = methods.iter().flat_map(|method| {
        method.descriptors.iter().map(|ty| (method.member.java_name.clone(), ty.clone()))
    });
    let (super_constructor, methods) = (constructor.clone(), methods.collect());
    let form = Form::Implement(Implemented { superclass, interfaces, super_constructor, methods });
    LinkName { catching: Catching::Try, form }.to_string()
}
