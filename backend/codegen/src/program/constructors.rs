//! The function that runs a program's constructors.

use rustc_hash::FxHashMap;

use super::Program;
use crate::ir::{Builder, Callee, Function, Operand, Signature, Ty};
use crate::symbols::SymbolId;

impl Program {
    /// Adds `symbol`, which calls each in turn. Like `main`, they get zeros for any parameters.
    pub fn add_constructors(&mut self, symbol: SymbolId, constructors: &[SymbolId]) {
        let functions: FxHashMap<&Callee, &Function> =
            self.functions.iter().map(|(name, function)| (name, function)).collect();
        let mut all = Function::new(&Signature { params: Vec::new(), results: Vec::new() });
        let mut b = Builder::new(&mut all);
        for callee in constructors.iter().copied().map(Callee::Function) {
            let Signature { params, results } = functions[&callee].signature();
            b.call(callee, &Vec::from_iter(params.into_iter().map(zero)), &results);
        }
        b.ret(&[]);
        self.functions.push((Callee::Function(symbol), all));
    }
}

fn zero(ty: Ty) -> Operand {
    match ty {
        Ty::Int => Operand::Int(0),
        Ty::Long => Operand::Long(0),
        Ty::Float => Operand::Float(0),
        Ty::Double => Operand::Double(0),
        Ty::Object => Operand::Null,
    }
}
