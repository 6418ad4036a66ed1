//! The annotations by which Jackson reads values and enums back.

use ironjar_classfile::{Annotation, Element, JvmType};

use crate::model::{Body, Class, ClassKind};

pub const TYPE_INFO: &str = "com/fasterxml/jackson/annotation/JsonTypeInfo";
const PROPERTY: &str = "com/fasterxml/jackson/annotation/JsonProperty";
const IGNORE: &str = "com/fasterxml/jackson/annotation/JsonIgnore";
const SUBTYPES: &str = "com/fasterxml/jackson/annotation/JsonSubTypes";

/// javac warns of an annotation's enum constant that it cannot find, so enums get theirs only
/// where Jackson is on the class path.
pub fn annotate(classes: &mut [Class], is_on_class_path: &dyn Fn() -> bool) {
    for class in classes {
        match class.kind {
            ClassKind::Value | ClassKind::Variant if !class.is_record => {
                name_properties(class);
                name_getters(class);
            }
            ClassKind::Enum if !is_annotated(class, TYPE_INFO) && is_on_class_path() => {
                list_variants(class)
            }
            _ => {}
        }
    }
}

fn is_annotated(class: &Class, annotation: &str) -> bool {
    class.about.user_annotations().any(|it| *it.class == *annotation)
}

fn name_properties(class: &mut Class) {
    let takes_fields =
        |it: &&mut crate::model::Method| matches!(it.body, Body::Assign) && !it.params.is_empty();
    for constructor in class.methods.iter_mut().filter(takes_fields) {
        let names = constructor.params.iter().map(|param| Element::String(param.name.clone()));
        let annotation = Annotation::marker("java/beans/ConstructorProperties");
        constructor.about.reflected.push(annotation.with("value", Element::Array(names.collect())));
    }
}

/// Jackson takes `getETag` for a property `etag` or `ETag`, beside the field `eTag`.
fn name_getters(class: &mut Class) {
    for getter in &mut class.methods {
        let (Body::Get(field), Some(rest)) = (&getter.body, getter.name.strip_prefix("get")) else {
            continue;
        };
        let (first, others) = rest.split_at(rest.ceil_char_boundary(1));
        if others.starts_with(char::is_uppercase) || first.to_lowercase() + others != field.name {
            let mut own = class
                .fields
                .iter()
                .filter(|it| it.name == field.name)
                .flat_map(|it| it.about.user_annotations());
            let named =
                || Annotation::marker(PROPERTY).with("value", Element::String(field.name.clone()));
            let chosen = own.find(|it| {
                [PROPERTY, IGNORE].contains(&&*it.class)
                    && (*it.class == *IGNORE || it.elements.iter().any(|it| *it.0 == *"value"))
            });
            getter.about.reflected.push(chosen.cloned().unwrap_or_else(named));
        }
    }
}

fn list_variants(class: &mut Class) {
    let variants = class.permitted.iter().map(|variant| {
        let annotation = Annotation::marker(&format!("{SUBTYPES}$Type"))
            .with("value", Element::Class(JvmType::Class(variant.binary())))
            .with("name", Element::String(variant.simple().into()));
        Element::Annotation(annotation)
    });
    let by_name = Element::Enum(format!("{TYPE_INFO}$Id").into(), "NAME".into());
    class.about.reflected.extend([
        Annotation::marker(TYPE_INFO).with("use", by_name),
        Annotation::marker(SUBTYPES).with("value", Element::Array(variants.collect())),
    ]);
}
