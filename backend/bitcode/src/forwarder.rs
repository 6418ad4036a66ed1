//! A body for a function that is only declared, so that it can have an address.

use crate::attributes::{Attribute, RESULT, WHOLE};
use crate::ir::{
    Block, Call, Callee, Function, Instruction, Operation, SymbolIndex, Terminator, Type, Value,
    ValueKind,
};
use crate::module::Module;
use crate::operators::POINTER;
use crate::{Result, numbered};

impl Module {
    /// A function that passes its arguments on to the declared one, and gives that one's result.
    pub fn forwarder(&self, index: SymbolIndex) -> Result<Function> {
        let declared = self.declaration(index)?;
        let attributes = numbered(&self.globals, index.into())?.attributes;
        let attributes = self.tables()?.attributes.get(attributes)?;
        let value = |ty: &Type, local| Value { ty: ty.clone(), kind: ValueKind::Local(local) };
        let arguments = (declared.params.iter().zip(0..))
            .map(|(ty, local)| (value(ty, local), attributes.extension(local + 1)));
        let call = Call {
            callee: Callee::Value(Value { ty: POINTER, kind: ValueKind::Address(index) }),
            arguments: arguments.collect(),
            result_extension: attributes.extension(RESULT),
            can_unwind: !attributes.has(WHOLE, Attribute::NoUnwind),
            is_cold: false,
            c_form: declared.c_form.clone(),
        };
        let (ty, operation) = (declared.result.clone(), Operation::Call(Box::new(call)));
        let local = (ty != Type::Void).then_some(declared.local_count);
        let block = Block {
            terminator: Terminator::Return(local.map(|local| value(&ty, local))),
            instructions: vec![Instruction { local, ty, operation, line: 0 }],
            terminator_line: 0,
        };
        let local_count = declared.local_count + 1;
        Ok(Function { blocks: vec![block], local_count, stays_apart: false, ..declared })
    }
}
