//! The values, types and blocks that an instruction's fields name.
//!
//! Values are numbered in this order: symbols, the module's constants, parameters, the function's
//! constants, results. A field mostly holds the distance back from the next number.

use super::Reader;
use crate::ir::{BlockIndex, Type, Value, ValueKind};
use crate::operators::{WRONG_TYPE, require_type};
use crate::stream::TOO_SHORT;
use crate::{Result, require};

/// The fields that are yet to be read.
pub struct Operands<'a>(pub &'a [u64]);

impl Operands<'_> {
    pub fn take(&mut self) -> Result<u64> {
        self.0.split_off_first().copied().ok_or(TOO_SHORT)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Reader<'_> {
    pub(super) fn next_value(&self) -> u64 {
        self.tables.constants.end() + self.constants.len() + self.local_types.len() as u64
    }

    /// A distance forward has wrapped around in 32 bits.
    pub(super) fn number_from(&self, distance: u64) -> u64 {
        (self.next_value() as u32).wrapping_sub(distance as u32).into()
    }

    pub(super) fn local_of(&self, number: u64) -> Option<u32> {
        let own = number.checked_sub(self.tables.constants.end())?;
        let params = self.function.params.len() as u64;
        let local = match own.checked_sub(params) {
            Some(rest) => params + rest.checked_sub(self.constants.len())?,
            None => own,
        };
        Some(local as u32)
    }

    /// A value that has been read.
    pub(super) fn known_value(&self, number: u64) -> Result<Value> {
        let Some(local) = self.local_of(number) else { return self.scope().value(number) };
        let ty = self.local_types.get(local as usize).ok_or(WRONG_TYPE)?.clone();
        Ok(Value { ty, kind: ValueKind::Local(local) })
    }

    pub(super) fn value_as(&mut self, number: u64, ty: &Type) -> Result<Value> {
        if let Some(local) = self.local_of(number).filter(|_| number >= self.next_value()) {
            self.promised.push((local, ty.clone()));
            return Ok(Value { ty: ty.clone(), kind: ValueKind::Local(local) });
        }
        let value = self.known_value(number)?;
        require_type(value.ty == *ty)?;
        Ok(value)
    }

    /// A value whose type the instruction implies.
    pub(super) fn take_value_as(&mut self, operands: &mut Operands, ty: &Type) -> Result<Value> {
        self.value_as(self.number_from(operands.take()?), ty)
    }

    /// A value that is followed by its type if it has not been read.
    pub(super) fn take_value(&mut self, operands: &mut Operands) -> Result<Value> {
        let number = self.number_from(operands.take()?);
        if number < self.next_value() {
            return self.known_value(number);
        }
        let ty = self.take_type(operands)?;
        self.value_as(number, &ty)
    }

    pub(super) fn take_type(&self, operands: &mut Operands) -> Result<Type> {
        self.tables.types.value(operands.take()?)
    }

    pub(super) fn take_block(&self, operands: &mut Operands) -> Result<BlockIndex> {
        let index = operands.take()?;
        require(index < self.block_count, "a jump leaves the function")?;
        Ok(index as BlockIndex)
    }
}
