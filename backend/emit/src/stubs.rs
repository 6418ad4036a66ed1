//! The small method behind each import: it converts slices, casts, calls, and handles exceptions.

use std::sync::Arc;

use ironjar_classfile::{
    Code, Condition, DynamicCall, Invoke, JvmType, Local, MethodRef, MethodType,
};
use ironjar_ir::{ArrayCopy, Import, OnThrow, Passing};
use ironjar_links::{Target, runtime};

use crate::method::method_type;

/// `handover` makes the call on the other thread: the one that entered Rust, or one with more room.
pub(super) fn stub(import: &Import, takes_stack: bool, handover: Option<&Arc<MethodRef>>) -> Code {
    let ty = method_type(&import.signature(), takes_stack);
    let mut code = Code::new(&ty);
    let needs_room = import.on_throw == OnThrow::CatchWithRoom;
    if let Some(handover) = handover {
        let here = code.new_label();
        if needs_room {
            code.load(code.param(0));
            code.invoke_static(&runtime::Depth::movesSystemCall());
        } else {
            code.invoke_static(&runtime::Extension::isCurrent());
        }
        code.jump(Condition::ZeroEq, here).load_params().invoke_static(handover).ret();
        code.bind(here);
    }
    let params: Vec<Local> =
        (usize::from(takes_stack)..ty.params.len()).map(|index| code.param(index)).collect();
    let start = code.here();
    if needs_room && handover.is_none() {
        code.invoke_static(&runtime::Probes::beforeJava());
    }
    operation(&mut code, import, &params);
    let end = code.here();
    if import.may_reenter() {
        code.load(code.param(0)).invoke_static(&runtime::Stack::resume());
    }
    let given = import.java_result();
    match (import.java_type().result, &given) {
        (Some(_), None) => _ = code.pop(),
        (Some(result), Some(given)) if result != *given => {
            code.invoke_static(&runtime::Handles::newGlobal());
        }
        _ => {}
    }
    code.ret();
    if import.on_throw == OnThrow::Abandon {
        return code;
    }
    let handler = code.here();
    code.load(code.param(0));
    if import.on_throw == OnThrow::Unwind && given.is_none() && !import.calls_runtime() {
        code.invoke_static(&runtime::Suppression::suppressOrUnwind()).ret();
    } else if import.on_throw == OnThrow::Unwind {
        code.invoke_static(&runtime::Stack::unwindWith()).throw();
    } else {
        code.invoke_static(&runtime::Caught::keep());
        match given {
            Some(JvmType::Long) => code.long(0),
            Some(JvmType::Float) => code.float(0.0),
            Some(JvmType::Double) => code.double(0.0),
            Some(_) => code.int(0),
            None => &mut code,
        }
        .ret();
    }
    code.catch(start, end, &JvmType::THROWABLE.into(), handler);
    code
}

