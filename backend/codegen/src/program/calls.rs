//! Makes sure that every call has a method to go to.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Body, Program};
use crate::import::ImportResolver;
use crate::ir::{Callee, Function, Opcode, Operand, Signature};
use crate::lower::{choice_function, copy_function};

/// A call's type may differ from its callee's: an `extern` block may leave out a result, and LLVM
/// leaves such calls in dead code. One that cannot work goes through the dispatcher, which throws.
pub(super) fn reconcile(functions: &mut [(Callee, Function)]) {
    let signatures: FxHashMap<Callee, Signature> =
        functions.iter().map(|(name, function)| (name.clone(), function.signature())).collect();
    for (_, function) in functions {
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
    }
}

impl Program {
    /// Adds a function for each keyed import that is called with a key that is no constant.
    pub fn add_choices(&mut self, imports: &dyn ImportResolver) {
        let mut seen = FxHashSet::default();
        let callees = self.functions.iter().flat_map(|(_, function)| function.callees());
        let added = callees.filter_map(|callee| match callee {
            Callee::Choice(choice) if seen.insert(choice) => {
                let candidates = imports.candidates(&choice.link_name)?;
                Some((callee.clone(), choice_function(choice, candidates)))
            }
            _ => None,
        });
        let added: Vec<(Callee, Function)> = added.collect();
        self.functions.extend(added);
    }
}

/// Adds the copy routines and import stubs that `functions` call.
pub(super) fn add_support(functions: Vec<(Callee, Function)>) -> Vec<(Callee, Body)> {
    let mut seen = FxHashSet::default();
    let support =
        functions.iter().flat_map(|(_, function)| function.callees()).filter_map(|callee| {
            let body = match callee {
                Callee::Copy(len) if seen.insert(callee) => Body::Function(copy_function(*len)),
                Callee::Import(import) if seen.insert(callee) => Body::Import(import.clone()),
                _ => return None,
            };
            Some((callee.clone(), body))
        });
    let support: Vec<(Callee, Body)> = support.collect();
    functions
        .into_iter()
        .map(|(name, function)| (name, Body::Function(function)))
        .chain(support)
        .collect()
}
