//! The link names with which Rust imports from the JVM.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use ironjar_api::Implementation;
use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef, MethodType, Name};
use ironjar_codegen::Target;

const FORMS: &str = "which has none of the forms `jvm:static:CLASS:NAME[:DESC]`, `jvm:new:CLASS[:DESC]`, \
    `jvm:virtual:NAME[:DESC]`, `jvm:virtual:CLASS:NAME:DESC`, `jvm:interface:CLASS:NAME:DESC`, \
    `jvm:special:CLASS:NAME:DESC`, `jvm:field:NAME`, `jvm:field:CLASS:NAME:DESC` and \
    `jvm:static-field:CLASS:NAME[:DESC]`";

#[derive(Default)]
pub struct LinkNames {
    /// The classes that `implement` names have asked for.
    implementations: Mutex<BTreeMap<Name, Implementation>>,
}

impl LinkNames {
    pub fn into_implementations(self) -> impl Iterator<Item = Implementation> {
        self.implementations.into_inner().expect("a panic ends the link").into_values()
    }

    pub fn resolve(&self, form: &str, has_result: bool) -> Result<Target, String> {
        let fields: Vec<&str> = form.split(':').collect();
        let (instance_access, static_access) = if has_result {
            (FieldAccess::Get, FieldAccess::GetStatic)
        } else {
            (FieldAccess::Put, FieldAccess::PutStatic)
        };
        let dynamic = |kind, owner: &str, member: &str, descriptor: &str| Target::Dynamic {
            kind,
            owner: owner.to_owned(),
            member: member.to_owned(),
            descriptor: descriptor.to_owned(),
        };
        Ok(match fields[..] {
            ["static", owner, name] => dynamic("static", class(owner)?, member(name)?, ""),
            ["static", owner, name, descriptor] => {
                Target::Call(Invoke::Static, method(owner, name, descriptor)?)
            }
            ["new", owner] => dynamic("new", class(owner)?, "", ""),
            ["new", owner, descriptor] => {
                Target::New(MethodRef::new(class(owner)?, "<init>", constructor_type(descriptor)?))
            }
            ["virtual", name] => dynamic("virtual", "", member(name)?, ""),
            ["virtual", name, descriptor] => {
                dynamic("virtual", "", member(name)?, &method_type(descriptor)?.to_string())
            }
            ["virtual", owner, name, descriptor] => {
                Target::Call(Invoke::Virtual, method(owner, name, descriptor)?)
            }
            ["interface", owner, name, descriptor] => Target::Call(
                Invoke::Interface,
                MethodRef::in_interface(class(owner)?, member(name)?, method_type(descriptor)?),
            ),
            ["special", owner, name, descriptor] => {
                Target::Call(Invoke::Special, method(owner, name, descriptor)?)
            }
            ["field", name] => dynamic("field", "", member(name)?, ""),
            ["field", owner, name, descriptor] => {
                Target::Field(instance_access, field(owner, name, descriptor)?)
            }
            ["static-field", owner, name] => {
                dynamic("static-field", class(owner)?, member(name)?, "")
            }
            ["static-field", owner, name, descriptor] => {
                Target::Field(static_access, field(owner, name, descriptor)?)
            }
            ["protected", "field" | "static-field" | "static", _, _, _] => {
                Target::Protected(Box::new(self.resolve(&fields[1..].join(":"), has_result)?))
            }
            ["instance-of", name] => Target::InstanceOf(reference_type(name)?),
            ["class-of", name] => Target::ClassOf(reference_type(name)?),
            ["implement", superclass, interfaces, constructor, methods] => {
                let implementation = Implementation::new(
                    class(superclass)?,
                    list(interfaces, |name| class(name).map(Name::from))?,
                    constructor_type(constructor)?,
                    list(methods, overridden)?,
                );
                let constructor = implementation.constructor();
                let mut known = self.implementations.lock().expect("a panic ends the link");
                known.insert(constructor.owner.clone(), implementation);
                Target::New(constructor)
            }
            _ => return Err(FORMS.into()),
        })
    }
}

fn method(owner: &str, name: &str, descriptor: &str) -> Result<Arc<MethodRef>, String> {
    Ok(MethodRef::new(class(owner)?, member(name)?, method_type(descriptor)?))
}

fn field(owner: &str, name: &str, descriptor: &str) -> Result<Arc<FieldRef>, String> {
    let ty = descriptor.parse().map_err(|error| format!("where {error}"))?;
    Ok(FieldRef::new(class(owner)?, member(name)?, ty))
}

fn list<T>(text: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Vec<T>, String> {
    text.split_terminator(',').map(read).collect()
}

/// Reads `NAME(PARAMETERS)RESULT`.
fn overridden(text: &str) -> Result<(Name, MethodType), String> {
    let (name, descriptor) = text.split_at(text.find('(').unwrap_or(text.len()));
    Ok((member(name)?.into(), method_type(descriptor)?))
}

fn constructor_type(descriptor: &str) -> Result<MethodType, String> {
    Some(method_type(descriptor)?)
        .filter(|ty| ty.result.is_none())
        .ok_or_else(|| "whose descriptor must end with `V`, as a constructor's does".into())
}

/// A class's name, or an array's descriptor.
fn reference_type(name: &str) -> Result<JvmType, String> {
    if name.starts_with('[') {
        return name.parse().map_err(|error| format!("where {error}"));
    }
    class(name).map(JvmType::class)
}

fn class(name: &str) -> Result<&str, String> {
    let checked = format!("L{name};").parse::<JvmType>().map(|_| name);
    checked.map_err(|_| {
        format!("where `{name}` is not a class name with slashes, like `java/lang/String`")
    })
}

fn member(name: &str) -> Result<&str, String> {
    if name.is_empty() || name.contains(['.', ';', '[', '/', '<', '>', '(']) {
        return Err(format!("where `{name}` is not a member's name"));
    }
    Ok(name)
}

fn method_type(descriptor: &str) -> Result<MethodType, String> {
    descriptor.parse().map_err(|error| format!("where {error}"))
}
