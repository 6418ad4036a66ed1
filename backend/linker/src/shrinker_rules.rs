//! The rules that keep a JAR working after R8 or ProGuard.
//!
//! The runtime finds its own classes, the API's members and some imports by name, which no
//! shrinker can follow.

use std::collections::BTreeSet;

use ironjar_classfile::{Invoke, JvmType, Name};
use ironjar_links::Target;
use ironjar_links::runtime::PUBLIC_PACKAGE;

use crate::imports::Targets;

/// The path in the JAR, and the text. Packages have slashes, and a final one.
pub fn file<'a>(
    private_package: &str,
    api: impl Iterator<Item = &'a Name>,
    imports: &Targets,
) -> (String, Vec<u8>) {
    let mut own = BTreeSet::from([private_package, PUBLIC_PACKAGE].map(|it| pattern(it) + "*"));
    own.extend(api.map(|class| pattern(class)));
    let mut rules = BTreeSet::from([
        "-keepattributes Signature,InnerClasses,EnclosingMethod,Exceptions,*Annotation*".to_owned(),
    ]);
    for class in own {
        // They name optional libraries, and classes of newer JDKs.
        rules.extend([keep(&class), format!("-dontwarn {class}")]);
    }
    imports.values().for_each(|target| add_import(&mut rules, target));
    let path = format!("META-INF/proguard/{}pro", private_package.replace('/', "."));
    (path, rules.into_iter().flat_map(|rule| (rule + "\n").into_bytes()).collect())
}

fn add_import(rules: &mut BTreeSet<String>, target: &Target) {
    let (class, looked_up): (&str, Option<&str>) = match target {
        Target::Protected(inner) => {
            rules.extend(member_of(inner).map(keep_everywhere));
            return add_import(rules, inner);
        }
        Target::Call(Invoke::Special, it) => (&it.owner, Some(&it.name)),
        Target::Call(_, it) | Target::New(it) => (&it.owner, None),
        Target::Field(_, it) => (&it.owner, None),
        Target::Dynamic { owner, member, .. } => (owner, Some(member)),
        Target::Cast(ty) | Target::InstanceOf(ty) | Target::ClassOf(ty) => match ty {
            JvmType::Class(class) => (class, None),
            _ => return,
        },
    };
    rules.extend(looked_up.filter(|it| !it.is_empty()).map(keep_everywhere));
    rules.extend((!class.is_empty() && !class.starts_with("java/")).then(|| keep(&pattern(class))));
}

fn member_of(target: &Target) -> Option<&str> {
    match target {
        Target::Call(_, method) => Some(&method.name),
        Target::Field(_, field) => Some(&field.name),
        _ => None,
    }
}

fn keep(class: &str) -> String {
    format!("-keep,includedescriptorclasses class {class} {{ *; }}")
}

/// Only the running program knows which class has it.
fn keep_everywhere(member: &str) -> String {
    let name = pattern(member);
    format!("-keepclassmembers,includedescriptorclasses class * {{ *** {name}; *** {name}(...); }}")
}

/// A character that could mean something to the shrinker becomes its wildcard.
fn pattern(name: &str) -> String {
    let spelled = |it: char| match it {
        '/' => '.',
        '_' | '$' | '-' | '.' => it,
        _ if it.is_alphanumeric() => it,
        _ => '?',
    };
    name.chars().map(spelled).collect()
}
