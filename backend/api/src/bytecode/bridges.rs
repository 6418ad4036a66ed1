//! The code of the methods that only Kotlin calls.

use std::sync::Arc;

use ironjar_classfile::{
    Code, Condition, FieldAccess, Invoke, JvmType, Local, MethodRef, MethodType, Op,
};
use ironjar_links::runtime::Coroutines;

use super::value_classes::{narrow, widen};
use crate::bridge::{Adapter, Bridge, Conversion, Finish, Inputs, Target, ValueClass};
use crate::model::{Class, Method};

/// Leaves the result, if there is one. `entry` is that of the bridge's shim.
pub fn write(
    code: &mut Code,
    class: &Class,
    method: &Method,
    bridge: &Bridge,
    entry: Option<&Arc<MethodRef>>,
) {
    let first = usize::from(!method.is_static());
    let mut all: Vec<Local> = (0..first + method.params.len()).map(|it| code.param(it)).collect();
    let suspends = matches!(bridge.finish, Finish::Resume { .. } | Finish::Await(_));
    let caller = suspends.then(|| all.pop()).flatten();
    let mut inputs = match bridge.inputs {
        Inputs::ThisAndParams => all,
        Inputs::Params => all.split_off(first),
        Inputs::Fields => read_fields(code, class),
    };
    let first_adapted = inputs.len() - bridge.adapters.len();
    // These branch, which must not happen while an object is being made.
    for (input, adapter) in inputs[first_adapted..].iter_mut().zip(&bridge.adapters) {
        match *adapter {
            Adapter::Widen(number) => *input = converted(code, *input, number, widen),
            Adapter::Narrow(number) => *input = converted(code, *input, number, narrow),
            _ => {}
        }
    }
    if let Finish::Follow(_) = bridge.finish {
        let begin = Coroutines::begin();
        let call = code.new_local(JvmType::class("kotlin/coroutines/Continuation"));
        code.invoke_static(&begin).store(call);
        inputs.push(call);
    }
    let call = |code: &mut Code| call_target(code, bridge, &inputs, first_adapted, entry);
    match (bridge.finish, caller) {
        (Finish::Resume { shares_context: true, .. }, Some(caller)) => {
            in_context(code, caller, call)
        }
        _ => call(code),
    }

    let last = caller.or(inputs.last().copied());
    let mut finish = |method: Arc<MethodRef>, Conversion(conversion), takes_continuation: bool| {
        last.filter(|_| takes_continuation).inspect(|&continuation| _ = code.load(continuation));
        code.int(conversion.into()).invoke_static(&method);
    };
    match bridge.finish {
        Finish::Same => {}
        Finish::Widen(number) => _ = widen(code, number),
        Finish::Narrow(number) => _ = narrow(code, number),
        Finish::ToKotlin(conversion) => finish(Coroutines::toKotlin(), conversion, false),
        Finish::ToJava(conversion) => finish(Coroutines::toJava(), conversion, false),
        Finish::Resume { conversion, .. } => finish(Coroutines::resume(), conversion, true),
        Finish::Await(conversion) => finish(Coroutines::r#await(), conversion, true),
        Finish::Cold(conversion) => finish(Coroutines::coldFlow(), conversion, false),
        Finish::Follow(conversion) => finish(Coroutines::follow(), conversion, true),
    }
    method.result.iter().for_each(|result| _ = code.cast(&result.erased()));
}

fn converted(
    code: &mut Code,
    input: Local,
    number: ValueClass,
    convert: fn(&mut Code, ValueClass) -> JvmType,
) -> Local {
    let ty = convert(code.load(input), number);
    let output = code.new_local(ty);
    code.store(output);
    output
}

fn read_fields(code: &mut Code, class: &Class) -> Vec<Local> {
    let read = |field| {
        let (field, this) = (class.field_ref(field), code.param(0));
        let local = code.new_local(field.ty.clone());
        code.load(this).field(FieldAccess::Get, &field).store(local);
        local
    };
    class.instance_fields().map(read).collect()
}

fn call_target(
    code: &mut Code,
    bridge: &Bridge,
    inputs: &[Local],
    first_adapted: usize,
    entry: Option<&Arc<MethodRef>>,
) {
    if let Target::New(constructor) = &bridge.target {
        code.new_object(&constructor.owner).dup();
    }
    for (index, &input) in inputs.iter().enumerate() {
        code.load(input);
        let adapter = index.checked_sub(first_adapted).and_then(|it| bridge.adapters.get(it));
        adapter.inspect(|adapter| adapt(code, adapter));
    }
    match &bridge.target {
        Target::Input => code,
        Target::Shim(_) => code.invoke_static(entry.expect("a shim has an entry")),
        Target::Call(invoke, method) => code.invoke(*invoke, method),
        Target::New(constructor) => code.invoke(Invoke::Special, constructor),
        Target::Field(access, field) => code.field(*access, field),
    };
}

fn adapt(code: &mut Code, adapter: &Adapter) {
    match adapter {
        Adapter::Same | Adapter::Widen(_) | Adapter::Narrow(_) => {}
        Adapter::Convert(Conversion(conversion), ty) => {
            code.int((*conversion).into()).invoke_static(&Coroutines::toJava()).cast(ty);
        }
        Adapter::Lambda(interface, conversions) => {
            let codes: Vec<u16> = conversions.iter().map(|conversion| conversion.0).collect();
            code.class(interface).string(&String::from_utf16_lossy(&codes));
            code.invoke_static(&Coroutines::adapt()).cast(interface);
        }
    }
}

fn in_context(code: &mut Code, caller: Local, call: impl FnOnce(&mut Code)) {
    let enter = Coroutines::enter();
    let leave = Coroutines::leave();
    let (outer, result) = (code.new_local(JvmType::object()), code.new_local(JvmType::object()));
    let (handler, done) = (code.new_label(), code.new_label());
    code.load(caller).invoke_static(&enter).store(outer);
    let start = code.here();
    call(code);
    let end = code.here();
    code.store(result).goto(done).catch(start, end, &JvmType::THROWABLE.into(), handler);
    code.bind(handler).load(outer).invoke_static(&leave).throw();
    code.bind(done).load(outer).invoke_static(&leave).load(result);
}

/// The parameters are the original, a value for each field, and then the masks.
pub fn copy_with_defaults(code: &mut Code, class: &Class) {
    let fields: Vec<_> = class.instance_fields().map(|field| class.field_ref(field)).collect();
    let values = class.instance_fields().zip(1..).map(|(field, index)| {
        let (given, number) =
            (code.param(index), ValueClass::of(&field.ty).filter(|it| it.differs()));
        number.map_or(given, |number| converted(code, given, number, widen))
    });
    let values: Vec<Local> = values.collect();
    for (index, (field, &value)) in fields.iter().zip(&values).enumerate() {
        let (mask, given) = (code.param(1 + fields.len() + index / 32), code.new_label());
        code.load(mask).int(1 << (index % 32)).op(Op::IAnd).jump(Condition::ZeroEq, given);
        code.load_param(0).cast(&class.name.erased());
        match class.is_record {
            true => code.invoke(
                Invoke::Virtual,
                &MethodRef::new(
                    &field.owner,
                    &field.name,
                    MethodType::new([], Some(field.ty.clone())),
                ),
            ),
            false => code.field(FieldAccess::Get, field),
        };
        code.store(value).bind(given);
    }
    let name = class.name.binary();
    let ty = MethodType::new(fields.iter().map(|field| field.ty.clone()), None);
    code.new_object(&name).dup();
    values.iter().for_each(|&value| _ = code.load(value));
    code.invoke(Invoke::Special, &MethodRef::new(&name, Method::CONSTRUCTOR, ty));
}
