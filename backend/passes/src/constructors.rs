//! Adds the hook that calls each of a program's constructors in turn.
//!
//! It assumes that they are in the program. Like `main`, they get zeros for any parameters.

use ironjar_ir::{Builder, Callee, Function, Hook, Program, Signature};
use ironjar_links::runtime;
use ironjar_symbols::Definition;
use rustc_hash::FxHashMap;

pub fn run(program: &mut Program) {
    if program.constructors.is_empty() {
        return;
    }
    let functions: FxHashMap<&Callee, &Function> =
        program.functions.iter().map(|(name, function)| (name, function)).collect();
    let mut all = Function::new(&Signature::default());
    let mut b = Builder::new(&mut all);
    for callee in program.constructors.iter().copied().map(Callee::Function) {
        let Signature { params, results } = functions[&callee].signature();
        b.call(callee, &Vec::from_iter(params.iter().map(|ty| ty.constant(0))), &results);
    }
    b.ret(&[]);

    let method = runtime::Program::construct();
    let symbol = program.symbols.add_local(&method.name, Definition::Function { is_weak: false });
    program.functions.push((Callee::Function(symbol), all));
    program.hooks.push(Hook { method, symbol });
}
