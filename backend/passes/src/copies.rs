//! Adds the function behind each `Callee::Copy`, which takes the destination and the source.
//!
//! It assumes that no later pass adds such a call. The two ranges may overlap.

use ironjar_ir::{Builder, Callee, Function, Program, Signature, Ty};
use rustc_hash::FxHashSet;

use crate::dead_code;

pub fn run(Program { functions, .. }: &mut Program) {
    let mut seen = FxHashSet::default();
    let callees = functions.iter().flat_map(|(_, function)| function.callees());
    let copies = Vec::from_iter(callees.filter_map(|callee| match *callee {
        Callee::Copy(len) if seen.insert(len) => Some((callee.clone(), copy_function(len))),
        _ => None,
    }));
    functions.extend(copies);
}

fn copy_function(len: u32) -> Function {
    let mut function = Function::new(&Signature { params: vec![Ty::Long; 2], results: Vec::new() });
    let mut b = Builder::new(&mut function);
    let params = b.params_of(b.block);
    b.copy_in_place(params[0], params[1], len, true);
    b.ret(&[]);
    dead_code::run(&mut function);
    function
}
