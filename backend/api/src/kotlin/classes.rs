//! The metadata of an exported type, and its instance members.

use ironjar_classfile::access;
use ironjar_kotlin::flags::{self, class};

use super::base::Members;
use super::bridges::Place;
use super::signature::{Delivery, Signature};
use super::types::{KotlinType, Side, spelled};
use super::view::KotlinView;
use super::{Additions, Index, data, properties, traits};
use crate::model::{Body, Class, ClassKind, Method, Role};
use crate::types::Type;

/// Kotlin has these from `Any`, whichever class declares them.
const FROM_ANY: [&str; 3] = ["equals", "hashCode", "toString"];

impl Additions {
    /// Gives the class with its metadata, and adds the classes that go with it.
    pub fn describe(&mut self, java: &Class, index: &Index) -> Class {
        use ClassKind::*;
        if matches!(java.kind, Constants | Functional | Hidden | ForKotlin) {
            return java.clone();
        }
        let mut facade = self.new_facade(java);
        self.add_top_level(&mut facade, java, index);
        if java.kind == Module {
            self.add_facade(facade);
            return java.clone();
        }

        let mut members = self.new_members(java);
        let is_singleton = java.kind == Variant && java.instance_fields().next().is_none();
        properties::list_fields(&mut members, java);
        for method in &java.methods {
            if method.is_constructor() && is_shown(method) && !is_singleton {
                members.own.list_constructor(method, members.own.message.constructors.is_empty());
            }
            self.add_member(&mut members, &mut facade, java, method);
        }
        self.add_facade(facade);
        self.add_companion(&mut members.own, java, index);

        let flags = match java.kind {
            Variant if is_singleton => class::OBJECT,
            Value | Variant if data::add_copy(&mut members, java) => class::DATA,
            Enum => class::INTERFACE | flags::SEALED,
            JavaEnum => class::ENUM,
            Trait if java.is_functional && !java.methods.iter().any(is_abstract_property) => {
                class::INTERFACE | flags::ABSTRACT | class::FUN
            }
            Trait => class::INTERFACE | flags::ABSTRACT,
            _ => 0,
        } | if java.is_open { flags::OPEN } else { 0 };
        let (mut view, base) = self.add_base(members);
        if traits::needs_default_impls(java, index) {
            self.add_default_impls(&mut view, java, index);
        } else if java.is_interface() {
            view.message.jvm_flags = Some(class::HAS_JVM_DEFAULTS);
        }
        for variant in &java.permitted {
            let KotlinView { message, strings, .. } = &mut view;
            message.sealed_subclasses.push(strings.index(&spelled(variant)));
            message.nested_names.extend(variant.outer().map(|_| strings.index(variant.simple())));
        }
        for (nested, _) in java.declared_nested.iter().filter(|_| java.kind == Exception) {
            view.message.nested_names.push(view.strings.index(nested.simple()));
        }
        let is_constants = |ty: &Type| {
            ty.class_name().and_then(|name| index.get(&name)).is_some_and(|it| it.kind == Constants)
        };
        let supertypes = java.superclass.iter().chain(&java.interfaces);
        let supertypes =
            supertypes.filter(|ty| !is_constants(ty)).map(|ty| KotlinType::signed(ty, Side::Param));
        view.into_class(flags, supertypes.chain(base).collect())
    }

    /// Puts `method` back into the class, and lists what Kotlin sees of it.
    fn add_member(
        &mut self,
        members: &mut Members,
        facade: &mut KotlinView,
        java: &Class,
        method: &Method,
    ) {
        let is_trait = java.kind == ClassKind::Trait;
        let is_inherited = match method.role {
            Role::OfTrait(_) => !is_trait,
            Role::Accessor => !method.name.starts_with("component"),
            _ => FROM_ANY.contains(&&*method.name),
        };
        let own = &mut members.own;
        // Kotlin 2.0 crashes on a call of one that a data class does not list.
        if matches!(java.kind, ClassKind::Value | ClassKind::Variant)
            && method.role == Role::Support
            && FROM_ANY.contains(&&*method.name)
        {
            own.add_function(
                &method.name,
                method.clone(),
                &Signature::of_java(method),
                flags::OPEN,
            );
            return;
        }
        if is_inherited || !is_shown(method) || method.is_static() || method.is_constructor() {
            return own.class.methods.push(method.clone());
        }
        let open = if java.is_interface() || java.is_open { flags::OPEN } else { 0 };
        let modality = if matches!(method.body, Body::Abstract) { flags::ABSTRACT } else { open };
        if self.add_accessor(members, java, method, modality) {
            return;
        }
        let own = &mut members.own;
        let mut signature = match method.role {
            _ if is_trait => Signature::of_overridable(method),
            Role::Accessor => Signature::plain(method),
            _ => Signature::of(method),
        };
        if !signature.needs_bridge() {
            own.add_function(&method.name, method.clone(), &signature, modality);
            return;
        }

        // A trait lists Java's form itself, so that kotlinc gives it to each implementation.
        let plain = Signature::plain(method);
        match java_form_name(java, method, &signature) {
            Some(name) if is_trait || !plain.needs_bridge() => {
                own.add_function(&name, method.clone(), &Signature::of_java(method), open);
            }
            name => {
                own.class.methods.push(method.clone());
                name.inspect(|name| self.add_bridge(members, java, method, (name, plain), open));
            }
        }
        if is_trait || java.kind == ClassKind::Object || !signature.has_coroutines() {
            self.add_bridge(members, java, method, (&method.name, signature), modality);
        } else {
            let bridge = self.bridge(java, method, &signature, Place::Facade);
            signature.receiver = Some(KotlinType::signed(&java.ty(), Side::Param));
            facade.add_function(&method.name, bridge, &signature, 0);
        }
    }

    fn add_bridge(
        &mut self,
        members: &mut Members,
        java: &Class,
        method: &Method,
        (name, signature): (&str, Signature),
        modality: i32,
    ) {
        let signature = signature.erasing_boxes();
        let bridge = self.bridge(java, method, &signature, Place::Member);
        let (view, [bridge], modality) = members.place(signature.is_generic, [bridge], modality);
        view.add_function(name, bridge, &signature, modality);
    }
}

fn is_abstract_property(method: &Method) -> bool {
    method.property.is_some() && matches!(method.body, Body::Abstract)
}

pub fn is_shown(method: &Method) -> bool {
    method.access & (access::PUBLIC | access::SYNTHETIC) == access::PUBLIC
        && method.role != Role::Overload
}

/// What Kotlin calls Java's form of a method, if it has that too.
pub fn java_form_name(java: &Class, method: &Method, signature: &Signature) -> Option<String> {
    let mut name = match signature.delivery {
        Delivery::Suspending(_) => format!("{}Async", method.name),
        Delivery::Cold(_) | Delivery::Converted => format!("{}AsStream", method.name),
        _ if matches!(method.role, Role::OfTrait(_)) => format!("{}AsJava", method.name),
        _ => return None,
    };
    while java.methods.iter().any(|other| other.name == name) {
        name.push('_');
    }
    Some(name)
}
