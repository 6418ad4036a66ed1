//! What Rust's items are called in Java, and which names Java allows.

use anyhow::{Result, anyhow};
use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToUpperCamelCase};
use ironjar_java_model::ClassName;
use ironjar_schema::items::{Accessor, Label};
use unicode_ident::{is_xid_continue, is_xid_start};

use crate::declaration::Declaration;

const KEYWORDS: &str = "_ abstract assert boolean break byte case catch char class const continue \
    default do double else enum extends false final finally float for goto if implements import \
    instanceof int interface long native new null package private protected public return short \
    static strictfp super switch synchronized this throw throws transient true try void volatile while";

/// Newer releases allow these everywhere but as the name of a type.
const NOT_TYPE_NAMES: [&str; 5] = ["permits", "record", "sealed", "var", "yield"];

/// The JVM loads classes in this package, or below it, from the JDK alone.
const RESERVED_PACKAGE: &str = "java";

/// The subpackage of a JAR's root package that holds the runtime and the compiled Rust.
pub const PRIVATE_PACKAGE: &str = "ironjar";

const OBJECT_METHODS: [&str; 9] = [
    "clone",
    "equals",
    "finalize",
    "getClass",
    "hashCode",
    "notify",
    "notifyAll",
    "toString",
    "wait",
];

/// How exported members are spelled in Java.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MemberNames {
    LowerCamelCase,
    Rust,
}

/// The settings that name one crate's items.
#[derive(Debug, Clone)]
pub struct CrateNames {
    /// Dotted.
    pub package: String,
    /// The simple name of the class for the root functions, where the user chose one.
    pub class: Option<String>,
    pub members: MemberNames,
}

impl CrateNames {
    /// The class of an exported type in `module`.
    pub(crate) fn type_class(&self, module: &str, label: &Label) -> Result<ClassName> {
        let path = format!("{module}::{}", label.rust_name);
        if let Some(declared) =
            Declaration::of(&path, label, &[])?.as_ref().and_then(|it| it.class())
        {
            checked("java", &declared.name.replace('/', "."), &path, check_qualified_class)?;
            let class = ClassName::parse(&declared.name);
            return checked("java", &class.package, &path, check_package).map(|_| class);
        }
        let simple = simple_class(module, label.name.as_deref(), &label.rust_name)?;
        Ok(ClassName::new(&self.package_of(module, label)?, &simple))
    }

    /// The class that holds a function or a constant of `module`.
    pub(crate) fn module_class(
        &self,
        module: &str,
        chosen: Option<&str>,
        member: &Label,
    ) -> Result<ClassName> {
        let (own_name, chosen) = match module.rsplit_once("::") {
            Some((_, last)) => (last, chosen),
            None => (module, chosen.or(self.class.as_deref())),
        };
        let usual = respelled(own_name, own_name.to_upper_camel_case());
        let path = simple_class(module, chosen, &usual)?.split('$').map(Into::into).collect();
        Ok(ClassName { package: self.package_of(module, member)?, path })
    }

    fn package_of(&self, module: &str, label: &Label) -> Result<String> {
        if let Some(package) = &label.package {
            let path = format!("{module}::{}", label.rust_name);
            return checked("package", package, &path, check_package);
        }
        let below = module.split("::").skip(1).map(|name| escaped(name, &[PRIVATE_PACKAGE]));
        Ok([self.package.clone()].into_iter().chain(below).collect::<Vec<_>>().join("."))
    }
}

impl MemberNames {
    /// `reserved` are the class's generated and inherited methods, other than `Object`'s.
    pub(crate) fn method(self, owner: &str, label: &Label, reserved: &[&str]) -> Result<String> {
        chosen_or(owner, label, || {
            escaped(&escaped(&self.spell(&label.rust_name), &OBJECT_METHODS), reserved)
        })
    }

    /// `siblings` counts the fields, this one included.
    pub(crate) fn field(self, owner: &str, label: &Label, siblings: usize) -> Result<String> {
        chosen_or(owner, label, || {
            match label.rust_name.starts_with(|c: char| c.is_ascii_digit()) {
                true if siblings == 1 => "value".to_owned(),
                true => format!("_{}", label.rust_name),
                false => escaped(&self.spell(&label.rust_name), &[]),
            }
        })
    }

    /// That of a getter or a setter, whose Rust name may start with `get_` or `set_`.
    pub(crate) fn property(self, owner: &str, label: &Label) -> Result<String> {
        let prefix = if label.accessor == Some(Accessor::Getter) { "get_" } else { "set_" };
        let stem = label
            .rust_name
            .strip_prefix(prefix)
            .filter(|it| !label.is_of_field && it.starts_with(is_xid_start));
        chosen_or(owner, label, || escaped(&self.spell(stem.unwrap_or(&label.rust_name)), &[]))
    }

