//! The ways in from Java: a method for each export, and the runtime's `Program` class.

use std::sync::Arc;

use ironjar_classfile::{
    Class, Code, FieldAccess, Invoke, JvmType, Method, MethodRef, MethodType, access,
};
use ironjar_ir::{Callee, Effect, Function, Hook};
use ironjar_links::runtime;
use ironjar_symbols::SymbolTable;
use rustc_hash::FxHashMap;

use crate::layout::{Body, Layout};
use crate::method::{Environment, Placement};
use crate::placement::{ENTRIES, UniqueNames, preferred_names};
use crate::probes::Probes;

const ENTRIES_PER_CLASS: usize = 1000;

/// The methods are public so that every package of the API can call them, and synthetic so that
/// no compiler lets other code do so.
pub(super) fn export_classes(
    bodies: &[(&Callee, Body)],
    layout: &Layout,
    probes: &mut Probes,
    symbols: &SymbolTable,
) -> (Vec<Class>, FxHashMap<Callee, Arc<MethodRef>>) {
    let exports = bodies.iter().filter_map(|&body| match body {
        (callee @ Callee::Export(_, ty), Body::Function(function)) => Some((callee, ty, function)),
        _ => None,
    });
    let (mut class_names, mut method_names) = (UniqueNames::default(), UniqueNames::default());
    let (mut classes, mut entries) = (Vec::new(), FxHashMap::default());
    for chunk in exports.collect::<Vec<_>>().chunks(ENTRIES_PER_CLASS) {
        let mut class = Class::new(
            access::PUBLIC | access::FINAL | access::SYNTHETIC,
            &runtime::class(&class_names.take(ENTRIES)),
        );
        for &(callee, ty, function) in chunk {
            let name = method_names.take(&preferred_names(callee, symbols).1);
            let target = layout.method(callee);
            let probe = (target.takes_stack || may_write(function)).then(|| probes.before(callee));
            let code = entry(ty, target, probe.flatten());
            let flags = access::PUBLIC | access::STATIC | access::SYNTHETIC;
            class.methods.push(Method::new(flags, &name, MethodType::clone(ty), code));
            entries
                .insert(callee.clone(), MethodRef::new(&class.name, &name, MethodType::clone(ty)));
        }
        classes.push(class);
    }
    (classes, entries)
}

/// Without writes, a stack overflow leaves nothing half done.
fn may_write(function: &Function) -> bool {
    function.insts().any(|inst| inst.effect() == Effect::Writes)
}

fn entry(ty: &MethodType, target: &Placement, probe: Option<Arc<MethodRef>>) -> Code {
    let mut code = Code::new(ty);
    // In a static initialiser, one failure would be final.
    code.invoke_static(&runtime::Boot::start());
    probe.iter().for_each(|probe| _ = code.invoke_static(probe));
    if target.takes_stack {
        let stack = code.new_local(runtime::Stack::CLASS.ty());
        let thrown = code.new_local(JvmType::class(JvmType::THROWABLE));
        code.invoke_static(&runtime::Stack::borrow()).store(stack);
        let start = code.here();
        code.load(stack).field(FieldAccess::Get, &runtime::Stack::top());
        code.load_params().invoke_static(&target.method);
        let (end, handler, done) = (code.here(), code.new_label(), code.new_label());
        code.load(stack).invoke(Invoke::Virtual, &runtime::Stack::release()).goto(done);
        let fail = runtime::Stack::fail();
        code.bind(handler)
            .store(thrown)
            .load(stack)
            .load(thrown)
            .invoke(Invoke::Virtual, &fail)
            .throw();
        code.catch(start, end, &JvmType::THROWABLE.into(), handler).bind(done);
    } else {
        code.load_params().invoke_static(&target.method);
    }
    ty.result.iter().for_each(|result| _ = code.cast(result));
    code.ret();
    code
}

pub(super) fn hook_class(hooks: &[Hook], layout: &Layout) -> Class {
    let mut class = Class::new(access::FINAL, &runtime::Program::CLASS.name());
    for hook in hooks {
        let own = layout.methods.get(&Callee::Hook(hook.symbol));
        let target = own.unwrap_or_else(|| layout.method(&Callee::Function(hook.symbol)));
        class.methods.push(hook_method(&hook.method, target));
    }
    if let Some(target) = layout.methods.get(&Callee::Resumption) {
        class.methods.push(hook_method(&runtime::Program::resume(), target));
    }
    class
}

fn hook_method(MethodRef { name, ty, .. }: &MethodRef, target: &Placement) -> Method {
    let mut code = Code::new(ty);
    let stack_index = ty.params.len() - 1;
    // A C `main` may leave out its parameters.
    let count = target.method.ty.params.len() - usize::from(target.takes_stack);
    for index in target.takes_stack.then_some(stack_index).into_iter().chain(0..count) {
        code.load(code.param(index));
    }
    code.invoke_static(&target.method);
    if ty.result.is_some() && target.method.ty.result.is_none() {
        code.int(0);
    }
    code.ret();
    Method::new(access::STATIC, name, ty.clone(), code)
}
