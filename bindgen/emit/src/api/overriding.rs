//! The methods that a Rust implementation of an interface, or a subclass, must or may override.

use std::sync::Arc;

use ironjar_classfile::MethodRef;
use ironjar_java_model::{Access, Class, JvmType, Method, MethodType, Name};
use ironjar_kotlin::declarations;
use rustc_hash::FxHashMap;

use super::{Library, Lineage, Member};

/// These have one abstract method, but parameters of their types take collections and values.
const NOT_FUNCTIONAL: [&str; 3] =
    ["java/lang/Comparable", "java/lang/Iterable", "kotlinx/coroutines/flow/Flow"];

/// The methods of `Object` that a subclass is offered.
const FROM_OBJECT: [&str; 3] = ["equals", "hashCode", "toString"];

#[derive(Debug, Clone)]
pub struct Overridable {
    /// The most specific declaration, without type parameters of its own.
    pub member: Member,
    /// That one's, and the wider ones that no bridge forwards.
    pub descriptors: Vec<MethodType>,
    pub is_abstract: bool,
    /// Where Kotlin has put the body of a method that is abstract to the JVM.
    pub default_body: Option<Arc<MethodRef>>,
    pub declared_by: Name,
}

impl Overridable {
    /// Whether Rust has to write it.
    pub fn is_required(&self) -> bool {
        self.is_abstract && self.default_body.is_none()
    }
}

impl Library<'_> {
    pub fn is_extensible(&mut self, class: &Arc<Class>) -> bool {
        self.overridables(class).is_some()
    }

    /// The one abstract method of an interface.
    pub fn functional_method(&mut self, class: &Arc<Class>) -> Option<Overridable> {
        if !class.is_interface() || NOT_FUNCTIONAL.contains(&&*class.name) {
            return None;
        }
        let methods = self.overridables(class)?;
        let mut abstracts = methods.iter().filter(|method| method.is_abstract);
        abstracts.next().filter(|_| abstracts.next().is_none()).cloned()
    }

    /// The nearest first. `None` if the class cannot be extended from another package.
    pub fn overridables(&mut self, class: &Arc<Class>) -> Option<Arc<[Overridable]>> {
        if let Some(known) = self.overridables.get(&class.name) {
            return known.clone();
        }
        let lineage = self.lineage(class);
        let is_open = is_open(&lineage) && !self.is_kotlin(class, declarations::Class::is_sealed);
        let found = is_open.then(|| self.find_overridables(&lineage)).flatten();
        self.overridables.insert(class.name.clone(), found.clone());
        found
    }

    fn find_overridables(&self, lineage: &Lineage) -> Option<Arc<[Overridable]>> {
        // Each with whether it can be overridden.
        let mut methods: Vec<(Overridable, bool)> = Vec::new();
        let mut by_name: FxHashMap<&Name, Vec<usize>> = FxHashMap::default();
        let mut bridges: FxHashMap<(&Name, &MethodType), Access> = FxHashMap::default();
        let mut classes: Vec<_> = lineage.by_precedence().collect();
        // `Object` implements `equals` even for an interface that declares it again.
        classes.sort_by_key(|(class, _)| class.is_interface());
        for (class, args) in classes {
            let mut declared: Vec<&Method> =
                class.methods.iter().filter(|it| is_virtual(it)).collect();
            declared.sort_by_key(|&method| (&method.name, &method.descriptor));
            for method in declared {
                let key = (&method.name, &method.descriptor);
                let is_abstract = method.access.contains(Access::ABSTRACT);
                if method.access.contains(Access::SYNTHETIC)
                    || method.access.contains(Access::BRIDGE)
                {
                    bridges.extend((!is_abstract).then_some((key, method.access)));
                    continue;
                }
                let is_from_object = class.superclass.is_none();
                if is_from_object && !method.access.contains(Access::PUBLIC) {
                    continue;
                }
                let mut member =
                    Member::method(self.class_path, class, args, method).keeping_type_params(&[]);
                // Kotlin adds a hash to a name for value classes, and the module's for `internal`.
                let is_kotlins = class.kotlin.is_some();
                let unmangled = method.name.split_once('-').filter(|_| is_kotlins);
                member.kotlin.name = unmangled.map(|(name, _)| name.into());
                let is_internal = is_kotlins && method.name.contains('$');
                let bridge = bridges.get(&key);
                let namesakes = by_name.entry(&method.name).or_default();
                let overrider = namesakes.iter().find(|&&index| {
                    let nearer = &methods[index].0;
                    nearer.member.overrides(&member, &[])
                        || nearer.descriptors.iter().any(|it| it.params == method.descriptor.params)
                });
                if let Some(&index) = overrider {
                    let descriptors = &mut methods[index].0.descriptors;
                    if bridge.is_none() && !descriptors.contains(&method.descriptor) {
                        descriptors.push(method.descriptor.clone());
                    }
                    continue;
                }
                // Kotlin implements some methods by a bridge to one of another name.
                let is_settled = bridge.is_some_and(|it| is_abstract || it.contains(Access::FINAL));
                let is_offered = !is_from_object
                    || !lineage.class.is_interface() && FROM_OBJECT.contains(&&*method.name);
                let can_override =
                    is_offered && !is_settled && !is_internal && self.can_override(method, &member);
                if is_abstract && !is_settled && !can_override {
                    return None;
                }
                namesakes.push(methods.len());
                let (descriptors, declared_by) =
                    (vec![method.descriptor.clone()], class.name.clone());
                let default_body = self.default_body(class, method);
                methods.push((
                    Overridable { member, descriptors, is_abstract, default_body, declared_by },
                    can_override,
                ));
            }
        }
        Some(
            methods.into_iter().filter_map(|(method, is_kept)| is_kept.then_some(method)).collect(),
        )
    }

    fn default_body(&self, class: &Class, method: &Method) -> Option<Arc<MethodRef>> {
        (class.kotlin.is_some() && method.access.contains(Access::ABSTRACT)).then_some(())?;
        let holder = self.class_path.find(&format!("{}$DefaultImpls", class.name))?;
        let mut ty = method.descriptor.clone();
        ty.params.insert(0, JvmType::Class(class.name.clone()));
        let body =
            holder.methods.iter().find(|it| it.name == method.name && it.descriptor == ty)?;
        body.access
            .contains(Access::PUBLIC | Access::STATIC)
            .then(|| MethodRef::new(&holder.name, &body.name, ty))
    }

    fn can_override(&self, method: &Method, member: &Member) -> bool {
        method.access.intersects(Access::PUBLIC | Access::PROTECTED)
            && !method.access.contains(Access::FINAL)
            && self.check_linkable(member).is_ok()
            && method.descriptor.result.iter().all(|ty| self.hidden_class_in(ty).is_none())
    }
}

fn is_virtual(method: &Method) -> bool {
    !method.is_static() && !method.is_constructor()
}

fn is_open(lineage: &Lineage) -> bool {
    let class = &lineage.class;
    let is_inheritable = |method: &Method| {
        method.is_constructor() && method.access.intersects(Access::PUBLIC | Access::PROTECTED)
    };
    !class.access.intersects(Access::FINAL | Access::ANNOTATION | Access::ENUM)
        && class.permitted.is_none()
        && class.superclass.is_some()
        && lineage.missing.is_empty()
        && (class.is_interface() || class.methods.iter().any(is_inheritable))
}
