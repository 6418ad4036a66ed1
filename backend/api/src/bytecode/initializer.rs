//! Sets the fields that are no literals, in their order.

use ironjar_classfile::{
    self as classfile, Code, FieldAccess, Invoke, JvmType, MethodRef, MethodType, Op, access,
};

use super::unsigned;
use crate::model::{Class, Field, Method, Value};
use crate::shim::{Entries, ShimCall};

pub fn shim_of(field: &Field) -> Option<ShimCall> {
    let Some(Value::Shim(shim)) = field.value else { return None };
    let this = (!is_static(&field)).then(JvmType::object);
    Some(ShimCall::new(shim, this, Some(field.ty.erased())))
}

fn is_static(field: &&Field) -> bool {
    field.access & access::STATIC != 0
}

pub fn set_instance_fields(code: &mut Code, class: &Class, entries: &Entries) {
    for field in class.fields.iter().filter(|field| !is_static(field)) {
        if let Some(shim) = shim_of(field) {
            code.load_param(0).dup().invoke_static(&entries[&shim]).cast(&field.ty.erased());
            code.field(FieldAccess::Put, &class.field_ref(field));
        }
    }
}

pub fn method(class: &Class, entries: &Entries) -> Option<classfile::Method> {
    let name = class.name.binary();
    let mut code = Code::new(&MethodType::default());
    for field in class.fields.iter().filter(is_static) {
        match field.value {
            None | Some(Value::Literal(_)) => continue,
            Some(Value::Shim(_)) => {
                let shim = shim_of(field).expect("its value is a shim");
                code.invoke_static(&entries[&shim]).cast(&field.ty.erased());
            }
            Some(Value::Instance) => {
                let name = field.ty.erased().constant_name();
                let constructor = MethodRef::known(&name, Method::CONSTRUCTOR, "()V");
                code.new_object(&name).dup().invoke(Invoke::Special, &constructor);
            }
            Some(Value::EnumConstant(ordinal)) => {
                let constructor =
                    MethodRef::known(&name, Method::CONSTRUCTOR, "(Ljava/lang/String;I)V");
                code.new_object(&name).dup().string(&field.name).int(ordinal);
                code.invoke(Invoke::Special, &constructor);
            }
            Some(Value::EnumConstants) => collect_constants(&mut code, class),
            Some(Value::SerialFields) => unsigned::serial_fields(&mut code, class),
        }
        code.field(FieldAccess::PutStatic, &class.field_ref(field));
    }
    let is_needed = code.size() > 0;
    code.ret();
    is_needed
        .then(|| classfile::Method::new(access::STATIC, "<clinit>", MethodType::default(), code))
}

fn collect_constants(code: &mut Code, class: &Class) {
    let constants = || class.fields.iter().filter(|field| field.access & access::ENUM != 0);
    code.int(constants().count() as i32).new_object_array(&class.name.erased());
    for (field, ordinal) in constants().zip(0..) {
        code.dup().int(ordinal).field(FieldAccess::GetStatic, &class.field_ref(field));
        code.op(Op::ObjectArrayStore);
    }
}
