//! The members that a class's bindings declare.
//!
//! Those are its own, and those of its supertypes that are not public, since nothing else could
//! declare them. Other members are inherited through `Deref`.

use std::sync::Arc;

use ironjar_java_model::resolve::{Declared, Owner, Resolved};
use ironjar_java_model::{
    Access, Class, ClassType, Field, JvmType, Method, Name, Nullability, promises_non_null,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::inheritance::Inherited;
use super::naming::name_members;
use super::{Kind, Library, Lineage, Member, Overloads, Shape, is_linkable};
use crate::jdk_core;
use crate::report::{LeftOut, Reason};
use crate::selection::Target;

#[derive(Debug, Default)]
pub struct Api {
    pub members: Vec<Member>,
    pub overloads: Vec<Overloads>,
    /// How many public members the class itself declares.
    pub public_members: usize,
    /// Those of them that cannot be bound.
    pub left_out: Vec<LeftOut>,
    /// For the JDK's core: the name and descriptor of each member that was considered.
    pub keys: Vec<String>,
    pub shape: Shape,
}

/// What one class declares that Rust could use.
#[derive(Default)]
pub(super) struct Candidates {
    pub members: Vec<Candidate>,
    pub left_out: Vec<LeftOut>,
}

/// A field or a method.
pub(super) struct Candidate {
    pub access: Access,
    pub members: Vec<Member>,
    /// False for a second way to call something.
    pub is_counted: bool,
}

impl Candidate {
    pub fn counted(access: Access, members: Vec<Member>) -> Self {
        Self { access, members, is_counted: true }
    }
}

impl Library<'_> {
    pub fn api(&mut self, class: &Arc<Class>) -> Arc<Api> {
        if let Some(known) = self.apis.get(&class.name) {
            return known.clone();
        }
        let lineage = self.lineage(class);
        let parents: Vec<_> = lineage
            .public_ancestors()
            .map(|ancestor| (self.api(&ancestor.class), ancestor))
            .collect();
        let inherited = Inherited::new(parents.iter().map(|(api, it)| (&**api, *it)));

        let mut api = self.declared_members(&lineage);
        let mut apart = 0;
        if api.shape == Shape::Object {
            api.members.sort_by_key(|member| member.is_static);
            apart = api.members.partition_point(|member| !member.is_static);
        }
        for members in <[_; 2]>::from(api.members.split_at_mut(apart)) {
            name_members(members, class.is_inner(), &inherited);
        }
        api.members.retain(|member| !inherited.offers(member));
        if self.target == Target::Bindings && self.is_selected(class) {
            for (parent, ancestor) in parents.iter().filter(|(_, it)| self.is_selected(&it.class)) {
                api.inherit_statics(parent, &ancestor.class);
            }
        }
        api.members.extend(inherited.hidden_from(&api));
        self.add_overloads(&mut api, &inherited);
        let api = Arc::new(api);
        self.apis.insert(class.name.clone(), api.clone());
        api
    }

    fn declared_members(&mut self, lineage: &Lineage) -> Api {
        let class = &lineage.class;
        let is_extensible = self.is_extensible(class);
        let mut api = Api { shape: self.shape(class), ..Api::default() };
        let mut nearer: FxHashMap<Name, Vec<Member>> = FxHashMap::default();
        for (source, args) in self.sources(lineage) {
            let is_own = source.name == class.name;
            let mut found = Vec::new();
            let mut candidates = self
                .kotlin_candidates(source, args, is_own)
                .unwrap_or_else(|| self.java_candidates(lineage, source, args));
            if is_own {
                api.public_members += candidates.left_out.len();
                api.left_out.append(&mut candidates.left_out);
            }
            for Candidate { access, members, is_counted } in candidates.members {
                let first = &members[0];
                let key = || format!("{}{}", first.java_name, first.descriptor);
                let is_overridden = |by: &Vec<Member>| by.iter().any(|it| it.overrides(first, &[]));
                if lineage.is_shipped && !jdk_core::has_member(&class.name, &key())
                    || nearer.get(&first.java_name).is_some_and(is_overridden)
                {
                    continue;
                }
                api.keys.extend((self.target == Target::JdkCore).then(key));
                let is_counted = is_counted && is_own && access.contains(Access::PUBLIC);
                api.public_members += usize::from(is_counted);
                match self.bind(class, is_extensible, access, &members) {
                    Ok(bound) => found.extend(bound),
                    Err(reason) if is_counted => api.left_out.push(LeftOut {
                        class: class.name.clone(),
                        member: java_spelling(first),
                        reason,
                    }),
                    Err(_) => {}
                }
            }
            for member in &found {
                nearer.entry(member.java_name.clone()).or_default().push(member.clone());
            }
            api.members.append(&mut found);
        }
        if class.is_interface() && is_extensible {
            api.members.push(Member::added(Kind::Extension, "implement"));
        }
        if self.functional_method(class).is_some() {
            api.members.push(Member::added(Kind::FromFn, "from_fn"));
        }
        api
    }

    /// The class, and the supertypes that are not public and that no public one has.
    fn sources<'l>(&mut self, lineage: &'l Lineage) -> Vec<(&'l Arc<Class>, &'l [Resolved])> {
        let mut elsewhere = FxHashSet::default();
        for ancestor in lineage.public_ancestors() {
            elsewhere.insert(ancestor.class.name.clone());
            let above = self.lineage(&ancestor.class);
            elsewhere.extend(above.ancestors.iter().map(|it| it.class.name.clone()));
        }
        lineage.by_precedence().filter(|(class, _)| !elsewhere.contains(&class.name)).collect()
    }

    fn java_candidates(
        &mut self,
        lineage: &Lineage,
        source: &Class,
        args: &[Resolved],
    ) -> Candidates {
        let (class_path, is_own) = (self.class_path, source.name == lineage.class.name);
        let is_public = |access: Access| access.contains(Access::PUBLIC);
        let is_wanted = |method: &&Method| {
            let is_inherited =
                !(method.is_constructor() || method.is_static() && source.is_interface());
            let is_for_subclasses = method.access.contains(Access::PROTECTED)
                && (method.is_constructor()
                    || method.access.intersects(Access::FINAL | Access::STATIC));
            (is_own || is_inherited) && (is_public(method.access) || is_for_subclasses)
        };
        let is_visible =
            |field: &&Field| field.access.intersects(Access::PUBLIC | Access::PROTECTED);
        let fields = source.fields.iter().filter(is_visible);
        let mut methods: Vec<&Method> = source.methods.iter().filter(is_wanted).collect();
        // The order in a class file differs between builds.
        methods.sort_by_key(|&method| (&method.name, &method.descriptor));
        let methods = methods.into_iter().map(|method| {
            let mut member = Member::method(class_path, source, args, method);
            if let Some(result) = &mut member.result
                && result.nullability == Nullability::Unknown
                && !result.ty.is_primitive()
                && self.never_gives_null(lineage, method)
            {
                (result.nullability, result.is_inferred) = (Nullability::NonNull, true);
            }
            (method.access, vec![member])
        });
        let members = fields
            .map(|field| (field.access, Member::field(class_path, source, args, field)))
            .chain(methods)
            .filter(|(access, _)| !access.contains(Access::SYNTHETIC))
            .map(|(access, members)| Candidate::counted(access, members));
        Candidates { members: members.collect(), left_out: Vec::new() }
    }

    fn never_gives_null(&mut self, lineage: &Lineage, method: &Method) -> bool {
        // The `jvm` crate serves every JDK, so the code of one says nothing.
        if lineage.is_shipped || self.target == Target::JdkCore {
            return promises_non_null(self.class_path, &lineage.class, method);
        }
        self.non_null.includes(&lineage.class, method)
    }

    /// The functions for one field or method.
    fn bind(
        &mut self,
        class: &Class,
        is_extensible: bool,
        access: Access,
        members: &[Member],
    ) -> Result<Vec<Member>, Reason> {
        let first = &members[0];
        self.check_linkable(first)?;
        let member = self.with_useful_type_params(first.clone());
        let is_public = access.contains(Access::PUBLIC);
        let mut bound = Vec::new();
        match member.kind {
            Kind::Constructor => {
                if is_public && !class.access.contains(Access::ABSTRACT) {
                    bound.push(Member { java_name: "new".into(), ..member.clone() });
                }
                if is_extensible {
                    bound.push(Member {
                        kind: Kind::Extension,
                        java_name: "extend".into(),
                        ..member.without_defaults()
                    });
                }
                if bound.is_empty() {
                    return Err(Reason::AbstractClass);
                }
            }
            _ if !is_public && class.access.contains(Access::FINAL) => {}
            _ => {
                let setter = members[1..].iter().filter(|it| self.check_linkable(it).is_ok());
                let all = [member].into_iter().chain(setter.cloned());
                bound.extend(all.map(|it| if is_public { it } else { it.into_protected() }));
            }
        }
        Ok(bound)
    }

    pub(super) fn check_linkable(&self, member: &Member) -> Result<(), Reason> {
        let descriptor = &member.descriptor;
        let mut classes = descriptor.params.iter().chain(&descriptor.result).filter_map(class_in);
        if !is_linkable(&member.java_name) || !classes.all(|name| is_linkable(name)) {
            return Err(Reason::UnlinkableName);
        }
        let shown = descriptor.params.len() - usize::from(member.kotlin.has_marker);
        match descriptor.params[..shown].iter().find_map(|param| self.hidden_class_in(param)) {
            Some(hidden) => Err(Reason::HiddenParameter(hidden)),
            None => Ok(()),
        }
    }

    /// The JVM would refuse a cast to it.
    pub(super) fn hidden_class_in(&self, ty: &JvmType) -> Option<Name> {
        let class = self.class_path.find(class_in(ty)?)?;
        (!self.is_accessible(&class)).then(|| class.name.clone())
    }

    /// Keeps the type parameters that say what Rust receives: in the result, or in a closure. The
    /// others would only have to be inferred.
    fn with_useful_type_params(&mut self, member: Member) -> Member {
        if member.type_params.is_empty() {
            return member;
        }
        let mut kept = Vec::new();
        let closures = member.params.iter().filter(|param| self.is_functional(&param.ty));
        for value in closures.chain(&member.result) {
            value.ty.walk(&mut |ty| {
                if let Some(Declared { owner: Owner::Method, index, .. }) = ty.as_variable() {
                    kept.push(*index);
                }
            });
        }
        kept.sort_unstable();
        kept.dedup();
        member.keeping_type_params(&kept)
    }

    pub(super) fn is_functional(&mut self, ty: &Resolved) -> bool {
        let Some(ClassType { name, .. }) = ty.as_class() else { return false };
        self.class_path.find(name).is_some_and(|class| self.functional_method(&class).is_some())
    }
}

