//! The runtime's `Probes` class, whose methods overflow the JVM's stack unless it has so much room.
//!
//! A probe only has very many locals. Compiled, it touches each page that its interpreter frame
//! would cover, provided that it could be deoptimised and is not inlined.

use std::collections::BTreeSet;
use std::sync::Arc;

use ironjar_classfile::{
    Class, Code, Condition, Field, FieldAccess, FieldRef, JvmType, Method, MethodRef, MethodType,
    access,
};
use ironjar_ir::{Callee, Hook};
use ironjar_links::runtime::Probes::{CLASS, beforeHook, beforeJava, large, small};
use rustc_hash::FxHashMap;

use crate::method::LARGEST_INLINED;

/// For the runtime's own frames.
const SLACK: u32 = 6 << 10;
/// For the JVM to load a class or link a call site. That happens in cold code, whose frames are far
/// smaller than their estimates.
const LEAST_PROBE: u32 = 20 << 10;
/// The room that follows a large probe. The runtime's `Depth` agrees.
const STEP: u32 = 48 << 10;
/// What a callback from the deepest recursion on its thread still has.
const FOR_CALLBACKS: u32 = 48 << 10;
/// For starting the JDK's method handles, the deepest Java work that the runtime does.
const FOR_JAVA: u32 = 48 << 10;
const PAGE: u32 = 4 << 10;
/// A method has at most 65,535 locals.
const LARGEST_PROBE: u32 = 508 << 10;

pub struct Probes<'a> {
    needs: &'a FxHashMap<Callee, u32>,
    used: BTreeSet<u32>,
}

impl<'a> Probes<'a> {
    /// A call that `needs` lacks is not probed.
    pub fn new(needs: &'a FxHashMap<Callee, u32>) -> Self {
        Self { needs, used: BTreeSet::new() }
    }

    /// The probe that must precede a call from Java.
    pub fn before(&mut self, callee: &Callee) -> Option<Arc<MethodRef>> {
        let bytes = with_slack(*self.needs.get(callee)?);
        self.used.insert(bytes);
        Some(MethodRef::new(&CLASS.name(), &name(bytes), MethodType::default()))
    }

    pub fn into_class(self, hooks: &[Hook]) -> Class {
        let for_hooks =
            hooks.iter().filter_map(|it| self.needs.get(&Callee::Hook(it.symbol))).max();
        let largest = self.needs.values().max();
        // One large probe also vouches for every other first checkpoint of the same call.
        let named = [
            (beforeJava(), Some(FOR_JAVA)),
            (beforeHook(), for_hooks.copied().map(with_slack)),
            (small(), largest.copied().map(with_slack)),
            (large(), largest.map(|need| 2 * need + STEP + FOR_CALLBACKS)),
        ];
        let named = named.map(|(method, bytes)| (method.name.to_string(), bytes));
        let mut class = Class::new(access::FINAL, &CLASS.name());
        let (name_of_flag, ty) = ("never".into(), JvmType::Boolean);
        class.fields.push(Field {
            access: access::STATIC,
            name: name_of_flag,
            ty,
            attributes: Vec::new(),
        });
        for (name, bytes) in self.used.iter().map(|&it| (name(it), Some(it))).chain(named) {
            let code = probe(bytes.unwrap_or(0).min(LARGEST_PROBE));
            class.methods.push(Method::new(access::STATIC, &name, MethodType::default(), code));
        }
        class
    }
}

fn with_slack(need: u32) -> u32 {
    (need + SLACK).next_multiple_of(PAGE).max(LEAST_PROBE)
}

fn name(bytes: u32) -> String {
    format!("kilobytes{}", bytes >> 10)
}

fn probe(bytes: u32) -> Code {
    let mut code = Code::new(&MethodType::default());
    if bytes > 0 {
        (0..bytes / 16).for_each(|_| _ = code.new_local(JvmType::Long));
        let never = FieldRef::new(&CLASS.name(), "never", JvmType::Boolean);
        let (call, done) = (MethodRef::known("java/lang/Thread", "yield", "()V"), code.new_label());
        code.field(FieldAccess::GetStatic, &never).jump(Condition::ZeroEq, done);
        code.invoke_static(&call);
        // Not more calls: for each, C1 would record every local.
        (0..=LARGEST_INLINED / 2).for_each(|_| _ = code.int(0).pop());
        code.bind(done);
    }
    code.ret();
    code
}
