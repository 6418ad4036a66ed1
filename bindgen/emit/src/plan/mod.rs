//! Which classes a file declares, how fully, and under which paths.
//!
//! A selected class is bound with its members, and so are its supertypes and the classes that its
//! signatures mention. What only those mention is a type with no members of its own, but for an
//! enum's constants, which keeps the rest of the JDK out of the file.

mod extensions;
mod paths;
mod variants;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_java_model::resolve::{Owner, Resolved};
use ironjar_java_model::{Access, Class, ClassPath, ClassType, JvmType, Name, Origin};
use rustc_hash::FxHashMap;

pub use self::extensions::{Extension, ExtensionTrait};
pub use self::paths::Package;
pub use self::variants::{Case, Variants};
use crate::api::{
    Api, Kind, Library, Lineage, Member, Overloads, Overridable, Shape, Value, name_overridables,
};
use crate::built_in::is_built_in;
use crate::report::Bindings;
use crate::selection::{Selection, Target};

/// A trait offers the concrete methods of supertypes, the nearest first, while they are no more
/// than this. Each costs compile time in every subclass.
const MOST_INHERITED_OVERRIDABLES: usize = 12;

/// A class that is only mentioned gets a trait if it has abstract methods, and no more than this.
const MOST_ABSTRACTS_IF_MENTIONED: usize = 8;

/// Likewise in the `jvm` crate, which every user compiles.
const MOST_ABSTRACTS_IN_CORE: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Opaque,
    Mentioned,
    Selected,
}

pub struct Plan {
    pub target: Target,
    pub classes: BTreeMap<Name, Declared>,
    /// For each class that is not public, the supertype that signatures give in its place.
    pub stand_ins: FxHashMap<Name, Resolved>,
    /// By their names with slashes.
    pub packages: BTreeMap<String, Package>,
    unreadable_metadata: Vec<(Name, String)>,
}

pub struct Declared {
    pub java_name: Name,
    role: Role,
    /// `None` if it is not on the class path.
    pub lineage: Option<Arc<Lineage>>,
    /// `None` for a type with no members.
    pub api: Option<Arc<Api>>,
    pub functional_method: Option<Overridable>,
    pub overrides: Option<Overrides>,
    pub extension_traits: Vec<ExtensionTrait>,
    pub variants: Option<Variants>,
    pub name: String,
    /// Its place among the file's classes.
    pub number: usize,
}

/// The trait by which Rust implements or extends a class.
pub struct Overrides {
    pub name: String,
    pub methods: Vec<Overridable>,
    /// Whether it offers every method that can be overridden.
    pub is_complete: bool,
}

impl Declared {
    pub fn class(&self) -> Option<&Class> {
        self.lineage.as_ref().map(|lineage| &*lineage.class)
    }

    pub fn package(&self) -> &str {
        self.java_name.rsplit_once('/').map_or("", |(package, _)| package)
    }

    pub fn is_shipped(&self) -> bool {
        self.lineage.as_ref().is_some_and(|lineage| lineage.is_shipped)
    }

    pub fn shape(&self) -> Shape {
        self.api.as_ref().map_or(Shape::Class, |api| api.shape)
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        let members = self.api.iter().flat_map(|api| &api.members);
        members.filter(|member| member.kind != Kind::Extension || self.overrides.is_some())
    }

    pub fn overloads(&self) -> &[Overloads] {
        self.api.as_ref().map_or(&[], |api| &api.overloads)
    }
}

impl Plan {
    pub fn new(class_path: &ClassPath, selection: Selection<'_>, target: Target) -> Self {
        Self::with(class_path, selection, target, Vec::new())
    }

    /// The `further` classes are bound as if a selected one mentioned them.
    pub fn with(
        class_path: &ClassPath,
        selection: Selection<'_>,
        target: Target,
        further: Vec<Name>,
    ) -> Self {
        let library = Library::new(class_path, selection.classes, target);
        let selected = class_path.inputs().iter().filter(|class| library.is_selected(class));
        let further = further.into_iter().map(|name| (name, Role::Mentioned));
        let pending =
            further.chain(selected.map(|class| (class.name.clone(), Role::Selected))).collect();
        let (classes, stand_ins, packages, unreadable_metadata) = Default::default();
        let plan = Self { target, classes, stand_ins, packages, unreadable_metadata };
        let mut planner = Planner { plan, library, selection, pending };
        while let Some((name, role)) = planner.pending.pop() {
            planner.declare(name, role);
        }
        planner.plan.assign_paths();
        planner.plan.add_extension_traits();
        planner.plan.unreadable_metadata = planner.library.unreadable_metadata();
        planner.plan
    }