    pub(crate) fn enum_constant(self, owner: &str, label: &Label) -> Result<String> {
        let name = &label.rust_name;
        chosen_or(owner, label, || match self {
            Self::LowerCamelCase => respelled(name, name.to_shouty_snake_case()),
            Self::Rust => escaped(name, &[]),
        })
    }

    /// Callers never write these, so a clash is settled here and is no error.
    pub(crate) fn params<'a>(self, rust_names: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for (position, rust_name) in rust_names.enumerate() {
            let mut name = match rust_name {
                "" | "_" => format!("arg{position}"),
                _ => escaped(&self.spell(rust_name), &[]),
            };
            while names.contains(&name) {
                name.push('_');
            }
            names.push(name);
        }
        names
    }

    fn spell(self, rust_name: &str) -> String {
        match self {
            Self::LowerCamelCase => respelled(rust_name, rust_name.to_lower_camel_case()),
            Self::Rust => rust_name.to_owned(),
        }
    }
}

pub(crate) fn constant(owner: &str, label: &Label) -> Result<String> {
    chosen_or(owner, label, || escaped(&label.rust_name, &[]))
}

pub(crate) fn getter(field: &str) -> String {
    let field = field.strip_suffix('_').filter(|stem| is_keyword(stem)).unwrap_or(field);
    let mut letters = field.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    escaped(&format!("get{first}{}", letters.as_str()), &OBJECT_METHODS)
}

/// As Kotlin names them: `isOpen` has the getter `isOpen` and the setter `setOpen`.
pub(crate) fn accessor(property: &str, kind: Accessor) -> String {
    let state =
        property.strip_prefix("is").filter(|rest| rest.starts_with(|it: char| !it.is_lowercase()));
    match (kind, state) {
        (Accessor::Getter, Some(_)) => property.to_owned(),
        (Accessor::Getter, None) => getter(property),
        (Accessor::Setter, _) => getter(state.unwrap_or(property)).replacen('g', "s", 1),
    }
}

pub(crate) fn variant_class(outer: &ClassName, owner: &str, label: &Label) -> Result<ClassName> {
    let simple = simple_class(owner, label.name.as_deref(), &label.rust_name)?;
    Ok(outer.nested(&escaped(&simple, &[outer.simple()])))
}

pub(crate) fn exception_class(error: &ClassName) -> ClassName {
    ClassName::new(&error.package, &format!("{}Exception", error.simple()))
}

pub(crate) fn constants_class(interface: &ClassName) -> ClassName {
    ClassName::new(&interface.package, &format!("{}Constants", interface.path.concat()))
}

/// The synthetic method that gives a variant's position. Each enum has its own, as one class may
/// belong to several.
pub(crate) fn index_method(class: &ClassName) -> String {
    format!("index${}", class.binary().replace('/', "$"))
}

fn simple_class(owner: &str, chosen: Option<&str>, usual: &str) -> Result<String> {
    match chosen {
        Some(name) => checked("name", name, &format!("{owner}::{usual}"), check_class),
        None => Ok(escaped(usual, &NOT_TYPE_NAMES)),
    }
}

fn chosen_or(owner: &str, label: &Label, usual: impl FnOnce() -> String) -> Result<String> {
    match &label.name {
        Some(name) => {
            checked("name", name, &format!("{owner}::{}", label.rust_name), check_identifier)
        }
        None => Ok(usual()),
    }
}

fn checked(
    key: &str,
    name: &str,
    path: &str,
    check: fn(&str) -> Result<(), String>,
) -> Result<String> {
    check(name).map_err(|reason| anyhow!("`{path}` cannot have `{key} = {name:?}`: {reason}"))?;
    Ok(name.to_owned())
}

/// A change of case drops underscores, which `_1` cannot do without.
fn respelled(rust_name: &str, changed: String) -> String {
    if changed.starts_with(is_xid_start) { changed } else { rust_name.to_owned() }
}

fn escaped(name: &str, reserved: &[&str]) -> String {
    if is_keyword(name) || reserved.contains(&name) { format!("{name}_") } else { name.to_owned() }
}

pub fn default_package(crate_name: &str) -> String {
    if crate_name.starts_with(char::is_numeric) {
        format!("_{crate_name}")
    } else {
        escaped(crate_name, &[RESERVED_PACKAGE])
    }
}

pub fn check_package(name: &str) -> Result<(), String> {
    if name.split('.').next() == Some(RESERVED_PACKAGE) {
        return Err(format!("`{RESERVED_PACKAGE}` and the packages below it belong to the JDK"));
    }
    name.split('.').try_for_each(check_identifier)
}

