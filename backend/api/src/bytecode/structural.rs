//! `equals`, `hashCode` and `toString` over a class's fields.

use std::sync::Arc;

use ironjar_classfile::{Code, Condition, FieldAccess, Invoke, JvmType, MethodRef, MethodType, Op};
use ironjar_schema::name_key;

use super::unsigned;
use crate::model::Class;
use crate::primitive::Primitive;

/// Goes deep through arrays and collections.
const STRUCTURE: &str = "org/rustlang/runtime/Structure";
const BUILDER: &str = "java/lang/StringBuilder";

pub fn equals(code: &mut Code, class: &Class) {
    let (this, other, own_type) = (code.param(0), code.param(1), class.name.erased());
    let (same, different) = (code.new_label(), code.new_label());
    let peer = code.new_local(own_type.clone());
    code.load(this).load(other).jump(Condition::Same, same);
    code.load(other).instance_of(&own_type).jump(Condition::ZeroEq, different);
    code.load(other).cast(&own_type).store(peer);
    for field in class.instance_fields() {
        let field = class.field_ref(field);
        code.load(this).field(FieldAccess::Get, &field).load(peer).field(FieldAccess::Get, &field);
        match box_method(&field.ty, "compare", 2) {
            Some(compare) => code.invoke_static(&compare).jump(Condition::ZeroNe, different),
            None => {
                let equal =
                    MethodRef::known(STRUCTURE, "equal", "(Ljava/lang/Object;Ljava/lang/Object;)Z");
                code.invoke_static(&equal).jump(Condition::ZeroEq, different)
            }
        };
    }
    code.bind(same).int(1).ret().bind(different).int(0);
}

pub fn hash_code(code: &mut Code, class: &Class) {
    let this = code.param(0);
    // Variants with equal payloads should still spread out.
    code.int(name_key(class.name.simple()) as i32);
    for field in class.instance_fields() {
        let field = class.field_ref(field);
        let hash = box_method(&field.ty, "hashCode", 1)
            .unwrap_or_else(|| MethodRef::known(STRUCTURE, "hash", "(Ljava/lang/Object;)I"));
        code.int(31).op(Op::IMul).load(this).field(FieldAccess::Get, &field);
        code.invoke_static(&hash).op(Op::IAdd);
    }
}

pub fn to_string(code: &mut Code, class: &Class) {
    let this = code.param(0);
    let (opening, closing) = if class.is_record { ("[", "]") } else { ("(", ")") };
    if class.instance_fields().next().is_none() {
        code.string(class.name.simple());
        return;
    }
    let append = |ty: JvmType| {
        MethodRef::new(BUILDER, "append", MethodType::new([ty], Some(JvmType::class(BUILDER))))
    };
    code.new_object(BUILDER)
        .dup()
        .invoke(Invoke::Special, &MethodRef::known(BUILDER, "<init>", "()V"));
    let mut separator = format!("{}{opening}", class.name.simple());
    for field in class.instance_fields() {
        code.string(&format!("{separator}{}=", field.name));
        code.invoke(Invoke::Virtual, &append(JvmType::string()));
        code.load(this).field(FieldAccess::Get, &class.field_ref(field));
        let shown = match field.ty.erased() {
            _ if unsigned::show(code, &field.ty) => JvmType::string(),
            JvmType::Byte | JvmType::Short => JvmType::Int,
            ty if ty.is_reference() => {
                let show = MethodRef::known(
                    STRUCTURE,
                    "toString",
                    "(Ljava/lang/Object;)Ljava/lang/String;",
                );
                code.invoke_static(&show);
                JvmType::string()
            }
            ty => ty,
        };
        code.invoke(Invoke::Virtual, &append(shown));
        separator = ", ".to_owned();
    }
    code.string(closing).invoke(Invoke::Virtual, &append(JvmType::string()));
    code.invoke(Invoke::Virtual, &MethodRef::known(BUILDER, "toString", "()Ljava/lang/String;"));
}

/// A static method of a primitive's box, which takes that many of them and gives an `int`.
fn box_method(ty: &JvmType, name: &str, params: usize) -> Option<Arc<MethodRef>> {
    let method_type = MethodType::new(vec![ty.clone(); params], Some(JvmType::Int));
    Some(MethodRef::new(&Primitive::of(ty)?.boxed().binary(), name, method_type))
}
