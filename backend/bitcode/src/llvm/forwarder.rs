//! A body for a function that is only declared, so that it can have an address.

use super::operation::{RESULT, WHOLE_CALL};
use super::{Module, list};
use crate::Error;
use crate::ir::{
    Block, Call, Callee, Extension, Function, Instruction, Operation, Scalar, SymbolIndex,
    Terminator, Type, Value, ValueKind,
};

impl Module {
    /// A function that passes its arguments on to the declared one, and gives that one's result.
    pub fn forwarder(&self, index: SymbolIndex) -> Result<Function, Error> {
        let function = self.globals[index as usize];
        let has = |position, kind| {
            !call!(self, GetEnumAttributeAtIndex(function, position, kind)).is_null()
        };
        let extension = |position| match position {
            _ if has(position, self.kinds.sign_extend) => Extension::Sign,
            _ if has(position, self.kinds.zero_extend) => Extension::Zero,
            _ => Extension::None,
        };
        let params = list(call!(self, GetFirstParam(function)), |it| call!(self, GetNextParam(it)));
        let params: Vec<Type> =
            params.map(|param| self.type_of(param)).collect::<Result<_, _>>()?;
        let result = call!(self, GetReturnType(call!(self, GlobalGetValueType(function))));
        let (result, local) = (self.read_type(result)?, params.len() as u32);

        let value = |ty: &Type, local| Value { ty: ty.clone(), kind: ValueKind::Local(local) };
        let arguments = params.iter().zip(0..).map(|(ty, it)| (value(ty, it), extension(it + 1)));
        let can_unwind = !has(WHOLE_CALL, self.kinds.no_unwind);
        let call = Call {
            callee: Callee::Value(Value {
                ty: Type::Scalar(Scalar::Pointer),
                kind: ValueKind::Address(index),
            }),
            arguments: arguments.collect(),
            result_extension: extension(RESULT),
            can_unwind,
            is_cold: false,
        };
        let operation = Operation::Call(Box::new(call));
        let block = Block {
            instructions: vec![Instruction { local, ty: result.clone(), operation, line: 0 }],
            terminator: Terminator::Return((result != Type::Void).then(|| value(&result, local))),
            terminator_line: 0,
        };
        let (blocks, local_count) = (vec![block], local + 1);
        Ok(Function {
            params,
            result,
            blocks,
            local_count,
            can_unwind,
            stays_apart: false,
            source_file: None,
            line: 0,
        })
    }
}
