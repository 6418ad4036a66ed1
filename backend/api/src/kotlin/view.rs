//! Gathers one class's metadata.

use ironjar_classfile::{Annotation, Element, access};
use ironjar_kotlin::flags::{self, function, parameter, property};
use ironjar_kotlin::{Encoded, METADATA_VERSION, Strings, kind, messages};
use ironjar_schema::Kind;

use super::defaults;
use super::signature::{Delivery, Signature};
use super::types::{KotlinType, Side, spelled};
use crate::model::{About, Class, ClassKind, Field, Method, Param, Role};

/// The annotation's `xi`: compiled by a stable compiler, with the IR backend.
const STABLE_ABI: i32 = 48;

pub struct KotlinView {
    pub class: Class,
    pub strings: Strings,
    pub message: messages::Class,
}

impl KotlinView {
    pub fn new(class: Class) -> Self {
        Self { class, strings: Strings::default(), message: messages::Class::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.message.functions.is_empty() && self.message.properties.is_empty()
    }

    /// Adds the method to the class, and lists it as the function `name`.
    pub fn add_function(
        &mut self,
        name: &str,
        mut method: Method,
        signature: &Signature,
        modality: i32,
    ) -> &mut messages::Function {
        if name != method.name || signature.has_value_class() {
            method.about.annotations.push(jvm_name(&method.name));
        }
        let is_suspend = matches!(signature.delivery, Delivery::Suspending(_));
        let is_member = signature.receiver.is_some() || !method.is_static();
        let flags = visible(&method.about)
            | modality
            | if is_suspend { function::SUSPEND } else { 0 }
            | if is_member && is_operator(name, &method, signature) {
                function::OPERATOR
            } else {
                0
            };
        let generic = method
            .params
            .iter()
            .flat_map(|param| param.ty.args())
            .find_map(|arg| arg.as_variable());
        let type_param = generic.map(|name| messages::TypeParameter {
            id: 0,
            name: self.strings.index(name),
            ..Default::default()
        });
        let params = signature.params.iter().map(|it| (&it.param, it.ty.clone()));
        let mut function = messages::Function {
            flags: Some(flags),
            name: self.strings.index(name),
            result: Some(signature.result.message(&mut self.strings)),
            type_params: type_param.into_iter().collect(),
            receiver: signature.receiver.as_ref().map(|ty| ty.message(&mut self.strings)),
            params: self.params(params),
            signature: Some(self.signature_of(&method)),
            ..Default::default()
        };
        if let Some(filler) = defaults::method_for(&self.class, &method, signature) {
            for (listed, param) in function.params.iter_mut().zip(&signature.params) {
                listed.flags = defaults::has_default(param).then_some(parameter::HAS_DEFAULT);
            }
            self.class.methods.push(filler);
        }
        self.class.methods.push(method);
        self.message.functions.push(function);
        self.message.functions.last_mut().expect("it was just added")
    }

    /// Its types are Java's, with signs, since kotlinc would look for another constructor if they were not.
    pub fn list_constructor(&mut self, constructor: &Method, is_primary: bool) {
        let secondary = if is_primary { 0 } else { flags::constructor::SECONDARY };
        let params =
            constructor.params.iter().map(|it| (it, KotlinType::signed(&it.ty, Side::Param)));
        let message = messages::Constructor {
            flags: Some(visible(&constructor.about) | secondary),
            params: self.params(params),
            signature: Some(self.signature_of(constructor)),
        };
        self.message.constructors.push(message);
    }

    /// A value's field takes any list, so it is read-only.
    pub fn type_of(field: &Field) -> KotlinType {
        KotlinType::of(&field.ty, Side::Param)
    }

    /// Lists a property that is only this field.
    pub fn list_field(&mut self, field: &Field) -> &mut messages::Property {
        let kind = match field.access & access::STATIC {
            0 => property::VAR | property::HAS_SETTER,
            _ => property::CONST | property::HAS_CONSTANT,
        };
        let descriptor = Some(self.strings.index(&field.ty.erased().to_string()));
        let own = messages::Signature { name: Some(self.strings.index(&field.name)), descriptor };
        let signature = messages::PropertySignature { field: Some(own), ..Default::default() };
        self.list_property(
            &field.name,
            &Self::type_of(field),
            visible(&field.about) | kind,
            signature,
        )
    }

    /// Adds the accessors to the class, and lists them as the property `name`.
    pub fn add_property(
        &mut self,
        name: &str,
        ty: &KotlinType,
        getter: Method,
        setter: Option<Method>,
        modality: i32,
    ) {
        let signature = messages::PropertySignature {
            getter: Some(self.signature_of(&getter)),
            setter: setter.as_ref().map(|setter| self.signature_of(setter)),
            ..Default::default()
        };
        let setter_param = setter
            .as_ref()
            .and_then(|it| self.params([(&it.params[0], ty.clone())].into_iter()).pop());
        let changes = setter.as_ref().map_or(0, |_| property::VAR | property::HAS_SETTER);
        let of_accessor = flags::PUBLIC | modality | flags::HAS_ANNOTATIONS | property::NOT_DEFAULT;
        let listed = self.list_property(name, ty, flags::PUBLIC | modality | changes, signature);
        listed.getter_flags = Some(of_accessor);
        (listed.setter_flags, listed.setter_param) =
            (setter.as_ref().map(|_| of_accessor), setter_param);
        for mut accessor in [getter].into_iter().chain(setter) {
            accessor.about.annotations.push(jvm_name(&accessor.name));
            self.class.methods.push(accessor);
        }
    }

    fn list_property(
        &mut self,
        name: &str,
        ty: &KotlinType,
        flags: i32,
        signature: messages::PropertySignature,
    ) -> &mut messages::Property {
        let property = messages::Property {
            flags: Some(flags | property::HAS_GETTER),
            name: self.strings.index(name),
            ty: Some(ty.message(&mut self.strings)),
            signature: Some(signature),
            ..Default::default()
        };
        self.message.properties.push(property);
        self.message.properties.last_mut().expect("it was just added")
    }

    fn params<'a>(
        &mut self,
        params: impl Iterator<Item = (&'a Param, KotlinType)>,
    ) -> Vec<messages::Parameter> {
        let message = |(param, ty): (&Param, KotlinType)| messages::Parameter {
            name: self.strings.index(&param.name),
            ty: Some(ty.message(&mut self.strings)),
            ..Default::default()
        };
        params.map(message).collect()
    }

    fn signature_of(&mut self, method: &Method) -> messages::Signature {
        let name = Some(self.strings.index(&method.name));
        messages::Signature {
            name,
            descriptor: Some(self.strings.index(&method.erased().to_string())),
        }
    }

    /// `supertypes` leave out `Any`.
    pub fn into_class(mut self, flags: i32, supertypes: Vec<KotlinType>) -> Class {
        let any = supertypes.is_empty().then(|| KotlinType::named("kotlin/Any", Vec::new()));
        let supertypes = supertypes.into_iter().chain(any);
        self.message.supertypes = supertypes.map(|ty| ty.message(&mut self.strings)).collect();
        self.message.flags = Some(visible(&self.class.about) | flags);
        self.message.name = self.strings.index(&spelled(&self.class.name));
        annotated(self.class, kind::CLASS, self.strings.encode(&self.message))
    }

    pub fn into_facade(self) -> Class {
        debug_assert_eq!(self.class.kind, ClassKind::ForKotlin);
        let messages::Class { functions, properties, .. } = self.message;
        let package = messages::Package { functions, properties, type_table: None };
        annotated(self.class, kind::FILE_FACADE, self.strings.encode(&package))
    }
}

fn annotated(mut class: Class, kind: i32, Encoded { data, strings }: Encoded) -> Class {
    let texts =
        |texts: Vec<String>| Element::Array(texts.into_iter().map(Element::String).collect());
    let metadata = Annotation::marker("kotlin/Metadata")
        .with("mv", Element::Array(METADATA_VERSION.map(Element::Int).into()))
        .with("k", Element::Int(kind))
        .with("xi", Element::Int(STABLE_ABI))
        .with("d1", texts(data))
        .with("d2", texts(strings));
    class.about.annotations.push(metadata);
    class
}

fn jvm_name(name: &str) -> Annotation {
    Annotation::marker("kotlin/jvm/JvmName").with("name", Element::String(name.into()))
}

/// kotlinc looks at a declaration's annotations only if its flags say that it has some.
fn visible(about: &About) -> i32 {
    let has_annotations = about.deprecated.is_some() || !about.annotations.is_empty();
    flags::PUBLIC | if has_annotations { flags::HAS_ANNOTATIONS } else { 0 }
}

/// Kotlin takes any Java method with such a name for an operator, so these are too.
fn is_operator(name: &str, method: &Method, signature: &Signature) -> bool {
    let gives =
        |kind| method.result.as_ref().is_some_and(|it| it.note.rust == kind && it.is_primitive());
    match (name, signature.params.len()) {
        ("invoke", _) | ("get", 1..) | ("set", 2..) => true,
        ("plus" | "minus" | "times" | "div" | "rem" | "rangeTo", 1) => true,
        ("iterator" | "next" | "not" | "unaryMinus" | "unaryPlus", 0) => true,
        ("contains" | "equals", 1) | ("hasNext", 0) => gives(Kind::Bool),
        ("compareTo", 1) => gives(Kind::I32),
        (_, 0) if method.role != Role::Support => {
            name.strip_prefix("component").is_some_and(|number| number.parse::<u8>().is_ok())
        }
        _ => false,
    }
}
