//! Writes one function as stack code.
//!
//! `trees` decides which values stay on the operand stack, and `locals` gives the rest their slots.
//! A method that needs the stack pointer takes it first. Its results after the first lie in the
//! 8-byte slots just below the stack pointer that it was given.

mod control;
mod instruction;
mod locals;
mod trees;

use std::sync::Arc;

use ironjar_classfile::{Code, JvmType, Label, Local, MethodRef, MethodType};
use ironjar_ir::{Callee, Function, Signature};
use ironjar_links::runtime;
use ironjar_symbols::SymbolId;

use self::trees::Trees;

/// C2 never inlines a larger method, so past this size a few more bytes cost nothing.
pub const LARGEST_INLINED: usize = 325;

#[derive(Debug, Clone, Copy)]
pub enum Address {
    /// An offset into the statics.
    Static(i64),
    /// A function pointer, or an offset into a thread-local block.
    Number(i64),
}

/// What emitting needs to know of the rest of the program.
pub trait Environment {
    fn method(&self, callee: &Callee) -> &Placement;
    fn address(&self, symbol: SymbolId) -> Address;
}

#[derive(Debug, Clone)]
pub struct Placement {
    pub method: Arc<MethodRef>,
    pub takes_stack: bool,
}

pub fn method_type(signature: &Signature, takes_stack: bool) -> MethodType {
    let params = takes_stack
        .then_some(JvmType::Long)
        .into_iter()
        .chain(signature.params.iter().map(|ty| ty.jvm()));
    MethodType::new(params, signature.results.first().map(|ty| ty.jvm()))
}

struct Emitter<'a> {
    code: Code,
    function: &'a Function,
    environment: &'a dyn Environment,
    trees: Trees<'a>,
    locals: Vec<Option<Local>>,
    labels: Vec<Label>,
    /// The stack pointer as the method got it, and as it is below the frame.
    stack: Option<(Local, Local)>,
    handlers: Vec<control::Handler>,
}

pub fn emit(function: &Function, takes_stack: bool, environment: &dyn Environment) -> Code {
    let mut code = Code::new(&method_type(&function.signature(), takes_stack));
    code.line(function.line);
    let stack = takes_stack.then(|| {
        let given = code.param(0);
        if function.frame_size == 0 {
            return (given, given);
        }
        let own = if function.results.len() > 1 { code.new_local(JvmType::Long) } else { given };
        let size = function.frame_size.next_multiple_of(16) as i32;
        code.load(given).int(size).invoke_static(&runtime::Stack::enter()).store(own);
        (given, own)
    });
    let trees = Trees::of(function);
    let locals = locals::assign(function, &trees, &mut code, usize::from(takes_stack));
    let labels = function.blocks.iter().map(|_| code.new_label()).collect();
    let mut emitter =
        Emitter { code, function, environment, trees, locals, labels, stack, handlers: Vec::new() };
    emitter.blocks();

    let mut code = emitter.code;
    code.tidy();
    if function.blocks.len() > 4 && code.size() > LARGEST_INLINED {
        code.clear_locals_on_entry();
    }
    code
}

/// The most bytes that the function can take, wherever the rest of the program ends up.
pub fn worst_case_size(function: &Function) -> usize {
    let anywhere = Placement { method: MethodRef::known("", "", "()V"), takes_stack: true };
    emit(function, true, &WorstCase(anywhere)).size()
}

/// Stands in for a program whose layout is not known yet.
struct WorstCase(Placement);

impl Environment for WorstCase {
    fn method(&self, _: &Callee) -> &Placement {
        &self.0
    }

    fn address(&self, _: SymbolId) -> Address {
        Address::Static(1 << 40)
    }
}
