//! The metadata of an exported type, and its instance members.

use ironjar_classfile::{Annotation, access};
use ironjar_kotlin::flags::{self, class};
use ironjar_kotlin::messages::EnumEntry;

use super::bridges::Place;
use super::sheet::Sheet;
use super::signature::{Delivery, Signature};
use super::types::{KotlinType, Side, spelled};
use super::{Additions, Index, data, traits};
use crate::model::{Body, Class, ClassKind, Method, Role, Type};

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

        let mut sheet = Sheet::new(Class { methods: Vec::new(), ..java.clone() });
        let is_singleton = java.kind == Variant && java.instance_fields().next().is_none();
        list_fields(&mut sheet);
        for method in &java.methods {
            if method.is_constructor() && is_shown(method) && !is_singleton {
                sheet.list_constructor(method, sheet.message.constructors.is_empty());
            }
            self.add_member(&mut sheet, &mut facade, java, method);
        }
        self.add_facade(facade);
        self.add_companion(&mut sheet, java, index);

        let flags = match java.kind {
            Variant if is_singleton => class::OBJECT,
            Value | Variant if data::add_copy(&mut sheet, java) => class::DATA,
            Enum => class::INTERFACE | flags::SEALED,
            JavaEnum => class::ENUM,
            Trait if java.is_functional => class::INTERFACE | flags::ABSTRACT | class::FUN,
            Trait => class::INTERFACE | flags::ABSTRACT,
            _ => 0,
        };
        if traits::needs_default_impls(java, index) {
            self.add_default_impls(&mut sheet, java, index);
        } else if java.is_interface() {
            sheet.message.jvm_flags = Some(class::HAS_JVM_DEFAULTS);
        }
        for variant in &java.permitted {
            let Sheet { message, strings, .. } = &mut sheet;
            message.sealed_subclasses.push(strings.index(&spelled(variant)));
            message.nested_names.extend(variant.outer().map(|_| strings.index(variant.simple())));
        }
        let is_constants = |ty: &Type| {
            ty.class_name().and_then(|name| index.get(name)).is_some_and(|it| it.kind == Constants)
        };
        let supertypes = java.superclass.iter().chain(&java.interfaces);
        sheet.into_class(flags, &Vec::from_iter(supertypes.filter(|ty| !is_constants(ty)).cloned()))
    }

    /// Puts `method` back into the class, and lists what Kotlin sees of it.
    fn add_member(&mut self, sheet: &mut Sheet, facade: &mut Sheet, java: &Class, method: &Method) {
        let is_inherited = match method.role {
            Role::OfTrait(_) => java.kind != ClassKind::Trait,
            Role::Accessor => !method.name.starts_with("component"),
            _ => FROM_ANY.contains(&&*method.name),
        };
        if is_inherited || !is_shown(method) || method.is_static() || method.is_constructor() {
            return sheet.class.methods.push(method.clone());
        }
        if let (ClassKind::Exception, Body::Get(field)) = (java.kind, &method.body) {
            return sheet.add_getter(field, method.clone());
        }
        let open = if java.is_interface() { flags::OPEN } else { 0 };
        let modality = if matches!(method.body, Body::Abstract) { flags::ABSTRACT } else { open };
        let mut signature = match java.kind {
            ClassKind::Trait => Signature::of_overridable(method),
            _ => Signature::of(method),
        };
        if method.role == Role::Accessor || !signature.needs_bridge() {
            sheet.add_function(&method.name, method.clone(), &Signature::of_java(method), modality);
            return;
        }
        match java_form_name(java, method, &signature) {
            Some(name) => {
                _ = sheet.add_function(&name, method.clone(), &Signature::of_java(method), open)
            }
            None => sheet.class.methods.push(method.clone()),
        }
        if matches!(java.kind, ClassKind::Object | ClassKind::Trait) {
            let bridge = self.bridge(java, method, &signature, Place::Member);
            sheet.add_function(&method.name, bridge, &signature, modality);
        } else {
            let bridge = self.bridge(java, method, &signature, Place::Facade);
            signature.receiver = Some(KotlinType::signed(&java.ty(), Side::Param));
            facade.add_function(&method.name, bridge, &signature, 0);
        }
    }
}

pub fn is_shown(method: &Method) -> bool {
    method.access & (access::PUBLIC | access::SYNTHETIC) == access::PUBLIC
}

/// What Kotlin calls the method that gives a future or a stream, as Java has it.
pub fn java_form_name(java: &Class, method: &Method, signature: &Signature) -> Option<String> {
    let mut name = match signature.delivery {
        Delivery::Same => return None,
        Delivery::Suspending(_) => format!("{}Async", method.name),
        Delivery::Cold(_) | Delivery::Converted => format!("{}AsStream", method.name),
    };
    while java.methods.iter().any(|other| other.name == name) {
        name.push('_');
    }
    Some(name)
}

fn list_fields(sheet: &mut Sheet) {
    let mut fields = std::mem::take(&mut sheet.class.fields);
    for field in &mut fields {
        if field.access & access::ENUM != 0 {
            let name = Some(sheet.strings.index(&field.name));
            sheet.message.enum_entries.push(EnumEntry { name });
        } else if field.access == access::PUBLIC {
            field.about.annotations.push(Annotation::marker("kotlin/jvm/JvmField"));
            sheet.list_field(field);
        }
    }
    sheet.class.fields = fields;
}
