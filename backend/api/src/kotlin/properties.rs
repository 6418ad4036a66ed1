//! Fields as properties. One whose JVM type differs for Kotlin needs accessors.

use ironjar_classfile::{Annotation, FieldAccess, JvmType, Literal, access};
use ironjar_kotlin::messages::EnumEntry;

use super::base::Members;
use super::bridges::{HIDDEN, plain_bridge};
use super::sheet::Sheet;
use super::signature::Signature;
use crate::bridge::{Inputs, Target, Unsigned};
use crate::model::{About, Body, Class, Field, Method, Value};
use crate::naming;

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
    let (sheet, [getter, setter], modality) = members.place(is_generic, bridges, 0);
    sheet.add_property(&field.name, &result, getter, Some(setter), modality);
}

/// Adds a property for a static field of `owner`.
pub fn add_constant(sheet: &mut Sheet, owner: &Class, field: &Field, access: u16) {
    let name = format!("{}$", naming::getter(&field.name));
    let getter = accessor(&sheet.class, &name, field).giving(field.ty.clone());
    let (signature, target) =
        (Signature::plain(&getter), Target::Field(FieldAccess::GetStatic, owner.field_ref(field)));
    let ty = if needs_accessors(field) { signature.result.clone() } else { Sheet::type_of(field) };
    let getter = plain_bridge(&getter, &signature, Inputs::Params, target);
    sheet.add_property(&field.name, &ty, getter.with_access(access), None, 0);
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
