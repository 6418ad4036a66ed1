//! Unsigned integers: as text, and in streams.

use ironjar_classfile::{Code, FieldAccess, FieldRef, Invoke, JvmType, MethodRef, Op};
use ironjar_links::runtime;
use ironjar_schema::Kind;

use crate::model::{Class, Method};
use crate::primitive::Primitive;
use crate::types::{Type, WithRustSide};

/// Where a value has the types that `is_wanted` picks, as the runtime's `Layouts` reads it.
fn layout(ty: &Type, is_wanted: fn(&Type) -> bool) -> Option<String> {
    if is_wanted(ty) {
        return Some(if ty.note.rust == Kind::U32 { "J" } else { "I" }.to_owned());
    }
    let members: Vec<_> = ty.args().iter().map(|arg| layout(arg, is_wanted)).collect();
    let is_data = matches!(ty.note.rust, Kind::List | Kind::Set | Kind::Map | Kind::Tuple);
    let text: String = members.iter().map(|it| it.as_deref().unwrap_or(".")).collect();
    (is_data && members.iter().any(Option::is_some)).then(|| format!("[{text}]"))
}

/// Turns the value on the stack into its text, if Java's own would have a wrong sign.
pub fn show(code: &mut Code, ty: &Type) -> bool {
    let keeps_bits =
        |ty: &Type| ty.is_unsigned() && !ty.note.rust.is_widened() || ty.is_unsigned_array();
    let Some(layout) = layout(ty, keeps_bits) else { return false };
    if ty.is_primitive() {
        let text = MethodRef::known("java/lang/Long", "toUnsignedString", "(J)Ljava/lang/String;");
        code.invoke_static(&text);
    } else {
        code.string(&layout).invoke_static(&runtime::Layouts::show());
    }
    true
}

/// Leaves the class's `serialPersistentFields`.
pub fn serial_fields(code: &mut Code, class: &Class) {
    const FIELD: &str = "java/io/ObjectStreamField";
    let constructor =
        MethodRef::known(FIELD, Method::CONSTRUCTOR, "(Ljava/lang/String;Ljava/lang/Class;)V");
    code.int(class.instance_fields().count() as i32).new_object_array(&JvmType::class(FIELD));
    for (field, index) in class.instance_fields().zip(0..) {
        code.dup().int(index).new_object(FIELD).dup().string(&field.name);
        let ty = field.ty.as_bits().erased();
        match Primitive::of(&ty).map(|it| it.boxed().binary()) {
            Some(boxed) => {
                let literal = FieldRef::new(&boxed, "TYPE", JvmType::class("java/lang/Class"));
                code.field(FieldAccess::GetStatic, &literal)
            }
            None => code.class(&ty),
        };
        code.invoke(Invoke::Special, &constructor).op(Op::ObjectArrayStore);
    }
}

pub fn write_object(code: &mut Code) {
    code.load_params().invoke_static(&runtime::SerialForm::write());
}

pub fn read_object(code: &mut Code, class: &Class) {
    let layouts = class.instance_fields().map(|field| {
        let layout = layout(&field.ty, |ty| ty.note.rust.is_widened());
        format!("{}={}", field.name, layout.as_deref().unwrap_or("."))
    });
    code.load_params().string(&Vec::from_iter(layouts).join(" "));
    code.invoke_static(&runtime::SerialForm::read());
}
