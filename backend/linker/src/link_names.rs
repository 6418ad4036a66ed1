//! The link names with which Rust imports from the JVM.

use std::sync::Arc;

use ironjar_classfile::{Invoke, JvmType, MethodRef, MethodType};
use ironjar_codegen::{ImportResolver, Target};

const FORMS: &str = "which is not of the form `jvm:static:CLASS:NAME[:DESC]`, `jvm:new:CLASS[:DESC]`, \
    `jvm:virtual:NAME[:DESC]`, `jvm:virtual:CLASS:NAME:DESC` or `jvm:interface:CLASS:NAME:DESC`";

pub struct LinkNames;

impl ImportResolver for LinkNames {
    fn resolve(&self, link_name: &str) -> Result<Target, String> {
        let fields: Vec<&str> = link_name.split(':').skip(1).collect();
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
            ["new", owner, descriptor] => match method_type(descriptor)? {
                ty @ MethodType { result: None, .. } => {
                    Target::New(MethodRef::new(class(owner)?, "<init>", ty))
                }
                _ => {
                    return Err(
                        "whose descriptor must end with `V`, as a constructor's does".into()
                    );
                }
            },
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
            _ => return Err(FORMS.into()),
        })
    }
}

fn method(owner: &str, name: &str, descriptor: &str) -> Result<Arc<MethodRef>, String> {
    Ok(MethodRef::new(class(owner)?, member(name)?, method_type(descriptor)?))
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
