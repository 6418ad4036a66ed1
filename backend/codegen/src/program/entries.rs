//! The ways in from Java: a method for each export, and the runtime's `Program` class.

use std::sync::Arc;

use ironjar_classfile::{
    Class, Code, FieldAccess, FieldRef, Invoke, JvmType, Method, MethodRef, MethodType, access,
};
use rustc_hash::FxHashMap;

use super::placement::{UniqueNames, preferred_names};
use super::{Body, Hook, Layout};
use crate::emit::{Environment, Placement};
use crate::ir::Callee;
use crate::runtime;
use crate::symbols::SymbolTable;

const ENTRIES_PER_CLASS: usize = 1000;

/// The methods are public so that every package of the API can call them, and synthetic so that
/// no compiler lets other code do so.
pub(super) fn export_classes(
    bodies: &[(Callee, Body)],
    layout: &Layout,
    symbols: &SymbolTable,
) -> (Vec<Class>, FxHashMap<Callee, Arc<MethodRef>>) {
    let exports = bodies.iter().filter_map(|(callee, _)| match callee {
        Callee::Export(_, ty) => Some((callee, ty)),
        _ => None,
    });
    let (mut class_names, mut method_names) = (UniqueNames::default(), UniqueNames::default());
    let (mut classes, mut entries) = (Vec::new(), FxHashMap::default());
    for chunk in exports.collect::<Vec<_>>().chunks(ENTRIES_PER_CLASS) {
        let mut class = Class::new(
            access::PUBLIC | access::FINAL | access::SYNTHETIC,
            &runtime::class(&class_names.take("Entries")),
        );
        let mut start = Code::new(&MethodType::default());
        start.invoke_static(&runtime::method("Boot", "start", "()V")).ret();
        class.methods.push(Method::new(access::STATIC, "<clinit>", MethodType::default(), start));
        for &(callee, ty) in chunk {
            let name = method_names.take(&preferred_names(callee, symbols).1);
            let code = entry(ty, layout.method(callee));
            let flags = access::PUBLIC | access::STATIC | access::SYNTHETIC;
            class.methods.push(Method::new(flags, &name, MethodType::clone(ty), code));
            entries
                .insert(callee.clone(), MethodRef::new(&class.name, &name, MethodType::clone(ty)));
        }
        classes.push(class);
    }
    (classes, entries)
}

fn entry(ty: &MethodType, target: &Placement) -> Code {
    let mut code = Code::new(ty);
    if target.takes_stack {
        let stack = code.new_local(JvmType::class(&runtime::class("Stack")));
        let thrown = code.new_local(JvmType::Class(runtime::throwable_class()));
        code.invoke_static(&runtime::method("Stack", "borrow", "()Lironjar/rt/Stack;"))
            .store(stack);
        let start = code.here();
        code.load(stack).field(
            FieldAccess::Get,
            &FieldRef::new(&runtime::class("Stack"), "top", JvmType::Long),
        );
        code.load_params().invoke_static(&target.method);
        let (end, handler, done) = (code.here(), code.new_label(), code.new_label());
        code.load(stack)
            .invoke(Invoke::Virtual, &runtime::method("Stack", "release", "()V"))
            .goto(done);
        let fail = runtime::method("Stack", "fail", "(Ljava/lang/Throwable;)Ljava/lang/Throwable;");
        code.bind(handler)
            .store(thrown)
            .load(stack)
            .load(thrown)
            .invoke(Invoke::Virtual, &fail)
            .throw();
        code.catch(start, end, &runtime::throwable_class(), handler).bind(done);
    } else {
        code.load_params().invoke_static(&target.method);
    }
    ty.result.iter().for_each(|result| _ = code.cast(result));
    code.ret();
    code
}

pub(super) fn hook_class(hooks: &[Hook], layout: &Layout) -> Class {
    let mut class = Class::new(access::FINAL, &runtime::class("Program"));
    for hook in hooks {
        let target = layout.method(&Callee::Function(hook.symbol));
        let mut code = Code::new(&hook.ty);
        let stack_index = hook.ty.params.len() - 1;
        // A C `main` may leave out its parameters.
        let count = target.method.ty.params.len() - usize::from(target.takes_stack);
        for index in target.takes_stack.then_some(stack_index).into_iter().chain(0..count) {
            code.load(code.param(index));
        }
        code.invoke_static(&target.method);
        if hook.ty.result.is_some() && target.method.ty.result.is_none() {
            code.int(0);
        }
        code.ret();
        class.methods.push(Method::new(access::STATIC, &hook.name, hook.ty.clone(), code));
    }
    class
}