pub fn check_class(name: &str) -> Result<(), String> {
    if NOT_TYPE_NAMES.contains(&name) {
        return Err(format!("Java does not allow `{name}` as the name of a class"));
    }
    check_identifier(name)
}

/// Dotted, with `$` before a nested class's name.
pub(crate) fn check_qualified_class(name: &str) -> Result<(), String> {
    let (package, class) = name.rsplit_once('.').ok_or(format!("`{name}` has no package"))?;
    // The JDK's services are in its own packages.
    package.split('.').try_for_each(check_identifier)?;
    class.split('$').try_for_each(check_class)
}

fn check_identifier(name: &str) -> Result<(), String> {
    let starts = |character: char| is_xid_start(character) || matches!(character, '_' | '$');
    if is_keyword(name) {
        Err(format!("`{name}` is a Java keyword"))
    } else if name.starts_with(starts) && name.chars().all(|c| starts(c) || is_xid_continue(c)) {
        Ok(())
    } else {
        Err(format!("`{name}` is not a Java identifier"))
    }
}

fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}

#[cfg(test)]
mod tests {
    use super::MemberNames::{LowerCamelCase, Rust};
    use super::*;

    fn label(rust_name: &str) -> Label {
        Label { rust_name: rust_name.into(), ..Label::default() }
    }

    #[test]
    fn methods_avoid_keywords_and_inherited_names() {
        for (rust_name, camel, unchanged) in [
            ("to_utf8", "toUtf8", "to_utf8"),
            ("default", "default_", "default_"),
            ("hash_code", "hashCode_", "hash_code"),
            ("wait", "wait_", "wait_"),
            ("close", "close_", "close_"),
            ("_1", "_1", "_1"),
            ("größe_ändern", "größeÄndern", "größe_ändern"),
        ] {
            let name = |names: MemberNames| names.method("m", &label(rust_name), &["close"]);
            assert_eq!(name(LowerCamelCase).unwrap(), camel);
            assert_eq!(name(Rust).unwrap(), unchanged);
        }
    }

    #[test]
    fn fields_and_their_getters() {
        for (rust_name, siblings, field, expected_getter) in [
            ("0", 1, "value", "getValue"),
            ("1", 2, "_1", "get_1"),
            ("max_size", 1, "maxSize", "getMaxSize"),
            ("default", 1, "default_", "getDefault"),
            ("class", 1, "class_", "getClass_"),
        ] {
            assert_eq!(LowerCamelCase.field("m", &label(rust_name), siblings).unwrap(), field);
            assert_eq!(getter(field), expected_getter);
        }
    }

    #[test]
    fn parameters_are_distinct() {
        let names = LowerCamelCase.params(["a_b", "aB", "_", "int"].into_iter());
        assert_eq!(names, ["aB", "aB_", "arg2", "int_"]);
    }

    #[test]
    fn a_module_is_a_subpackage_with_a_class() {
        let names =
            CrateNames { package: "com.acme".into(), class: Some("Api".into()), members: Rust };
        for (module, class) in [
            ("my_crate", "com.acme.Api"),
            ("my_crate::file_io", "com.acme.file_io.FileIo"),
            ("my_crate::native::ironjar", "com.acme.native_.ironjar_.Ironjar"),
        ] {
            assert_eq!(names.module_class(module, None, &label("f")).unwrap().to_string(), class);
        }
    }

    #[test]
    fn a_variant_differs_from_its_enum() {
        let class = variant_class(&ClassName::new("p", "Chat"), "m", &label("Chat")).unwrap();
        assert_eq!(&*class.binary(), "p/Chat$Chat_");
    }

    #[test]
    fn a_chosen_name_must_be_legal() {
        let label = Label { name: Some("a-b".into()), ..label("f") };
        assert_eq!(
            Rust.method("m", &label, &[]).unwrap_err().to_string(),
            "`m::f` cannot have `name = \"a-b\"`: `a-b` is not a Java identifier"
        );
    }

    #[test]
    fn an_accent_may_be_a_combining_mark_but_cannot_come_first() {
        assert_eq!(check_package("com.cafe\u{301}"), Ok(()));
        assert!(check_package("com.\u{301}cafe").is_err());
    }

    #[test]
    fn the_default_package_is_legal() {
        let cases =
            [("my_crate", "my_crate"), ("native", "native_"), ("java", "java_"), ("2d", "_2d")];
        for (crate_name, package) in cases {
            assert_eq!(default_package(crate_name), package);
            assert_eq!(check_package(package), Ok(()));
        }
    }
}
