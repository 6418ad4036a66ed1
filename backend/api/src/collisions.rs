//! Refuses an API that Java could not hold, and names the Rust items at fault.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use ironjar_classfile::{JvmType, MethodType, access};
use ironjar_java_model::ClassName;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{About, Class, ClassKind, Method, Role};
use crate::types::Type;

/// The JVM allows 255, and compiled Rust adds its stack pointer.
const MOST_SLOTS: u32 = 253;

const RENAME: &str = "help: rename one with `name = \"..\"`";

/// What every class inherits, and what a Java enum does besides.
const OBJECT_METHODS: [(&str, &str); 11] = [
    ("clone", "()V"),
    ("equals", "(Ljava/lang/Object;)V"),
    ("finalize", "()V"),
    ("getClass", "()V"),
    ("hashCode", "()V"),
    ("notify", "()V"),
    ("notifyAll", "()V"),
    ("toString", "()V"),
    ("wait", "()V"),
    ("wait", "(J)V"),
    ("wait", "(JI)V"),
];
const ENUM_METHODS: [&str; 4] = ["describeConstable", "getDeclaringClass", "name", "ordinal"];

type Signature = (String, Vec<JvmType>);
/// The instance methods of an interface, with those that it inherits, and the class of each.
type Table<'a> = FxHashMap<Signature, (&'a Class, &'a Method)>;

pub fn check(classes: &[Class]) -> Result<()> {
    check_class_names(classes)?;
    let mut inheritance = Inheritance {
        classes: classes.iter().map(|class| (&class.name, class)).collect(),
        tables: FxHashMap::default(),
        entered: FxHashSet::default(),
    };
    // A hidden class only repeats its interface, where a fault has better names.
    let (hidden, public): (Vec<_>, Vec<_>) =
        classes.iter().partition(|class| class.kind == ClassKind::Hidden);
    for class in public.into_iter().chain(hidden) {
        check_members(class)?;
        inheritance.check(class)?;
    }
    Ok(())
}

pub fn of_classes(first: &Class, second: &Class) -> String {
    let (a, b) = (&first.about.origin, &second.about.origin);
    if first.name == second.name {
        return format!("{a} and {b} would both be the Java class `{}`\n{RENAME}", first.name);
    }
    format!(
        "{a} and {b} would be the Java classes `{}` and `{}`, which some file systems cannot tell \
         apart\n{RENAME}",
        first.name, second.name
    )
}

fn check_class_names(classes: &[Class]) -> Result<()> {
    let packages: FxHashSet<&str> = classes.iter().map(|class| &*class.name.package).collect();
    let mut files = FxHashMap::default();
    for class in classes {
        if let Some(other) = files.insert(class.name.binary().to_lowercase(), class) {
            bail!(of_classes(other, class));
        }
        ensure!(
            !packages.contains(&*class.name.to_string()),
            "{} would be the Java class `{}`, which is also a package\n\
             help: rename it with `name = \"..\"`",
            class.about.origin,
            class.name
        );
    }
    Ok(())
}

fn clash(first: &About, second: &About, class: &Class, member: &str) -> String {
    let (a, b) = (&first.origin, &second.origin);
    format!("{a} and {b} would both be `{member}` in the Java class `{}`\n{RENAME}", class.name)
}

fn check_members(class: &Class) -> Result<()> {
    let mut fields = FxHashMap::default();
    for field in &class.fields {
        if let Some(other) = fields.insert(&field.name, field) {
            bail!(clash(&other.about, &field.about, class, &field.name));
        }
    }
    let mut methods = FxHashMap::default();
    for method in &class.methods {
        if let Some(other) = methods.insert(method.signature(), method) {
            bail!(clash(&other.about, &method.about, class, shown_name(class, method)));
        }
        let slots = method.erased().param_slots() + u32::from(!method.is_static());
        ensure!(
            slots <= MOST_SLOTS,
            "{} needs {slots} parameter slots, where a `long` or a `double` takes two, and the JVM \
             has room for {MOST_SLOTS}\nhelp: group some of them in a struct",
            method.about.origin
        );
        check_against_jdk(class, method)?;
    }
    Ok(())
}

fn shown_name<'a>(class: &'a Class, method: &'a Method) -> &'a str {
    if method.is_constructor() { class.name.simple() } else { &method.name }
}

pub fn is_of_object(method: &Method) -> bool {
    OBJECT_METHODS.iter().any(|(name, descriptor)| {
        *name == method.name
            && descriptor.parse::<MethodType>().is_ok_and(|ty| ty.params == method.erased().params)
    })
}

