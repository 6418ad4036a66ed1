//! Constants, which are decoded where they are used.

use smallvec::SmallVec;

use crate::ir::{Scalar, SymbolIndex, Type, Value, ValueKind};
use crate::module::{Module, Tables};
use crate::operators::{self, POINTER, WRONG_TYPE, require_type};
use crate::records::constant;
use crate::stream::{Block, Record, Stream, TOO_SHORT, signed};
use crate::types::{DEEPEST, TypeId};
use crate::{Error, Result, numbered, require};

/// Expressions share operands, so a small record could stand for a huge tree.
const MOST_EXPRESSIONS: u32 = 1 << 16;

/// Those of a module, or of one function.
#[derive(Default)]
pub struct Constants {
    block: Option<Block>,
    /// The value number of the first.
    first: u64,
    /// Each one's type and position.
    entries: Vec<(TypeId, u64)>,
}

impl Constants {
    pub fn read(stream: &Stream, mut block: Option<Block>, first: u64) -> Result<Self> {
        let (mut entries, mut record, mut ty) = (Vec::new(), Record::default(), None);
        while let Some(block) = &mut block
            && stream.skim_record(block, &mut record)?
        {
            match (record.code, ty) {
                (constant::SET_TYPE, _) => ty = Some(record.field(0)?),
                (_, Some(ty)) => entries.push((ty, record.position)),
                (_, None) => return Err(Error::Damaged("a constant has no type")),
            }
        }
        Ok(Self { block, first, entries })
    }

    pub fn len(&self) -> u64 {
        self.entries.len() as u64
    }

    /// The value number that follows these.
    pub fn end(&self) -> u64 {
        self.first + self.len()
    }
}

/// The symbols and constants that can be named in one place.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub module: &'a Module,
    pub tables: &'a Tables,
    /// A function's own.
    pub own: &'a Constants,
}

impl Scope<'_> {
    pub fn is_symbol(&self, number: u64) -> bool {
        number < self.module.globals.len() as u64
    }

    pub fn record(&self, number: u64) -> Result<(TypeId, Record)> {
        let shared = &self.tables.constants;
        let home = if number < shared.end() { shared } else { self.own };
        let &(ty, position) = numbered(&home.entries, number.wrapping_sub(home.first))?;
        let block = home.block.as_ref().expect("entries come from a block");
        Ok((ty, self.module.stream.record_at(block, position)?))
    }

    pub fn value(&self, number: u64) -> Result<Value> {
        self.nested_value(number, 0, &mut 0)
    }

    fn nested_value(&self, number: u64, depth: u32, expressions: &mut u32) -> Result<Value> {
        if self.is_symbol(number) {
            return Ok(Value { ty: POINTER, kind: ValueKind::Address(number as SymbolIndex) });
        }
        let (types, (id, record)) = (&self.tables.types, self.record(number)?);
        let (ty, count) = (types.value(id)?, types.get(id)?.member_count());
        let is_expression =
            matches!(record.code, constant::BINARY | constant::CAST | constant::OFFSET);
        *expressions += u32::from(is_expression);
        require(depth <= DEEPEST && *expressions <= MOST_EXPRESSIONS, "a constant has no end")?;
        let mut operand = |number| self.nested_value(number, depth + 1, expressions);
        let kind = match (record.code, &ty) {
            (constant::NULL, &Type::Scalar(scalar)) if scalar != Scalar::Pointer => {
                bits(scalar, [0])
            }
            (constant::NULL | constant::UNDEF | constant::POISON, _) => ValueKind::Zero,
            (constant::INT | constant::WIDE_INT | constant::FLOAT, _) => {
                let (scalar, lanes) = operators::lanes(&ty)?;
                let kind = match record.code {
                    constant::FLOAT => bits(scalar, record.fields.iter().copied()),
                    _ => bits(scalar, record.fields.iter().map(|&it| signed(it) as u64)),
                };
                match lanes {
                    Some(lanes) => {
                        let lane = Value { ty: Type::Scalar(scalar), kind };
                        ValueKind::Members(vec![lane; lanes as usize])
                    }
                    None => kind,
                }
            }
            (constant::STRING | constant::C_STRING | constant::DATA, _) => {
                let (scalar, elements) = self.elements(id, &record)?;
                let element = |it| Value { ty: Type::Scalar(scalar), kind: bits(scalar, [it]) };
                ValueKind::Members(elements.map(element).collect())
            }
            // Its address is the number of its block, which is never the first.
            (constant::LABEL, Type::Scalar(Scalar::Pointer)) => {
                bits(Scalar::Pointer, [record.field(2)?])
            }
            (constant::AGGREGATE, Type::Vector(..) | Type::Aggregate(_)) => {
                require_type(record.fields.len() as u64 == count)?;
                let members = record.fields.iter().zip(0..).map(|(&number, index)| {
                    let member = operand(number)?;
                    require_type(member.ty == types.value(types.member(id, index)?.1)?)?;
                    Ok(member)
                });
                ValueKind::Members(members.collect::<Result<_>>()?)
            }
            (constant::AGGREGATE, _) => return Err(WRONG_TYPE),
            (constant::BINARY, _) => {
                let (left, right) = (operand(record.field(1)?)?, operand(record.field(2)?)?);
                require_type(left.ty == ty)?;
                ValueKind::Expression(operators::binary(record.field(0)?, left, right)?.into())
            }
            (constant::CAST, _) => {
                let value = operand(record.field(2)?)?;
                ValueKind::Expression(operators::cast(record.field(0)?, value, &ty)?.into())
            }
            (constant::OFFSET, _) => {
                let [pointee, _flags, _, base, ref indices @ ..] = record.fields[..] else {
                    return Err(TOO_SHORT);
                };
                let base = operand(base)?;
                // Each has its type before it.
                let indices = indices.iter().skip(1).step_by(2).map(|&it| operand(it));
                let (operation, result) = operators::offset(types, pointee, base, indices)?;
                require_type(result == ty)?;
                ValueKind::Expression(operation.into())
            }
            (other, _) => return Err(constant::refusal(other)),
        };
        Ok(Value { ty, kind })
    }

    /// The type and bits of each element of a string, or of an array of plain numbers.
    pub fn elements(
        &self,
        ty: TypeId,
        record: &Record,
    ) -> Result<(Scalar, impl Iterator<Item = u64>)> {
        let types = &self.tables.types;
        let (scalar, count) =
            (types.scalar(types.member(ty, 0)?.1)?, types.get(ty)?.member_count());
        let terminator = (record.code == constant::C_STRING).then_some(0);
        let length = record.fields.len() + usize::from(terminator.is_some());
        require_type(length as u64 == count && matches!(scalar.bits(), 8 | 16 | 32 | 64))?;
        Ok((scalar, record.fields.iter().copied().chain(terminator)))
    }
}

/// Words that are left out are zero.
fn bits(scalar: Scalar, words: impl IntoIterator<Item = u64>) -> ValueKind {
    let count = scalar.bits().div_ceil(64) as usize;
    let words = words.into_iter().chain(std::iter::repeat(0)).take(count);
    let mut words: SmallVec<[u64; 2]> = words.collect();
    words[count - 1] &= u64::MAX >> (scalar.bits().wrapping_neg() % 64);
    ValueKind::Bits(words)
}
