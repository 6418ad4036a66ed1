//! The form of the tables, and the macro that writes them.

use std::sync::Arc;

use ironjar_classfile::{FieldRef, JvmType, MethodRef, MethodType, Name};

pub struct RuntimeClass {
    pub simple_name: &'static str,
    pub origin: Origin,
    pub entry_points: &'static [EntryPoint],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Java source. In a JAR, only its own package sees it.
    Source,
    /// Java source that stays public, since an API's classes or the JVM call it.
    PublicSource,
    /// The linker writes it, and the Java source only declares it.
    Linker,
}

pub struct EntryPoint {
    pub(super) rust_name: &'static str,
    pub entry: Entry,
}

#[derive(Clone, Copy)]
pub enum Entry {
    Static(fn() -> Arc<MethodRef>),
    Method(fn() -> Arc<MethodRef>),
    StaticField(fn() -> Arc<FieldRef>),
    Field(fn() -> Arc<FieldRef>),
}

impl RuntimeClass {
    pub fn name(&self) -> Name {
        super::class(self.simple_name).into()
    }

    pub fn ty(&self) -> JvmType {
        JvmType::Class(self.name())
    }

    pub fn static_methods(&self) -> impl Iterator<Item = Arc<MethodRef>> {
        self.entry_points.iter().filter_map(|it| match it.entry {
            Entry::Static(method) => Some(method()),
            _ => None,
        })
    }
}

impl EntryPoint {
    /// Its name in Java, or for an overload, one that tells it from the others.
    pub fn label(&self) -> &'static str {
        unescaped(self.rust_name)
    }
}

fn unescaped(name: &str) -> &str {
    name.trim_start_matches("r#")
}

fn parsed(descriptor: &&str) -> JvmType {
    descriptor.parse().expect("the module `types` has only descriptors")
}

pub fn method(
    class: &RuntimeClass,
    name: &str,
    params: &[&str],
    result: &[&str],
) -> Arc<MethodRef> {
    let ty = MethodType::new(params.iter().map(parsed), result.first().map(parsed));
    MethodRef::new(&class.name(), unescaped(name), ty)
}

pub fn field(class: &RuntimeClass, name: &str, _params: &[&str], ty: &[&str]) -> Arc<FieldRef> {
    FieldRef::new(&class.name(), name, parsed(&ty[0]))
}

/// Makes a module of each class, with a function for each member. An overload is written as
/// `static label = name(..)`.
macro_rules! entry_points {
    ($($origin:ident $class:ident {$(
        $kind:ident $name:ident $(= $java:ident)? ($($param:ident),*) $(-> $result:ident)?;
    )*})*) => {
        pub(super) fn all() -> &'static [super::RuntimeClass] {
            &[$($class::CLASS),*]
        }

        $(#[allow(non_snake_case)]
        pub mod $class {
            use std::sync::{Arc, LazyLock};

            use $crate::runtime::table;

            pub const CLASS: table::RuntimeClass = table::RuntimeClass {
                simple_name: stringify!($class),
                origin: entry_points!(@origin $origin),
                entry_points: &[$(table::EntryPoint {
                    rust_name: stringify!($name),
                    entry: entry_points!(@entry $kind)($name),
                }),*],
            };

            $(pub fn $name() -> Arc<entry_points!(@type $kind)> {
                static MEMBER: LazyLock<Arc<entry_points!(@type $kind)>> = LazyLock::new(|| {
                    let name = [$(stringify!($java),)? stringify!($name)][0];
                    let params = [$($crate::runtime::types::$param),*];
                    let result = [$($crate::runtime::types::$result)?];
                    entry_points!(@make $kind)(&CLASS, name, &params, &result)
                });
                MEMBER.clone()
            })*
        })*
    };
    (@origin class) => { table::Origin::Source };
    (@origin public_class) => { table::Origin::PublicSource };
    (@origin generated_class) => { table::Origin::Linker };
    (@entry static) => { table::Entry::Static };
    (@entry method) => { table::Entry::Method };
    (@entry static_field) => { table::Entry::StaticField };
    (@entry field) => { table::Entry::Field };
    (@type $(static)? $(method)?) => { ironjar_classfile::MethodRef };
    (@type $field:ident) => { ironjar_classfile::FieldRef };
    (@make $(static)? $(method)?) => { table::method };
    (@make $field:ident) => { table::field };
}
