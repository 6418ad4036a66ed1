//! Calls.

use super::Reader;
use super::operands::Operands;
use crate::attributes::{Attribute, RESULT, WHOLE};
use crate::ir::{Call, Callee, Operation, SymbolKind, Type, Value, ValueKind};
use crate::operators::{POINTER, require_type};
use crate::records::constant;
use crate::stream::{TOO_SHORT, text};
use crate::{Error, Result};

impl Reader<'_> {
    /// `operands` start at the function's type.
    pub(super) fn call(
        &mut self,
        attributes: u64,
        operands: &mut Operands,
    ) -> Result<(Operation, Type)> {
        let (module, tables, ty) = (self.module, self.tables, operands.take()?);
        let signature = tables.types.signature(ty)?;
        let target = self.number_from(*operands.0.first().ok_or(TOO_SHORT)?) as usize;
        let symbol = module.symbols().get(target).filter(|it| it.kind == SymbolKind::Function);
        let callee = match symbol.and_then(|it| it.name.strip_prefix("llvm.")) {
            Some(name) => {
                operands.take()?;
                require_type(module.globals[target].ty == ty)?;
                Callee::Intrinsic(name.to_owned())
            }
            None => self.take_callee(target as u64, operands)?,
        };

        let own = tables.attributes.get(attributes)?;
        let declared = symbol.map_or(0, |_| module.globals[target].attributes);
        let declared = tables.attributes.get(declared)?;
        let mut arguments = Vec::with_capacity(signature.params.len());
        for (&ty, position) in signature.params.iter().zip(1..) {
            let value = match tables.types.value(ty)? {
                // It is metadata.
                Type::Void => {
                    operands.take().map(|_| Value { ty: Type::Void, kind: ValueKind::Zero })
                }
                ty => self.take_value_as(operands, &ty),
            };
            arguments.push((value?, own.extension(position)));
        }
        while signature.is_variadic && !operands.is_empty() {
            let position = arguments.len() as u32 + 1;
            arguments.push((self.take_value(operands)?, own.extension(position)));
        }
        let has = |attribute| own.has(WHOLE, attribute) || declared.has(WHOLE, attribute);
        let call = Call {
            callee,
            arguments,
            result_extension: own.extension(RESULT),
            can_unwind: !has(Attribute::NoUnwind),
            is_cold: has(Attribute::Cold),
            c_form: own.c_form(signature, &tables.types)?,
        };
        Ok((Operation::Call(Box::new(call)), tables.types.value(signature.result)?))
    }

    fn take_callee(&mut self, number: u64, operands: &mut Operands) -> Result<Callee> {
        if !self.scope().is_symbol(number) && self.local_of(number).is_none() {
            let (_, record) = self.scope().record(number)?;
            if record.code == constant::ASSEMBLY {
                let length = record.field(2)? as usize;
                let assembly = record.fields[3..].get(..length).ok_or(TOO_SHORT)?;
                if !text(assembly).trim().is_empty() {
                    return Err(Error::Unsupported("inline assembly".into()));
                }
                return operands.take().map(|_| Callee::EmptyAssembly);
            }
        }
        let value = self.take_value(operands)?;
        require_type(value.ty == POINTER)?;
        Ok(Callee::Value(value))
    }
}
