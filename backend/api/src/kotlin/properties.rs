//! Fields, getters and setters as properties. One whose JVM type differs for Kotlin needs bridges.

use ironjar_classfile::{Annotation, FieldAccess, JvmType, Literal, access};
use ironjar_kotlin::messages::EnumEntry;
use ironjar_schema::items::Accessor;

use super::Additions;
use super::base::Members;
use super::bridges::{HIDDEN, Place, plain_bridge};
use super::signature::Signature;
use super::view::KotlinView;
use crate::bridge::{Inputs, Target, ValueClass};
use crate::model::{About, Body, Class, ClassKind, Field, Method, Value};
use crate::naming;
use crate::types::WithRustSide;

pub fn needs_accessors(field: &Field) -> bool {
    ValueClass::of(&field.ty).is_some_and(ValueClass::differs)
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

impl Additions {
    /// Gives whether Kotlin has the method as part of a property. It is then in the class.
    pub fn add_accessor(
        &mut self,
        members: &mut Members,
        java: &Class,
        method: &Method,
        modality: i32,
    ) -> bool {
        let is_it = |it: &Method| std::ptr::eq(it, method);
        let candidates = java.methods.iter().filter(|_| method.property.is_some());
        let mut properties = candidates.filter_map(|getter| accessors(java, getter));
        let Some((name, getter, setter)) =
            properties.find(|it| is_it(it.1) || it.2.is_some_and(is_it))
        else {
            return false;
        };
        if !is_it(getter) {
            return true;
        }
        let form = |method: &Method| Signature::plain(method).erasing_boxes();
        let signature = form(getter);
        if !signature.needs_bridge() {
            members.own.add_property(
                name,
                &signature.result,
                getter.clone(),
                setter.cloned(),
                modality,
            );
            return true;
        }
        members.own.class.methods.extend([getter].into_iter().chain(setter).cloned());
        let mut bridge = |method: &Method| {
            let bridge = self.bridge(java, method, &form(method), Place::Member);
            let (_, [placed], _) = members.place(signature.is_generic, [bridge], modality);
            placed
        };
        let (getter, setter) = (bridge(getter), setter.map(bridge));
        let (view, [], modality) = members.place(signature.is_generic, [], modality);
        view.add_property(name, &signature.result, getter, setter, modality);
        true
    }
}

/// The name, the getter and the setter, if `getter` is one that Kotlin can have as a property.
fn accessors<'a>(
    java: &'a Class,
    getter: &'a Method,
) -> Option<(&'a str, &'a Method, Option<&'a Method>)> {
    let name = getter.property.as_deref().filter(|_| getter.params.is_empty())?;
    let (ty, signature) = (getter.result.as_ref()?, Signature::of(getter));
    let is_taken =
        java.fields.iter().any(|field| field.access == access::PUBLIC && field.name == name);
    if is_taken
        || signature.has_coroutines()
        || java.kind == ClassKind::Trait && signature.needs_bridge()
    {
        return None;
    }
    let setter_name = naming::accessor(name, Accessor::Setter);
    let setter = java.methods.iter().find(|it| {
        it.property.is_some()
            && it.name == setter_name
            && it.result.is_none()
            && matches!(&it.params[..], [value] if value.ty == *ty)
            && matches!(it.body, Body::Abstract) == matches!(getter.body, Body::Abstract)
    });
    Some((name, getter, setter))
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
