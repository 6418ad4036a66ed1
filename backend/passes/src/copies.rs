//! Adds the function behind each `Callee::Copy`, which takes the destination and the source.
//!
//! It assumes that no later pass adds such a call. The two ranges may overlap.

use ironjar_ir::{Builder, Callee, Function, Program, Signature, Ty};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::dead_code;

pub fn run(Program { functions, .. }: &mut Program) {
    let callees = functions.par_iter().flat_map_iter(|(_, function)| function.callees());
    let lengths =
        callees.filter_map(|it| if let Callee::Copy(len) = *it { Some(len) } else { None });
    let (mut lengths, mut seen) = (lengths.collect::<Vec<u32>>(), FxHashSet::default());
    lengths.retain(|&len| seen.insert(len));
    let copies = lengths.into_iter().map(|len| (Callee::Copy(len), copy_function(len)));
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