    pub fn report(&self, source: String, marked_source: String) -> Bindings {
        let selected = || self.classes.values().filter(|class| class.role == Role::Selected);
        let apis = || selected().filter_map(|class| class.api.as_ref());
        let left_out: Vec<_> = apis().flat_map(|api| api.left_out.clone()).collect();
        let public_members = apis().map(|api| api.public_members).sum();
        let lineages = selected().filter_map(|class| class.lineage.as_ref());
        let supertypes: BTreeSet<&Name> = lineages.flat_map(|lineage| &lineage.missing).collect();
        let is_missing =
            |it: &&Declared| it.lineage.is_none() && !supertypes.contains(&it.java_name);
        let methods = selected().flat_map(|class| class.members().map(move |it| (class, it)));
        let giving_references: Vec<_> = methods
            .filter(|(_, it)| it.is_method() && it.protected.is_none())
            .filter(|(_, it)| it.descriptor.result.as_ref().is_some_and(JvmType::is_reference))
            .collect();
        let giving = |test: fn(&Value) -> bool| {
            giving_references.iter().filter(move |(_, it)| it.result.iter().all(test))
        };
        let inferred = giving(|result| result.is_inferred).map(|(class, it)| {
            MethodRef::new(&class.java_name, &it.java_name, it.descriptor.clone())
        });
        Bindings {
            source,
            marked_source,
            reference_results: giving_references.len(),
            non_null_results: giving(Value::is_non_null).count(),
            inferred_results: inferred.collect(),
            classes: selected().count(),
            public_members,
            bound_members: public_members - left_out.len(),
            left_out,
            missing_types: self
                .classes
                .values()
                .filter(is_missing)
                .map(|it| it.java_name.clone())
                .collect(),
            missing_supertypes: supertypes.into_iter().cloned().collect(),
            unreadable_metadata: self.unreadable_metadata.clone(),
        }
    }
}

struct Planner<'a> {
    plan: Plan,
    library: Library<'a>,
    selection: Selection<'a>,
    pending: Vec<(Name, Role)>,
}

