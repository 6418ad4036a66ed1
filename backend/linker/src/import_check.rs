//! Looks for each import in the class path and the JDK, so that a typo fails the build.
//!
//! Only a program that has a class path is checked. Whatever might work at run time passes: a
//! member of a class whose supertype is missing, or a short name of a class that javac has yet to
//! compile.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, bail};
use ironjar_classfile::{FieldAccess, FieldRef, Invoke, JvmType, MethodRef};
use ironjar_java_model::{Access, Class, ClassPath, Locations, Method, has_jdk, package_of};
use ironjar_links::{Catching, LinkName, Lookup, Target};

use crate::imports::Targets;
use crate::jar::Entries;
use crate::problems::MOST_SHOWN;
use crate::{Libraries, LinkJob};

const MOST_SUGGESTED: usize = 8;
const ADVICE: &str = "help: correct the link name, or add what it names to `classpath` or `maven` in \
    [package.metadata.jvm]";

/// `own` is the JAR that is being linked.
pub fn check(used: &Targets, own: &Entries, job: &LinkJob) -> Result<()> {
    let wanted: Vec<(&String, Wanted)> = (used.iter())
        .filter_map(|(name, target)| Some((name, Wanted::of(target)?)))
        .filter(|(_, wanted)| !own.contains_key(&format!("{}.class", wanted.class)))
        .collect();
    if wanted.is_empty() {
        return Ok(());
    }
    let Libraries { present, lacks_an_entry } = (job.class_path)()?;
    // A build needs no JDK.
    if present.is_empty() || lacks_an_entry || !has_jdk() {
        return Ok(());
    }
    let class_path = ClassPath::open(&Locations { libraries: present, ..Locations::default() })?;
    let names = LazyCell::new(|| class_path.all_names().unwrap_or_default());

    let mut failures = wanted.iter().filter_map(|(name, wanted)| {
        let failure = match class_path.find(&wanted.class) {
            Some(class) => wanted.missing_member(class, &class_path),
            None if class_path.is_unreadable(&wanted.class) => None,
            None => wanted.missing_class(&names),
        };
        Some(format!("the import `{name}` matches nothing: {}", failure?))
    });
    let mut lines: Vec<String> = failures.by_ref().take(MOST_SHOWN).collect();
    if lines.is_empty() {
        return Ok(());
    }
    lines.extend(failures.next().map(|_| "and more".to_owned()));
    bail!("{}\n{ADVICE}", lines.join("\n"))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Constructor,
    StaticMethod,
    Method,
    InterfaceMethod,
    StaticField,
    Field,
}

/// A member, as an import asks for it or a class declares it.
struct Member {
    kind: Kind,
    name: String,
    /// Empty where any will do.
    descriptor: String,
}

struct Wanted {
    class: String,
    member: Option<Member>,
}

impl Wanted {
    /// Nothing for an import that names no class.
    fn of(target: &Target) -> Option<Self> {
        let (class, kind, name, descriptor): (&str, _, &str, _) = match target {
            Target::Protected(member) => return Self::of(member),
            Target::New(it) => (&it.owner, Kind::Constructor, &it.name, it.ty.to_string()),
            Target::Call(invoke, it) => {
                let kind = match invoke {
                    Invoke::Static => Kind::StaticMethod,
                    Invoke::Interface => Kind::InterfaceMethod,
                    Invoke::Virtual | Invoke::Special => Kind::Method,
                };
                (&it.owner, kind, &it.name, it.ty.to_string())
            }
            Target::Field(access, it) => {
                let is_static = matches!(access, FieldAccess::GetStatic | FieldAccess::PutStatic);
                let kind = if is_static { Kind::StaticField } else { Kind::Field };
                (&it.owner, kind, &it.name, it.ty.to_string())
            }
            Target::Dynamic { lookup, owner, member, descriptor } => match lookup {
                Lookup::New => (owner, Kind::Constructor, Method::CONSTRUCTOR, descriptor.clone()),
                Lookup::Static => (owner, Kind::StaticMethod, member, descriptor.clone()),
                Lookup::StaticField => (owner, Kind::StaticField, member, descriptor.clone()),
                _ => return None,
            },
            Target::Cast(ty) | Target::InstanceOf(ty) | Target::ClassOf(ty) => {
                let JvmType::Class(class) = ty else { return None };
                return Some(Self { class: class.to_string(), member: None });
            }
        };
        let member = Member { kind, name: name.to_owned(), descriptor };
        Some(Self { class: class.to_owned(), member: Some(member) })
    }

