//! Reads link names. Each error ends the sentence "the function uses the import `NAME`, …".

use std::sync::Arc;

use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef, MethodType, Name};

use crate::{Catching, Form, Implemented, LinkName, Lookup, Target, runtime};

const FORMS: &str = "which has none of the forms `jvm:static:CLASS:NAME[:DESC]`, `jvm:new:CLASS[:DESC]`, \
    `jvm:virtual:NAME[:DESC]`, `jvm:virtual:CLASS:NAME:DESC`, `jvm:interface:CLASS:NAME:DESC`, \
    `jvm:special:CLASS:NAME:DESC`, `jvm:field:NAME`, `jvm:field:CLASS:NAME:DESC` and \
    `jvm:static-field:CLASS:NAME[:DESC]`";

impl LinkName {
    /// Whether the call has a result tells a getter from a setter.
    pub fn parse(text: &str, has_result: bool) -> Result<Self, String> {
        let text = text.strip_prefix(Self::PREFIX).ok_or(FORMS)?;
        let mut catchings = [Catching::Try, Catching::System].into_iter();
        let catching = catchings.find(|it| text.starts_with(it.prefix())).unwrap_or(Catching::No);
        let fields: Vec<&str> = text[catching.prefix().len()..].split(':').collect();
        let form = match fields[..] {
            ["implement", superclass, interfaces, constructor, methods] => {
                Form::Implement(Implemented {
                    superclass: class(superclass)?.into(),
                    interfaces: list(interfaces, |name| class(name).map(Name::from))?,
                    super_constructor: constructor_type(constructor)?,
                    methods: list(methods, overridden)?,
                })
            }
            _ => Form::Target(target(&fields, has_result)?),
        };
        Ok(Self { catching, form })
    }
}

fn target(fields: &[&str], has_result: bool) -> Result<Target, String> {
    let (instance_access, static_access) = if has_result {
        (FieldAccess::Get, FieldAccess::GetStatic)
    } else {
        (FieldAccess::Put, FieldAccess::PutStatic)
    };
    let dynamic = |lookup, owner: &str, member: &str, descriptor: &str| Target::Dynamic {
        lookup,
        owner: owner.to_owned(),
        member: member.to_owned(),
        descriptor: descriptor.to_owned(),
    };
    Ok(match *fields {
        ["static", owner, name] => dynamic(Lookup::Static, class(owner)?, member(name)?, ""),
        ["static", owner, name, descriptor] => {
            Target::Call(Invoke::Static, method(owner, name, descriptor)?)
        }
        ["new", owner] => dynamic(Lookup::New, class(owner)?, "", ""),
        ["new", owner, descriptor] => {
            Target::New(MethodRef::new(class(owner)?, "<init>", constructor_type(descriptor)?))
        }
        ["virtual", name] => dynamic(Lookup::Virtual, "", member(name)?, ""),
        ["virtual", name, descriptor] => {
            dynamic(Lookup::Virtual, "", member(name)?, &method_type(descriptor)?.to_string())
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
        ["field", name] => dynamic(Lookup::Field, "", member(name)?, ""),
        ["field", owner, name, descriptor] => {
            Target::Field(instance_access, field(owner, name, descriptor)?)
        }
        ["static-field", owner, name] => {
            dynamic(Lookup::StaticField, class(owner)?, member(name)?, "")
        }
        ["static-field", owner, name, descriptor] => {
            Target::Field(static_access, field(owner, name, descriptor)?)
        }
        ["protected", "field" | "static-field" | "static", _, _, _] => {
            Target::Protected(Box::new(target(&fields[1..], has_result)?))
        }
        ["instance-of", name] => Target::InstanceOf(reference_type(name)?),
        ["class-of", name] => Target::ClassOf(reference_type(name)?),
        ["cast", name] => Target::Cast(reference_type(name)?),
        ["runtime", path] => {
            let method = runtime::static_method(path);
            Target::Call(Invoke::Static, method.ok_or("which is no entry point of the runtime")?)
        }
        _ => return Err(FORMS.into()),
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_written_as_it_is_read() {
        let forms = "static:a/B:c static:a/B:c:(I)J new:a/B new:a/B:(I)V virtual:c virtual:c:()V \
            try:virtual:a/B:c:()V system:interface:a/B:c:()V special:a/B:c:()V field:c \
            field:a/B:c:I static-field:a/B:c static-field:a/B:c:[I protected:field:a/B:c:I \
            cast:a/B instance-of:[La/B; class-of:a/B try:implement:a/B:c/D,e/F:()V:g(I)V,h()J \
            implement:a/B::(I)V:";
        for text in forms.split(' ').map(|form| format!("jvm:{form}")) {
            assert_eq!(LinkName::parse(&text, true).unwrap().to_string(), text);
        }
    }

    #[test]
    fn the_table_gives_the_descriptor_of_a_runtime_method() {
        let name = LinkName::parse("jvm:runtime:Futex.await", true).unwrap();
        assert_eq!(name.to_string(), "jvm:static:ironjar/rt/Futex:await:(JIJJ)Z");
        for unknown in ["Futex.wait", "Stack.release", "Nothing.wake", "Futex"] {
            assert!(LinkName::parse(&format!("jvm:runtime:{unknown}"), true).is_err(), "{unknown}");
        }
    }
}