fn check_against_jdk(class: &Class, method: &Method) -> Result<()> {
    let is_overridable = !["getClass", "notify", "notifyAll", "wait"].contains(&&*method.name);
    let is_enums = class.kind == ClassKind::JavaEnum
        && method.params.is_empty()
        && ENUM_METHODS.contains(&&*method.name);
    ensure!(
        method.role == Role::Support
            || method.about.is_declared() && is_overridable
            || !is_of_object(method) && !is_enums,
        "{} would be `{}` in the Java class `{}`, which inherits that from `java.lang.{}`\n\
         help: rename it with `name = \"..\"`",
        method.about.origin,
        method.name,
        class.name,
        if is_enums { "Enum" } else { "Object" }
    );
    Ok(())
}

struct Inheritance<'a> {
    classes: FxHashMap<&'a ClassName, &'a Class>,
    tables: FxHashMap<&'a ClassName, Rc<Table<'a>>>,
    entered: FxHashSet<&'a ClassName>,
}

impl<'a> Inheritance<'a> {
    fn supertypes(&self, class: &'a Class) -> Vec<&'a Class> {
        let names = class.superclass.iter().chain(&class.interfaces).filter_map(Type::class_name);
        names.filter_map(|name| self.classes.get(&name).copied()).collect()
    }

    /// What the class inherits. With one supertype, as every variant has, nothing is copied.
    fn inherited(&mut self, class: &'a Class) -> Result<Rc<Table<'a>>> {
        let supertypes = self.supertypes(class);
        if let [only] = supertypes[..] {
            return self.table(only);
        }
        let own: FxHashSet<Signature> = class.methods.iter().map(Method::signature).collect();
        let mut all = Table::default();
        for supertype in supertypes {
            let table = self.table(supertype)?;
            let mut entries: Vec<_> = table.iter().collect();
            entries.sort_by_key(|(signature, _)| *signature);
            for (signature, &(owner, method)) in entries {
                let (known_owner, known) = *all.entry(signature.clone()).or_insert((owner, method));
                let is_open = !own.contains(signature) && known_owner.name != owner.name;
                let both_implement =
                    [known_owner, owner].iter().all(|it| it.kind != ClassKind::Trait);
                ensure!(
                    std::ptr::eq(known, method)
                        || class.about.is_declared()
                        || overrides(known, method) && !(is_open && both_implement),
                    clash(&known.about, &method.about, class, &method.name)
                );
                if known_owner.kind == ClassKind::Trait {
                    all.insert(signature.clone(), (owner, method));
                }
            }
        }
        Ok(Rc::new(all))
    }

    fn table(&mut self, class: &'a Class) -> Result<Rc<Table<'a>>> {
        if let Some(known) = self.tables.get(&class.name) {
            return Ok(known.clone());
        }
        ensure!(
            self.entered.insert(&class.name),
            "{} would be its own supertype",
            class.about.origin
        );
        let mut table = Table::clone(&*self.inherited(class)?);
        let is_inherited = |method: &&Method| {
            !method.is_static() && !method.is_constructor() && method.access & access::PRIVATE == 0
        };
        let own = class.methods.iter().filter(is_inherited);
        table.extend(own.map(|method| (method.signature(), (class, method))));
        Ok(self.tables.entry(&class.name).or_insert(Rc::new(table)).clone())
    }

    fn check(&mut self, class: &'a Class) -> Result<()> {
        let inherited = self.inherited(class)?;
        for method in &class.methods {
            if let Some((_, above)) = inherited.get(&method.signature()) {
                ensure!(
                    overrides(method, above) && !method.is_static(),
                    clash(&above.about, &method.about, class, &method.name)
                );
            }
        }
        if class.kind == ClassKind::JavaEnum {
            let mut methods: Vec<_> = inherited.values().map(|(_, method)| *method).collect();
            methods.sort_by_key(|method| &method.about.origin);
            methods.into_iter().try_for_each(|method| check_against_jdk(class, method))?;
        }
        Ok(())
    }
}

/// Whether the two stand for one Rust method, so that either may take the other's place.
fn overrides(first: &Method, second: &Method) -> bool {
    match (&first.role, &second.role) {
        _ if first.about.is_declared() || second.about.is_declared() => true,
        (Role::OfTrait(first), Role::OfTrait(second)) => first == second,
        (Role::Support, Role::Support) => true,
        _ => false,
    }
}
