//! The method by which the runtime's `Preloader` links a class's loads and stores.

use std::collections::BTreeSet;

use ironjar_classfile::{Code, FieldAccess, Invoke, JvmType, Method, MethodType, access};
use ironjar_ir::{Function, Opcode, Width};

use crate::accessors::{loader, storer};

/// It reads and writes back one value of each width that the functions use, if they use any.
pub(super) fn method<'a>(functions: impl Iterator<Item = &'a Function>) -> Option<Method> {
    let widths: BTreeSet<Width> = functions.flat_map(widths).collect();
    let ty = MethodType::new([JvmType::Long], None);
    let mut code = Code::new(&ty);
    for &width in &widths {
        let ((reader, load), (writer, store)) = (loader(width), storer(width));
        code.field(FieldAccess::GetStatic, writer).load_param(0);
        code.field(FieldAccess::GetStatic, reader).load_param(0);
        code.invoke(Invoke::Virtual, load).invoke(Invoke::Virtual, store);
    }
    code.ret();
    (!widths.is_empty()).then(|| Method::new(access::STATIC, "$link", ty, code))
}

fn widths(function: &Function) -> impl Iterator<Item = Width> {
    let insts = || function.insts();
    let accessed = insts().filter_map(|inst| match inst.opcode {
        Opcode::Load(width) | Opcode::Store(width) => Some(width),
        _ => None,
    });
    // Results after the first travel through memory.
    let taken = insts().flat_map(|inst| inst.results.iter().skip(1)).map(|&it| function.ty(it));
    accessed.chain(function.results.iter().skip(1).copied().chain(taken).map(Width::of_slot))
}