impl Api {
    pub fn has_name(&self, name: &str) -> bool {
        let members = self.members.iter().flat_map(|member| &member.names);
        members.chain(self.overloads.iter().map(|it| &it.name)).any(|it| it == name)
    }

    /// The static fields that hold an instance of the class itself.
    pub fn only_constants_of(&self, class: &Name) -> Self {
        let own = Some(JvmType::Class(class.clone()));
        let is_constant =
            |it: &&Member| it.kind == Kind::Getter && it.is_static && it.descriptor.result == own;
        Self {
            members: self.members.iter().filter(is_constant).cloned().collect(),
            ..Self::default()
        }
    }

    /// `Deref` does not reach static members, so they are repeated.
    fn inherit_statics(&mut self, parent: &Self, parent_class: &Class) {
        let is_inherited = |member: &&Member| match member.kind {
            // Kotlin inherits nothing from a companion.
            _ if member.kotlin.is_on_singleton() => false,
            Kind::Method => member.is_static && !parent_class.is_interface(),
            Kind::Getter | Kind::Setter | Kind::Constant(_) => member.is_static,
            _ => false,
        };
        let names: FxHashSet<&String> = self.members.iter().flat_map(|it| &it.names).collect();
        let mut added = Vec::new();
        for member in parent.members.iter().filter(is_inherited) {
            let mut member = Member { doc: None, ..member.clone() };
            member.names.retain(|name| !names.contains(name));
            let is_hidden = || self.members.iter().any(|own| own.overrides(&member, &[]));
            if !member.names.is_empty() && !is_hidden() {
                added.push(member);
            }
        }
        self.members.append(&mut added);
    }
}

fn class_in(ty: &JvmType) -> Option<&Name> {
    match ty {
        JvmType::Class(name) => Some(name),
        JvmType::Array(element) => class_in(element),
        _ => None,
    }
}

pub fn java_spelling(member: &Member) -> String {
    let name = member.java_name.escape_debug();
    if !matches!(member.kind, Kind::Method | Kind::Constructor) {
        return name.to_string();
    }
    let params: Vec<String> = member.descriptor.params.iter().map(java_type).collect();
    format!("{name}({})", params.join(", "))
}

fn java_type(ty: &JvmType) -> String {
    match ty {
        JvmType::Class(name) => name.replace('/', ".").escape_debug().to_string(),
        JvmType::Array(element) => java_type(element) + "[]",
        primitive => super::naming::primitive_name(primitive).into(),
    }
}