fn operation(code: &mut Code, import: &Import, params: &[Local]) {
    if let Target::New(constructor) = &import.target {
        code.new_object(&constructor.owner).dup();
    }
    let arrays = match import.target {
        // The runtime converts these, once it knows the method.
        Target::Dynamic { .. } => params.iter().fold(Vec::new(), |none, &param| {
            code.load(param);
            none
        }),
        _ => arguments(code, import, params),
    };
    let start = code.here();
    match &import.target {
        Target::Call(kind @ (Invoke::Static | Invoke::Virtual), method)
            if import.may_reenter() && !method.owner_is_interface =>
        {
            invoke_on_class_or_interface(code, *kind, method)
        }
        Target::Call(Invoke::Special, method) => as_subclass(code, import, "Special", &method.name),
        Target::Protected(inner) => match &**inner {
            Target::Call(_, method) => as_subclass(code, import, "Static", &method.name),
            Target::Field(access, it) => {
                as_subclass(code, import, &format!("{access:?}"), &it.name)
            }
            _ => unreachable!("only members are protected"),
        },
        Target::Call(kind, method) => code.invoke(*kind, method),
        Target::New(constructor) => code.invoke(Invoke::Special, constructor),
        Target::Field(access, field) => code.field(*access, field),
        Target::Cast(_) => code,
        Target::InstanceOf(ty) => code.instance_of(ty),
        Target::ClassOf(ty) => code.class(ty),
        Target::Dynamic { lookup, owner, member, descriptor } => {
            code.invoke_dynamic(&Arc::new(DynamicCall {
                bootstrap: runtime::Imports::link(),
                arguments: [
                    &lookup.to_string(),
                    owner,
                    member,
                    descriptor,
                    &import.shape_letters(),
                ]
                .map(|it| it.as_str().into())
                .into(),
                name: "import".into(),
                ty: MethodType::new(import.flat_params(), import.java_type().result),
            }))
        }
    };
    if !arrays.is_empty() {
        let (end, done) = (code.here(), code.new_label());
        write_back(code, &arrays).goto(done);
        let handler = code.here();
        write_back(code, &arrays).throw().bind(done);
        code.catch(start, end, &JvmType::THROWABLE.into(), handler);
    }
}

/// `operation` is one that the runtime's `SuperCalls` knows.
fn as_subclass<'a>(
    code: &'a mut Code,
    import: &Import,
    operation: &str,
    name: &str,
) -> &'a mut Code {
    code.invoke_dynamic(&Arc::new(DynamicCall {
        bootstrap: runtime::SuperCalls::link(),
        arguments: vec![operation.into()],
        name: name.into(),
        ty: import.java_type(),
    }))
}

/// A link name does not say which of the two its owner is, and each needs its own instruction. The
/// JVM links only the one that runs, and the JIT folds the test.
fn invoke_on_class_or_interface<'a>(
    code: &'a mut Code,
    kind: Invoke,
    method: &Arc<MethodRef>,
) -> &'a mut Code {
    let is_interface = MethodRef::known("java/lang/Class", "isInterface", "()Z");
    let interface_method = MethodRef::in_interface(&method.owner, &method.name, method.ty.clone());
    let (on_interface, done) = (code.new_label(), code.new_label());
    code.class(&JvmType::class(&method.owner)).invoke(Invoke::Virtual, &is_interface);
    code.jump(Condition::ZeroNe, on_interface).invoke(kind, method).goto(done);
    code.bind(on_interface);
    if kind != Invoke::Static {
        return code.invoke(Invoke::Interface, &interface_method).bind(done);
    }
    // R8 takes the two static calls for the same, and would join them from either end.
    let apart = runtime::Shrinkers::keepApart();
    code.invoke_static(&apart).invoke(kind, &interface_method).invoke_static(&apart).bind(done)
}

fn write_back<'a>(code: &'a mut Code, arrays: &[(Local, Local, Arc<MethodRef>)]) -> &'a mut Code {
    for (address, array, write_back) in arrays {
        code.load(*address).load(*array).invoke_static(write_back);
    }
    code
}

/// Gives each array that was copied from a slice, with the slice's address and the way back.
fn arguments(
    code: &mut Code,
    import: &Import,
    params: &[Local],
) -> Vec<(Local, Local, Arc<MethodRef>)> {
    let mut arrays = Vec::new();
    let mut rest = params;
    for passing in import.passings() {
        let ty = match passing {
            Passing::Plain(ty) => {
                code.load(rest[0]).cast(&ty);
                rest = &rest[1..];
                continue;
            }
            Passing::Slice(ty) => ty,
        };
        code.load(rest[0]).load(rest[1]);
        if let Some(ArrayCopy { read, write_back }) = ArrayCopy::of(&ty) {
            let array = code.new_local(ty);
            code.invoke_static(&read).dup().store(array);
            arrays.push((rest[0], array, write_back));
        } else {
            code.invoke_static(&runtime::Text::decode());
        }
        rest = &rest[2..];
    }
    arrays
}
