//! Fields as properties. One whose JVM type differs for Kotlin needs accessors.

use ironjar_classfile::{Annotation, FieldAccess, JvmType, Literal, access};
use ironjar_kotlin::messages::EnumEntry;

use super::base::Members;
use super::bridges::{HIDDEN, plain_bridge};
use super::signature::Signature;
use super::view::KotlinView;
use crate::bridge::{Inputs, Target, Unsigned};
use crate::model::{About, Body, Class, Field, Method, Value};
use crate::naming;
use crate::types::WithRustSide;

pub fn needs_accessors(field: &Field) -> bool {
    Unsigned::of(&field.ty).is_some_and(Unsigned::differs)
}

pub fn list_fields(members: &mut Members, java: &Class) {
    let mut fields = std::mem::take(&mut members.own.class.fields);
    for field in &mut fields {
        if field.access & access::ENUM != 0 {
            let name = Some(members.own.strings.index(&field.name));
            members.own.message.enum_entries.push(EnumEntry { name });
        } else if field.access == access::PUBLIC && needs_accessors(field) {
            add_accessors(members, java, field);
        } else if field.access == access::PUBLIC {
            field.about.annotations.push(Annotation::marker("kotlin/jvm/JvmField"));
            members.own.list_field(field);
        }
    }
    members.own.class.fields = fields;
}

fn accessor(class: &Class, name: &str, field: &Field) -> Method {
    let about = About { declaration: None, ..field.about.clone() };
    Method { about, ..Method::support(class, name, Body::Abstract) }
}

fn add_accessors(members: &mut Members, java: &Class, field: &Field) {
    let getter = accessor(java, &format!("get${}", field.name), field).giving(field.ty.clone());
    let setter =
        accessor(java, &format!("set${}", field.name), field).taking("value", field.ty.clone());
    let bridges =
        [(&getter, FieldAccess::Get), (&setter, FieldAccess::Put)].map(|(method, access)| {
            let (signature, target) = (
                Signature::plain(method).erasing_boxes(),
                Target::Field(access, java.field_ref(field)),
            );
            plain_bridge(method, &signature, Inputs::ThisAndParams, target).with_access(HIDDEN)
        });
    let Signature { result, is_generic, .. } = Signature::plain(&getter).erasing_boxes();
    let (view, [getter, setter], modality) = members.place(is_generic, bridges, 0);
    view.add_property(&field.name, &result, getter, Some(setter), modality);
}

/// Adds a property for a static field of `owner`.
pub fn add_constant(view: &mut KotlinView, owner: &Class, field: &Field, access: u16) {
    let name = format!("{}$", naming::getter(&field.name));
    let getter = accessor(&view.class, &name, field).giving(field.ty.clone());
    let (signature, target) =
        (Signature::plain(&getter), Target::Field(FieldAccess::GetStatic, owner.field_ref(field)));
    let ty =
        if needs_accessors(field) { signature.result.clone() } else { KotlinView::type_of(field) };
    let getter = plain_bridge(&getter, &signature, Inputs::Params, target);
    view.add_property(&field.name, &ty, getter.with_access(access), None, 0);
}

/// A copy of a literal constant, in which an unsigned one has its bits.
pub fn as_bits(constant: &Field) -> Field {
    let ty = constant.ty.as_bits();
    let value = match (ty.erased(), &constant.value) {
        (JvmType::Byte, Some(Value::Literal(Literal::Int(it)))) => Literal::Int((*it as i8).into()),
        (JvmType::Short, Some(Value::Literal(Literal::Int(it)))) => {
            Literal::Int((*it as i16).into())
        }
        (JvmType::Int, Some(Value::Literal(Literal::Long(it)))) => Literal::Int(*it as i32),
        _ => return constant.clone(),
    };
    Field { ty, value: Some(Value::Literal(value)), ..constant.clone() }
}