    /// `known` has each class's name, and whether it is in a folder.
    fn missing_class(&self, known: &[(String, bool)]) -> Option<String> {
        let class = self.class.as_str();
        let is_short = self.member.as_ref().is_some_and(|member| member.descriptor.is_empty());
        // javac adds to neither the JDK's packages nor a JAR's. It may add to the unnamed one.
        let is_package_closed = class.contains('/')
            && known
                .iter()
                .any(|(name, in_folder)| !in_folder && package_of(name) == package_of(class));
        if is_short && !is_package_closed {
            return None;
        }
        let simple = |name: &str| name.rsplit(['/', '$']).next().unwrap_or_default().to_owned();
        let (own_simple, own_package) = (simple(class), package_of(class));
        let near = known.iter().filter_map(|(name, _)| {
            let other = simple(name);
            let is_near = other == own_simple
                || package_of(name) == own_package && is_similar(&other, &own_simple);
            is_near.then(|| (strsim::levenshtein(name, class), name.clone()))
        });
        Some(format!("there is no class `{class}`{}", suggestions(near.collect())))
    }

    fn missing_member(&self, class: Arc<Class>, class_path: &ClassPath) -> Option<String> {
        let wanted = self.member.as_ref()?;
        let is_interface = class.is_interface();
        let members = members(class, class_path)?;
        let fits = |member: &Member| {
            let kind_fits = match wanted.kind {
                Kind::InterfaceMethod => is_interface && member.kind == Kind::Method,
                kind => member.kind == kind,
            };
            let takes_any = wanted.descriptor.is_empty() || member.descriptor.is_empty();
            kind_fits
                && member.name == wanted.name
                && (takes_any || member.descriptor == wanted.descriptor)
        };
        if members.iter().any(fits) {
            return None;
        }
        let near =
            members.iter().filter(|it| is_similar(&it.name, &wanted.name)).filter_map(|member| {
                let distance = 1000 * strsim::levenshtein(&member.name, &wanted.name)
                    + strsim::levenshtein(&member.descriptor, &wanted.descriptor);
                Some((distance, member.link_name(&self.class, is_interface)?))
            });
        Some(format!(
            "`{}` has no such {}{}",
            self.class,
            wanted.noun(),
            suggestions(near.collect())
        ))
    }
}

impl Member {
    fn noun(&self) -> &'static str {
        match self.kind {
            Kind::Constructor => "constructor",
            Kind::StaticMethod => "static method",
            Kind::Method => "instance method",
            Kind::InterfaceMethod => "interface method",
            Kind::StaticField => "static field",
            Kind::Field => "instance field",
        }
    }

    /// Nothing for a method that takes any descriptor.
    fn link_name(&self, class: &str, in_interface: bool) -> Option<String> {
        let Self { kind, name, descriptor } = self;
        let field = |access| {
            Some(Target::Field(access, FieldRef::new(class, name, descriptor.parse().ok()?)))
        };
        let method = || Some(MethodRef::new(class, name, descriptor.parse().ok()?));
        let target = match kind {
            Kind::Constructor => Target::New(method()?),
            Kind::StaticMethod => Target::Call(Invoke::Static, method()?),
            Kind::Method if !in_interface => Target::Call(Invoke::Virtual, method()?),
            Kind::Method | Kind::InterfaceMethod => Target::Call(Invoke::Interface, method()?),
            Kind::StaticField => field(FieldAccess::GetStatic)?,
            Kind::Field => field(FieldAccess::Get)?,
        };
        Some(LinkName::new(Catching::No, target).to_string())
    }
}

/// What a class declares and inherits, or nothing if a supertype is missing.
fn members(class: Arc<Class>, class_path: &ClassPath) -> Option<Vec<Member>> {
    let own_name = class.name.clone();
    let (mut pending, mut seen, mut members) = (vec![class], BTreeSet::new(), Vec::new());
    while let Some(class) = pending.pop() {
        for supertype in class.supertypes().filter(|it| seen.insert(it.name.clone())) {
            pending.push(class_path.find(&supertype.name)?);
        }
        members.extend(class.fields.iter().map(|field| Member {
            kind: if field.access.contains(Access::STATIC) {
                Kind::StaticField
            } else {
                Kind::Field
            },
            name: field.name.to_string(),
            descriptor: field.descriptor.to_string(),
        }));
        let is_own = class.name == own_name;
        for method in &class.methods {
            let kind = match (method.is_constructor(), method.is_static()) {
                (true, _) if is_own => Kind::Constructor,
                (false, true) if is_own || !class.is_interface() => Kind::StaticMethod,
                (false, false) => Kind::Method,
                _ => continue,
            };
            // `MethodHandle.invoke` and its kin take any descriptor.
            let is_polymorphic = class.package() == "java/lang/invoke"
                && method.access.contains(Access::NATIVE | Access::VARARGS);
            let descriptor =
                if is_polymorphic { String::new() } else { method.descriptor.to_string() };
            members.push(Member { kind, name: method.name.to_string(), descriptor });
        }
    }
    Some(members)
}

fn is_similar(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    strsim::osa_distance(&plain(a), &plain(b)) <= a.len().max(b.len()).div_ceil(4)
}

fn suggestions(by_distance: BTreeSet<(usize, String)>) -> String {
    let nearest = by_distance.iter().take(MOST_SUGGESTED);
    let lines: String = nearest.map(|(_, name)| format!("\n    {name}")).collect();
    if lines.is_empty() { lines } else { format!(". The near matches are:{lines}") }
}
