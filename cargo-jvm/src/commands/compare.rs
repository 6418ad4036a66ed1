//! `cargo jvm compare`: binary compatibility, after chapter 13 of the Java Language Specification.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};
use ironjar_java_model::{
    Access, Class, ClassPath, Field, Locations, Method, MethodType, Name, Origin, Surface,
    expand_class_path, spelling,
};

use super::inspect::public_classes;
use crate::report;

#[derive(clap::Args)]
pub struct Options {
    old: PathBuf,
    new: PathBuf,
    /// What the JARs refer to, separated as for `java`; may be repeated
    #[arg(long, value_name = "PATHS")]
    classpath: Vec<OsString>,
}

pub fn compare(options: &Options) -> Result<ExitCode> {
    let libraries = expand_class_path(options.classpath.iter().flat_map(env::split_paths))?;
    let open = |jar: &Path| {
        ClassPath::open(&Locations {
            inputs: vec![jar.to_owned()],
            libraries: libraries.clone(),
            ..Locations::default()
        })
    };
    let (old, new) = (open(&options.old)?, open(&options.new)?);
    let classes = public_classes(&old);
    ensure!(!classes.is_empty(), "{} has no public class", options.old.display());
    let mut findings = Findings::default();
    for class in &classes {
        findings.class = spelling::class_name(&class.name);
        match new.find(&class.name).filter(|it| new.origin(&it.name) == Some(Origin::Input)) {
            None => findings.breaks("", "is missing"),
            Some(found) if !new.is_visible(&found) => findings.breaks("", "is no longer public"),
            Some(found) => findings.compare(&Side::of(class, &old), &Side::of(&found, &new)),
        }
    }
    let (count, classes) = (findings.breaks.len(), classes.len());
    let summary = format!("{count} binary incompatibilities in {classes} public classes");
    report::print(findings.breaks.into_iter().chain(findings.notes).chain([summary]))?;
    Ok(if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// One version of a class.
struct Side<'a> {
    class_path: &'a ClassPath,
    surface: Surface,
    lineage: Vec<Arc<Class>>,
}

impl<'a> Side<'a> {
    fn of(class: &Arc<Class>, class_path: &'a ClassPath) -> Self {
        Self {
            class_path,
            surface: Surface::of(class, class_path),
            lineage: class_path.lineage(class),
        }
    }

    /// What the JVM would resolve. Of interfaces' methods, a default one wins.
    fn method(&self, name: &Name, descriptor: &MethodType) -> Option<&Method> {
        let found = self.lineage.iter().enumerate().filter_map(|(depth, class)| {
            let method =
                class.methods.iter().find(|it| it.name == *name && it.descriptor == *descriptor)?;
            let is_inherited =
                !(method.is_constructor() || method.is_static() && class.is_interface());
            let yields =
                depth > 0 && class.is_interface() && method.access.contains(Access::ABSTRACT);
            (depth == 0 || is_inherited).then_some((yields, method))
        });
        found.min_by_key(|it| it.0).map(|it| it.1)
    }

    fn field(&self, wanted: &Field) -> Option<&Field> {
        let mut fields = self.lineage.iter().flat_map(|class| &class.fields);
        fields.find(|it| it.name == wanted.name && it.descriptor == wanted.descriptor)
    }
}

#[derive(Default)]
struct Findings {
    /// The one at hand.
    class: String,
    breaks: Vec<String>,
    notes: Vec<String>,
}

impl Findings {
    fn breaks(&mut self, member: &str, text: &str) {
        self.breaks.push(format!("break: {}{member} {text}", self.class));
    }

    fn note(&mut self, member: &str, text: &str) {
        self.notes.push(format!("note: {}{member} {text}", self.class));
    }

    fn compare(&mut self, old: &Side, new: &Side) {
        let (before, after, is_open) = (&old.surface.0, &new.surface.0, old.surface.is_open());
        let kinds = Access::INTERFACE | Access::ENUM | Access::ANNOTATION;
        if before.access & kinds != after.access & kinds {
            return self.breaks("", &format!("is now `{}`", spelling::class(after)));
        }
        let mut harmful = Access::empty();
        harmful.set(Access::FINAL, is_open);
        harmful.set(Access::ABSTRACT, old.surface.constructors().next().is_some());
        self.flags("", before.access - Access::STATIC, after.access - Access::STATIC, harmful);
        if is_open && after.permitted.is_some() {
            self.breaks("", "is now sealed");
        }
        for supertype in old.lineage.iter().filter(|it| old.class_path.is_visible(it)) {
            if new.lineage.iter().all(|it| it.name != supertype.name) {
                self.breaks(
                    "",
                    &format!("is no longer a {}", spelling::class_name(&supertype.name)),
                );
            }
        }
        before.fields.iter().for_each(|field| self.field(field, new));
        before.methods.iter().for_each(|method| self.method(method, new, is_open));
        if is_open && after.access.contains(Access::ABSTRACT) {
            self.new_obligations(old, new);
        }
    }

    /// `harmful` are the flags that it must not gain.
    fn flags(&mut self, member: &str, before: Access, after: Access, harmful: Access) {
        let rank = |it: Access| (it.contains(Access::PUBLIC), it.contains(Access::PROTECTED));
        if rank(after) < rank(before) {
            self.breaks(member, "is less accessible");
        }
        if (before ^ after).contains(Access::STATIC) {
            self.breaks(
                member,
                if after.contains(Access::STATIC) {
                    "is now static"
                } else {
                    "is no longer static"
                },
            );
        }
        for (flag, text) in [(Access::FINAL, "is now final"), (Access::ABSTRACT, "is now abstract")]
        {
            if ((after - before) & harmful).contains(flag) {
                self.breaks(member, text);
            }
        }
    }

    fn field(&mut self, before: &Field, new: &Side) {
        let member = format!(".{}", before.name);
        let Some(after) = new.field(before) else {
            return self.breaks(&member, &format!("is missing, as `{}`", spelling::field(before)));
        };
        self.flags(&member, before.access, after.access, Access::FINAL);
        // As text, a NaN equals itself.
        if before.constant.is_some()
            && format!("{:?}", before.constant) != format!("{:?}", after.constant)
        {
            self.note(&member, "has another value, and old callers keep the old one");
        }
    }

    fn method(&mut self, before: &Method, new: &Side, is_open: bool) {
        let member = shown(before);
        let Some(after) = new.method(&before.name, &before.descriptor) else {
            let declaration = spelling::method(before, &self.class);
            return self.breaks(&member, &format!("is missing, as `{declaration}`"));
        };
        let mut harmful = Access::empty();
        harmful.set(Access::FINAL, is_open && !before.is_static());
        harmful.set(Access::ABSTRACT, is_open);
        self.flags(&member, before.access, after.access, harmful);
        let thrown = |it: &Method| BTreeSet::from_iter(it.throws.iter().map(spelling::ty));
        if thrown(before) != thrown(after) && !after.access.contains(Access::SYNTHETIC) {
            self.note(&member, "declares other exceptions, so old sources may not compile");
        }
    }

    /// An old subtype lacks these, and throws `AbstractMethodError`.
    fn new_obligations(&mut self, old: &Side, new: &Side) {
        let is_abstract = |it: &Method| it.access.contains(Access::ABSTRACT);
        for method in new.lineage.iter().flat_map(|it| &it.methods).filter(|it| is_abstract(it)) {
            let (name, descriptor) = (&method.name, &method.descriptor);
            let is_resolved =
                new.method(name, descriptor).is_some_and(|it| std::ptr::eq(it, method));
            if is_resolved && old.method(name, descriptor).is_none() {
                self.breaks(&shown(method), "is new and abstract");
            }
        }
    }
}

fn shown(method: &Method) -> String {
    let params = Vec::from_iter(method.descriptor.params.iter().map(|it| spelling::ty(&it.into())))
        .join(", ");
    if method.is_constructor() {
        format!("({params})")
    } else {
        format!(".{}({params})", method.name)
    }
}
