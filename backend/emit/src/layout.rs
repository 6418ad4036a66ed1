//! The methods that a program needs, and where they and its symbols end up.

use ironjar_ir::{Callee, Function, Import, Program};
use ironjar_symbols::SymbolId;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::method::{Address, Environment, Placement};

/// What a method is made from.
#[derive(Clone, Copy)]
pub enum Body<'a> {
    Function(&'a Function),
    Import(&'a Import),
}

impl<'a> Body<'a> {
    /// The program's functions, and then the imports that they call.
    pub fn all(program: &'a Program) -> Vec<(&'a Callee, Self)> {
        let callees = program.functions.par_iter().flat_map_iter(|(_, it)| it.callees());
        let imports = callees.filter_map(|callee| match callee {
            Callee::Import(import) if !import.is_one_instruction() => {
                Some((callee, Self::Import(import)))
            }
            _ => None,
        });
        let (mut imports, mut seen) = (imports.collect::<Vec<_>>(), FxHashSet::default());
        imports.retain(|it| seen.insert(it.0));
        let functions = program.functions.iter().map(|(name, it)| (name, Self::Function(it)));
        functions.chain(imports).collect()
    }
}

pub struct Layout {
    pub methods: FxHashMap<Callee, Placement>,
    pub addresses: FxHashMap<SymbolId, Address>,
}

impl Environment for Layout {
    fn method(&self, callee: &Callee) -> &Placement {
        &self.methods[callee]
    }

    fn address(&self, symbol: SymbolId) -> Address {
        self.addresses[&symbol]
    }
}
