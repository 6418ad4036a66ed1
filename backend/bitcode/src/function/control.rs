//! The instructions that end a block.

use super::Reader;
use super::operands::Operands;
use crate::Result;
use crate::ir::{Scalar, Terminator, Type, Value, ValueKind};
use crate::operators::{POINTER, require_type};
use crate::records::instruction;

impl Reader<'_> {
    /// Nothing for any other instruction.
    pub(super) fn terminator(
        &mut self,
        code: u64,
        operands: &mut Operands,
    ) -> Result<Option<Terminator>> {
        Ok(Some(match code {
            instruction::RETURN => {
                let value =
                    (!operands.is_empty()).then(|| self.take_value(operands)).transpose()?;
                let ty = value.as_ref().map_or(&Type::Void, |it| &it.ty);
                require_type(*ty == self.function.result)?;
                Terminator::Return(value)
            }
            instruction::BRANCH if operands.0.len() == 1 => {
                Terminator::Jump(self.take_block(operands)?)
            }
            instruction::BRANCH => Terminator::Branch {
                if_true: self.take_block(operands)?,
                if_false: self.take_block(operands)?,
                condition: self.take_value_as(operands, &Type::Scalar(Scalar::Int(1)))?,
                expected: None,
            },
            instruction::SWITCH => self.switch(operands)?,
            instruction::GOTO => self.computed_goto(operands)?,
            instruction::INVOKE => {
                let (attributes, _convention) = (operands.take()?, operands.take()?);
                let (normal, unwind) = (self.take_block(operands)?, self.take_block(operands)?);
                let (call, ty) = self.call(attributes, operands)?;
                self.push(call, ty);
                Terminator::Invoke { normal, unwind }
            }
            instruction::RESUME => {
                let value = self.take_value(operands)?;
                require_type(matches!(value.ty, Type::Aggregate(_)))?;
                Terminator::Resume(value)
            }
            instruction::UNREACHABLE => Terminator::Unreachable,
            _ => return Ok(None),
        }))
    }

    fn computed_goto(&mut self, operands: &mut Operands) -> Result<Terminator> {
        require_type(self.take_type(operands)? == POINTER)?;
        let (value, mut cases) = (self.take_value_as(operands, &POINTER)?, Vec::new());
        while !operands.is_empty() {
            cases.push(self.take_block(operands)?);
        }
        cases.sort_unstable();
        cases.dedup();
        let Some(default) = cases.pop() else { return Ok(Terminator::Unreachable) };
        let label =
            |block: u32| Value { ty: POINTER, kind: ValueKind::Bits([block.into()][..].into()) };
        let cases = cases.into_iter().map(|block| (label(block), block)).collect();
        Ok(Terminator::Switch { value, cases, default })
    }

    fn switch(&mut self, operands: &mut Operands) -> Result<Terminator> {
        let ty = self.take_type(operands)?;
        require_type(matches!(ty, Type::Scalar(Scalar::Int(_))))?;
        let (value, default) = (self.take_value_as(operands, &ty)?, self.take_block(operands)?);
        let mut cases = Vec::with_capacity(operands.0.len() / 2);
        while !operands.is_empty() {
            let key = self.value_as(operands.take()?, &ty)?;
            require_type(matches!(key.kind, ValueKind::Bits(_)))?;
            cases.push((key, self.take_block(operands)?));
        }
        Ok(Terminator::Switch { value, cases, default })
    }
}
