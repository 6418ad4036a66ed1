//! Lays out the initial values of variables.

use crate::constants::{Constants, Scope};
use crate::ir::{
    BinaryOp, CastOp, IntOp, Operation, Relocation, SymbolIndex, Type, Value, ValueKind, Variable,
};
use crate::module::Module;
use crate::operators::require_type;
use crate::records::constant;
use crate::types::{self, TypeId};
use crate::{Error, Result, numbered};

/// No JAR holds more.
const MOST_BYTES: u64 = 1 << 31;

impl Module {
    pub fn variable(&self, index: SymbolIndex) -> Result<Variable> {
        let (global, tables) = (numbered(&self.globals, index.into())?, self.tables()?);
        let ty = tables.types.get(global.ty)?;
        let mut variable = Variable {
            size: ty.size,
            alignment: types::alignment(global.alignment, ty)?,
            bytes: Vec::new(),
            relocations: Vec::new(),
            is_mergeable: global.is_mergeable,
        };
        let initializer = global.initializer.ok_or(Error::Damaged("a variable has no value"))?;
        let scope = Scope { module: self, tables, own: &Constants::default() };
        scope.lay_out(initializer, global.ty, 0, &mut variable)?;
        Ok(variable)
    }
}

impl Scope<'_> {
    fn lay_out(&self, number: u64, ty: TypeId, offset: u64, variable: &mut Variable) -> Result<()> {
        let types = &self.tables.types;
        let (size, count) = types.get(ty).map(|it| (it.size, it.member_count()))?;
        if size == 0 {
            return Ok(());
        }
        if !self.is_symbol(number) {
            let (own_type, record) = self.record(number)?;
            require_type(own_type == ty)?;
            match record.code {
                constant::UNDEF | constant::POISON => return Ok(()),
                constant::NULL if count > 0 => return Ok(()),
                constant::STRING | constant::C_STRING | constant::DATA => {
                    let (scalar, elements) = self.elements(ty, &record)?;
                    let width = scalar.bits() as usize / 8;
                    let bytes = elements.flat_map(|it| it.to_le_bytes().into_iter().take(width));
                    return put(variable, offset, bytes);
                }
                constant::AGGREGATE => {
                    require_type(record.fields.len() as u64 == count)?;
                    return record.fields.iter().zip(0..).try_for_each(|(&member, index)| {
                        let (within, ty) = types.member(ty, index)?;
                        self.lay_out(member, ty, offset.saturating_add(within), variable)
                    });
                }
                _ => {}
            }
        }
        let value = self.value(number)?;
        require_type(value.ty == types.value(ty)?)?;
        put_value(variable, offset, &value)
    }
}

fn put_value(variable: &mut Variable, offset: u64, value: &Value) -> Result<()> {
    match (&value.ty, &value.kind) {
        (_, ValueKind::Zero) => Ok(()),
        (Type::Scalar(scalar), ValueKind::Bits(words)) => {
            let bytes = words.iter().flat_map(|word| word.to_le_bytes());
            put(variable, offset, bytes.take(scalar.bits().div_ceil(8) as usize))
        }
        (Type::Vector(scalar, _), ValueKind::Members(lanes)) if scalar.bits() % 8 == 0 => {
            lanes.iter().zip(0..).try_for_each(|(lane, index)| {
                let within = index * u64::from(scalar.bits() / 8);
                put_value(variable, offset.saturating_add(within), lane)
            })
        }
        _ => match address(value) {
            Some((Some(symbol), addend)) => {
                variable.relocations.push(Relocation { offset, symbol, addend });
                Ok(())
            }
            Some((None, number)) => put(variable, offset, number.to_le_bytes().into_iter()),
            None => Err(Error::Unsupported("a constant that only a native linker computes".into())),
        },
    }
}

/// Members come in the order of their offsets.
fn put(variable: &mut Variable, offset: u64, bytes: impl Iterator<Item = u8>) -> Result<()> {
    if offset >= MOST_BYTES {
        return Err(Error::Unsupported("a static of more than 2 GB".into()));
    }
    variable.bytes.resize(offset as usize, 0);
    variable.bytes.extend(bytes);
    Ok(())
}

/// Evaluates a pointer-sized constant as a symbol plus a number.
fn address(value: &Value) -> Option<(Option<SymbolIndex>, i64)> {
    if !matches!(value.ty, Type::Scalar(scalar) if scalar.bits() == 64) {
        return None;
    }
    let (base, added) = match &value.kind {
        ValueKind::Address(symbol) => return Some((Some(*symbol), 0)),
        ValueKind::Zero => return Some((None, 0)),
        ValueKind::Bits(words) => return Some((None, words[0] as i64)),
        ValueKind::Expression(operation) => match &**operation {
            Operation::Cast { op: CastOp::Resize, value } => (value, 0),
            Operation::Offset { base, constant, scaled } if scaled.is_empty() => (base, *constant),
            Operation::Binary { op: BinaryOp::Int(IntOp::Add), left, right } => {
                (left, address(right).filter(|it| it.0.is_none())?.1)
            }
            _ => return None,
        },
        ValueKind::Local(_) | ValueKind::Members(_) => return None,
    };
    address(base).map(|(symbol, number)| (symbol, number.wrapping_add(added)))
}
