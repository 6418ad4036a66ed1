//! Calls through the runtime's `RustClosure`, which passes 64-bit words.

use ironjar_classfile::{Code, Invoke, JvmType, Local, MethodRef, Op};
use ironjar_links::runtime;

/// How many arguments a call can have.
pub const MOST_ARGUMENTS: usize = 6;

/// Calls the `RustClosure` that is on the stack, and leaves the result there, with no cast.
pub fn call_object(code: &mut Code, arguments: &[(Local, JvmType)], result: Option<&JvmType>) {
    for index in 0..MOST_ARGUMENTS {
        match arguments.get(index).filter(|(_, ty)| !ty.is_reference()) {
            Some((local, ty)) => to_word(code.load(*local), ty),
            None => _ = code.long(0),
        }
    }
    for index in 0..MOST_ARGUMENTS {
        match arguments.get(index).filter(|(_, ty)| ty.is_reference()) {
            Some((local, _)) => code.load(*local),
            None => code.null(),
        };
    }
    let method = match result {
        Some(ty) if ty.is_reference() => runtime::RustClosure::callForObject(),
        _ => runtime::RustClosure::callForWord(),
    };
    code.invoke(Invoke::Virtual, &method);
    match result {
        Some(ty) => from_word(code, ty),
        None => _ = code.pop(),
    }
}

fn to_word(code: &mut Code, ty: &JvmType) {
    let mask = match ty {
        JvmType::Long => return,
        JvmType::Double => {
            code.invoke_static(&MethodRef::known(
                "java/lang/Double",
                "doubleToRawLongBits",
                "(D)J",
            ));
            return;
        }
        JvmType::Float => {
            code.invoke_static(&MethodRef::known("java/lang/Float", "floatToRawIntBits", "(F)I"));
            u32::MAX
        }
        JvmType::Byte => u8::MAX.into(),
        JvmType::Short => u16::MAX.into(),
        _ => u32::MAX,
    };
    code.op(Op::I2L).long(mask.into()).op(Op::LAnd);
}

fn from_word(code: &mut Code, ty: &JvmType) {
    match ty {
        JvmType::Boolean => code.op(Op::L2I).int(1).op(Op::IAnd),
        JvmType::Byte => code.op(Op::L2I).op(Op::I2B),
        JvmType::Short => code.op(Op::L2I).op(Op::I2S),
        JvmType::Char => code.op(Op::L2I).op(Op::I2C),
        JvmType::Int => code.op(Op::L2I),
        JvmType::Float => code.op(Op::L2I).invoke_static(&MethodRef::known(
            "java/lang/Float",
            "intBitsToFloat",
            "(I)F",
        )),
        JvmType::Double => {
            code.invoke_static(&MethodRef::known("java/lang/Double", "longBitsToDouble", "(J)D"))
        }
        _ => code,
    };
}
