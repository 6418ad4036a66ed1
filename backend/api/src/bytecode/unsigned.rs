//! Unsigned integers: between Kotlin's form and Java's, as text, and in streams.

use ironjar_classfile::{
    Code, Condition, FieldAccess, FieldRef, Invoke, JvmType, MethodRef, MethodType, Op,
};
use ironjar_links::runtime;
use ironjar_schema::Kind;

use crate::bridge::Unsigned;
use crate::model::{Class, Method};
use crate::primitive::Primitive;
use crate::types::{Type, WithRustSide};

/// Turns Kotlin's form, which is on the stack, into Java's. Gives the type of that.
pub fn widen(code: &mut Code, number: Unsigned) -> JvmType {
    let (bits, value) = (number.bits(), number.value());
    let extend = |code: &mut Code| match bits.ty {
        JvmType::Byte => _ = code.int(u8::MAX.into()).op(Op::IAnd),
        JvmType::Short => _ = code.int(u16::MAX.into()).op(Op::IAnd),
        JvmType::Int => _ = code.op(Op::I2L).long(u32::MAX.into()).op(Op::LAnd),
        _ => {}
    };
    if !number.is_boxed {
        extend(code);
        return value.ty.clone();
    }
    let boxed = value.boxed().erased();
    unless_null(code, |code| {
        unbox(code, number.class(), "unbox-impl", bits);
        extend(code);
        rebox(code, &boxed.constant_name(), "valueOf", value);
    });
    code.cast(&boxed);
    boxed
}

/// The opposite of [`widen`]. It refuses a value that is out of range.
pub fn narrow(code: &mut Code, number: Unsigned) -> JvmType {
    let (bits, value) = (number.bits(), number.value());
    let cut = |code: &mut Code| match bits.ty {
        JvmType::Byte => _ = code.invoke_static(&runtime::Unsigned::toByte()),
        JvmType::Short => _ = code.invoke_static(&runtime::Unsigned::toShort()),
        JvmType::Int => _ = code.invoke_static(&runtime::Unsigned::toInt()),
        _ => {}
    };
    if !number.is_boxed {
        cut(code);
        return bits.ty.clone();
    }
    unless_null(code, |code| {
        unbox(code, &value.boxed().binary(), &format!("{}Value", value.ty.spelled()), value);
        cut(code);
        rebox(code, number.class(), "box-impl", bits);
    });
    JvmType::object()
}

fn unless_null(code: &mut Code, convert: impl FnOnce(&mut Code)) {
    let (object, done) = (code.new_local(JvmType::object()), code.new_label());
    code.store(object).load(object).jump(Condition::Null, done).load(object);
    convert(code);
    code.store(object).bind(done).load(object);
}

fn unbox(code: &mut Code, class: &str, method: &str, content: &Primitive) {
    let ty = MethodType::new([], Some(content.ty.clone()));
    code.cast(&JvmType::class(class)).invoke(Invoke::Virtual, &MethodRef::new(class, method, ty));
}

fn rebox(code: &mut Code, class: &str, method: &str, content: &Primitive) {
    let ty = MethodType::new([content.ty.clone()], Some(JvmType::class(class)));
    code.invoke_static(&MethodRef::new(class, method, ty));
}

/// Where a value has the types that `is_wanted` picks, as the runtime's `Unsigned` reads it.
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
        code.string(&layout).invoke_static(&runtime::Unsigned::show());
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
