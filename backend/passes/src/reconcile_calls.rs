//! Makes each call's types those of its callee.
//!
//! They may differ: an `extern` block may leave out a result, and LLVM leaves such calls in dead
//! code. One that cannot work goes through the dispatcher, which throws.
//!
//! It assumes that every function that is called by name is in the program.

use std::sync::Arc;

use ironjar_ir::{Callee, Opcode, Operand, Program, Signature};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub fn run(Program { functions, .. }: &mut Program) {
    let signatures: FxHashMap<Callee, Signature> =
        functions.par_iter().map(|(name, function)| (name.clone(), function.signature())).collect();
    functions.par_iter_mut().for_each(|(_, function)| {
        let mut blocks = std::mem::take(&mut function.blocks);
        for inst in blocks.iter_mut().flat_map(|block| &mut block.insts) {
            let Opcode::Call(callee @ Callee::Function(symbol)) = &inst.opcode else { continue };
            let (defined, symbol) = (&signatures[callee], *symbol);
            let params = inst.args.iter().map(|&arg| function.ty(arg));
            let results = function.types_of(&inst.results);
            if params.clone().eq(defined.params.iter().copied())
                && defined.results.starts_with(&results)
            {
                inst.results.extend(
                    defined.results[results.len()..].iter().map(|&ty| function.new_value(ty)),
                );
            } else {
                let signature = Signature { params: params.collect(), results };
                inst.opcode = Opcode::Call(Callee::Dispatch(Arc::new(signature), 0));
                inst.args.push(Operand::Symbol(symbol, 0));
            }
        }
        function.blocks = blocks;
    });
}
