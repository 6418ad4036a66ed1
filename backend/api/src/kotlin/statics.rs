//! Kotlin has no static members: a module's are top-level, and a type's belong to its companion.

use ironjar_classfile::access;
use ironjar_java_model::ClassName;
use ironjar_kotlin::flags::{class, property};

use super::bridges::Place;
use super::classes::{is_shown, java_form_name};
use super::signature::{Delivery, Signature};
use super::types::{KotlinType, Side};
use super::view::KotlinView;
use super::{Additions, Index, defaults, properties};
use crate::bridge::{Bridge, Conversion, Finish, Inputs, Target};
use crate::mapping::RUST_FUTURE;
use crate::model::{About, Body, Class, ClassKind, Field, Method, Role, Value};
use crate::types::Type;

const STATIC: u16 = access::PUBLIC | access::STATIC;

impl Additions {
    pub fn add_top_level(&mut self, facade: &mut KotlinView, java: &Class, index: &Index) {
        for method in statics(java).filter(|it| java.top_level.contains(&it.name)) {
            let signature = Signature::of(method);
            let bridge = self.bridge(java, method, &signature, Place::Facade);
            facade.add_function(&method.name, bridge, &signature, 0);
        }
        for (owner, field) in
            constants(java, index).filter(|(owner, it)| owner.top_level.contains(&it.name))
        {
            if let Some(Value::Literal(_)) = field.value {
                let field = properties::as_bits(field);
                facade.list_field(&field);
                facade.class.fields.push(field);
            } else {
                properties::add_constant(facade, owner, field, STATIC);
            }
        }
    }

    pub fn add_companion(&mut self, outer: &mut KotlinView, java: &Class, index: &Index) {
        let mut name = "Companion".to_owned();
        while java.fields.iter().any(|field| field.name == name) {
            name.push('_');
        }
        let mut companion = KotlinView::new(self.new_class(java.name.nested(&name), java));
        for method in statics(java) {
            let signature = Signature::of(method);
            let bridge = self.bridge(java, method, &signature, Place::Companion);
            companion.add_function(&method.name, bridge, &signature, 0);
            if let Some(name) = java_form_name(java, method, &signature) {
                let signature = Signature::plain(method);
                let bridge = self.bridge(java, method, &signature, Place::Companion);
                companion.add_function(&name, bridge, &signature, 0);
            }
        }
        for constructor in java.methods.iter().filter(|it| it.is_constructor() && is_shown(it)) {
            let signature = Signature::of(constructor);
            // A constructor's own `$default` would have a Kotlin class in its descriptor.
            let has_defaults = signature.params.iter().any(defaults::has_default);
            if signature.needs_bridge() || signature.has_value_class() || has_defaults {
                let bridge = self.bridge(java, constructor, &signature, Place::Companion);
                let invoke =
                    Method { name: signature.jvm_name("invoke"), ..bridge.giving(java.ty()) };
                let result = KotlinType::signed(&java.ty(), Side::Result);
                companion.add_function("invoke", invoke, &Signature { result, ..signature }, 0);
            }
        }
        for (owner, field) in constants(java, index) {
            // kotlinc finds a constant's value by its name in the outer class, where it is Java's.
            if matches!(field.value, Some(Value::Literal(_))) && !properties::needs_accessors(field)
            {
                let moved = java.is_interface().then_some(property::MOVED_FROM_COMPANION);
                companion.list_field(field).jvm_flags = moved;
            } else {
                properties::add_constant(&mut companion, owner, field, access::PUBLIC);
            }
        }
        if !companion.is_empty() {
            self.attach_companion(outer, companion);
        }
    }

    fn attach_companion(&mut self, outer: &mut KotlinView, mut companion: KotlinView) {
        let (name, ty) = (companion.class.name.clone(), companion.class.ty());
        let constructor = Method::support(&companion.class, Method::CONSTRUCTOR, Body::Super);
        companion.class.methods.push(constructor.with_access(access::SYNTHETIC));
        self.classes.push(companion.into_class(class::COMPANION, Vec::new()));
        let simple = outer.strings.index(name.simple());
        outer.message.companion_name = Some(simple);
        outer.message.nested_names.push(simple);
        outer.class.fields.push(Field {
            access: STATIC | access::FINAL | access::SYNTHETIC,
            name: name.simple().into(),
            ty,
            about: About::default(),
            value: Some(Value::Instance),
        });
        outer.class.kotlin_nested.push(name);
    }

    /// `org.rustlang.runtime.await`, if Java's API has a `RustFuture`.
    pub fn add_await(&mut self, java: &[Class]) {
        let name = ClassName::parse(RUST_FUTURE);
        let methods = java.iter().flat_map(|class| &class.methods);
        if !methods.filter_map(|it| it.result.as_ref()).any(|it| it.erased() == name.erased()) {
            return;
        }
        let output = Type::variable("T");
        let future = Type::class(name.clone(), vec![output.clone()]);
        let mut facade = self.new_facade(&Class::new(name, ClassKind::ForKotlin, About::default()));
        let signature = Signature {
            receiver: Some(KotlinType::signed(&future, Side::Param)),
            params: Vec::new(),
            result: KotlinType::signed(&output, Side::Result),
            delivery: Delivery::Suspending(Conversion::NONE),
            is_generic: false,
        };
        let finish = Finish::Await(Conversion::NONE);
        let bridge =
            Bridge { inputs: Inputs::Params, adapters: Vec::new(), target: Target::Input, finish };
        let method = Method::support(&facade.class, "await", Body::Bridge(Box::new(bridge)));
        let mut method = signature.applied_to(&method).with_access(STATIC | access::SYNTHETIC);
        method = method.taking("$this", future);
        method.params.rotate_right(1);
        facade.add_function("await", method, &signature, 0);
        self.add_facade(facade);
    }
}

/// Kotlin makes up a Java enum's `values` and `valueOf` by itself.
fn statics(java: &Class) -> impl Iterator<Item = &Method> {
    let is_own = |it: &&Method| java.kind != ClassKind::JavaEnum || it.role != Role::Support;
    java.methods.iter().filter(|it| it.is_static() && is_shown(it)).filter(is_own)
}

/// Each with the class that has it, which for an interface may be that of its computed constants.
fn constants<'a>(
    java: &'a Class,
    index: &Index<'a>,
) -> impl Iterator<Item = (&'a Class, &'a Field)> {
    let above = java.interfaces.iter().filter_map(|ty| index.get(&ty.class_name()?).copied());
    let owners: Vec<&Class> =
        above.filter(|it| it.kind == ClassKind::Constants).chain([java]).collect();
    let is_constant = |field: &Field| {
        field.access & access::PUBLIC != 0
            && matches!(field.value, Some(Value::Literal(_) | Value::Shim(_)))
    };
    let fields =
        owners.into_iter().flat_map(|owner| owner.fields.iter().map(move |it| (owner, it)));
    fields.filter(move |(_, field)| is_constant(field))
}