impl Planner<'_> {
    fn declare(&mut self, name: Name, role: Role) {
        if self.plan.classes.get(&name).is_some_and(|declared| declared.role >= role) {
            return;
        }
        let mut declared = Declared {
            java_name: name.clone(),
            role,
            lineage: None,
            api: None,
            functional_method: None,
            overrides: None,
            extension_traits: Vec::new(),
            variants: None,
            name: String::new(),
            number: 0,
        };
        match self.library.class_path.find(&name) {
            Some(class) if !self.library.is_accessible(&class) => {
                return self.stand_in(&class, role);
            }
            Some(class) => self.fill(&mut declared, &class),
            None if !crate::api::is_linkable(&name) => {
                self.plan.stand_ins.insert(name, Resolved::object());
                return;
            }
            None => {}
        }
        self.plan.classes.insert(name, declared);
    }

    fn fill(&mut self, declared: &mut Declared, class: &Arc<Class>) {
        let (lineage, role) = (self.library.lineage(class), declared.role);
        declared.lineage = Some(lineage.clone());
        declared.functional_method = self.library.functional_method(class);
        for ancestor in lineage.public_ancestors() {
            if role > Role::Opaque || self.library.lineage(&ancestor.class).is_shipped {
                self.pending.push((ancestor.class.name.clone(), Role::Mentioned));
            }
        }
        if role > Role::Opaque || lineage.is_shipped {
            declared.api = Some(self.library.api(class));
        } else if class.access.contains(Access::ENUM) {
            declared.api = Some(Arc::new(self.library.api(class).only_constants_of(&class.name)));
        }
        if lineage.is_shipped {
            return;
        }
        declared.overrides = self.overrides(class, role);

        let is_asked_for = role == Role::Selected && self.plan.target == Target::Bindings;
        let further = if is_asked_for { Role::Mentioned } else { Role::Opaque };
        let overridden = declared.overrides.iter().flat_map(|overrides| &overrides.methods);
        let implemented = overridden.chain(&declared.functional_method).map(|it| &it.member);
        for ty in declared.members().chain(implemented).flat_map(Member::types) {
            self.mention(ty, further);
        }
        for ty in declared.overloads().iter().flat_map(Overloads::members).flat_map(Member::types) {
            self.mention(ty, Role::Opaque);
        }
        declared.variants = self.variants(class, role);
        for (_, case) in declared.variants.iter().flat_map(|variants| &variants.cases) {
            if let Case::Instance(ty) = case {
                self.mention(ty, Role::Mentioned);
            }
        }
        for ty in lineage.public_ancestors().flat_map(|ancestor| &ancestor.args) {
            self.mention(ty, further);
        }
    }

    fn mention(&mut self, ty: &Resolved, role: Role) {
        ty.walk(&mut |ty| {
            let Some(ClassType { name, .. }) = ty.as_class() else { return };
            let is_known = self.plan.classes.get(name).is_some_and(|it| it.role >= role);
            if is_known || is_built_in(name) {
                return;
            }
            let is_excluded = self.library.class_path.origin(name) == Some(Origin::Input)
                && !(self.selection.classes)(name);
            self.pending.push((name.clone(), if is_excluded { Role::Opaque } else { role }));
        });
    }

    fn stand_in(&mut self, class: &Arc<Class>, role: Role) {
        let lineage = self.library.lineage(class);
        let is_superclass = |it: &&crate::api::Ancestor| {
            !it.class.is_interface() && &*it.class.name != JvmType::OBJECT
        };
        let nearest =
            lineage.public_ancestors().find(is_superclass).or(lineage.public_ancestors().next());
        let stand_in = nearest.map_or_else(Resolved::object, |ancestor| {
            // Any other argument could mention the class again.
            let args = ancestor.args.iter().map(|arg| match arg.as_variable() {
                Some(variable) if variable.owner == Owner::Class => arg.clone(),
                _ => Resolved::object(),
            });
            Resolved::class(ancestor.class.name.clone(), args.collect())
        });
        self.mention(&stand_in, role);
        self.plan.stand_ins.insert(class.name.clone(), stand_in);
    }

    fn overrides(&mut self, class: &Arc<Class>, role: Role) -> Option<Overrides> {
        let abstracts = match (self.plan.target, role) {
            (Target::Bindings, Role::Selected) => 0..=usize::MAX,
            (Target::Bindings, Role::Mentioned) => 1..=MOST_ABSTRACTS_IF_MENTIONED,
            (Target::JdkCore, Role::Selected) if class.is_interface() => 1..=MOST_ABSTRACTS_IN_CORE,
            _ => return None,
        };
        let all = self.library.overridables(class)?;
        if !abstracts.contains(&all.iter().filter(|method| method.is_abstract).count()) {
            return None;
        }
        let mut methods = all.to_vec();
        name_overridables(&mut methods);
        if !(self.selection.fully_overridable)(&class.name) {
            keep_nearest(&mut methods, &class.name);
        }
        Some(Overrides { name: String::new(), is_complete: methods.len() == all.len(), methods })
    }
}

fn keep_nearest(methods: &mut Vec<Overridable>, class: &Name) {
    let is_optional = |method: &Overridable| {
        !method.is_abstract
            && method.declared_by != *class
            && &*method.declared_by != JvmType::OBJECT
    };
    let optional: Vec<&Overridable> = methods.iter().filter(|method| is_optional(method)).collect();
    let Some(first_left_out) = optional.get(MOST_INHERITED_OVERRIDABLES) else { return };
    let offered = optional.iter().take_while(|it| it.declared_by != first_left_out.declared_by);
    let offered: BTreeSet<Name> = offered.map(|method| method.declared_by.clone()).collect();
    methods.retain(|method| !is_optional(method) || offered.contains(&method.declared_by));
}
