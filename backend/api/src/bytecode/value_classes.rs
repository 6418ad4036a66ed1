//! Converts between Kotlin's form of an unsigned integer or a duration, and Java's.

use ironjar_classfile::{Code, Condition, Invoke, JvmType, MethodRef, MethodType, Op};
use ironjar_links::runtime;

use crate::bridge::ValueClass;
use crate::primitive::Primitive;

/// Turns Kotlin's form, which is on the stack, into Java's. Gives the type of that.
pub fn widen(code: &mut Code, class: ValueClass) -> JvmType {
    let (bits, number) = (class.bits(), class.number());
    let convert = |code: &mut Code| match bits.ty {
        _ if number.is_none() => _ = code.invoke_static(&runtime::Durations::toJava()),
        JvmType::Byte => _ = code.int(u8::MAX.into()).op(Op::IAnd),
        JvmType::Short => _ = code.int(u16::MAX.into()).op(Op::IAnd),
        JvmType::Int => _ = code.op(Op::I2L).long(u32::MAX.into()).op(Op::LAnd),
        _ => {}
    };
    let ty = match number {
        None => JvmType::class("java/time/Duration"),
        Some(number) if class.is_boxed => number.boxed().erased(),
        Some(number) => number.ty.clone(),
    };
    if class.is_boxed {
        unless_null(code, |code| {
            unbox(code, class.class(), "unbox-impl", bits);
            convert(code);
            number.inspect(|number| rebox(code, &ty.constant_name(), "valueOf", number));
        });
    } else {
        convert(code);
    }
    code.cast(&ty);
    ty
}

/// The opposite of [`widen`]. It refuses a value that is out of range.
pub fn narrow(code: &mut Code, class: ValueClass) -> JvmType {
    let (bits, number) = (class.bits(), class.number());
    let convert = |code: &mut Code| match bits.ty {
        _ if number.is_none() => _ = code.invoke_static(&runtime::Durations::toKotlin()),
        JvmType::Byte => _ = code.invoke_static(&runtime::Unsigned::toByte()),
        JvmType::Short => _ = code.invoke_static(&runtime::Unsigned::toShort()),
        JvmType::Int => _ = code.invoke_static(&runtime::Unsigned::toInt()),
        _ => {}
    };
    if !class.is_boxed {
        convert(code);
        return bits.ty.clone();
    }
    unless_null(code, |code| {
        number.inspect(|it| {
            unbox(code, &it.boxed().binary(), &format!("{}Value", it.ty.spelled()), it)
        });
        convert(code);
        rebox(code, class.class(), "box-impl", bits);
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
