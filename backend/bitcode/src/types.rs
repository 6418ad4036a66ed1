//! A module's types, and their layout.

use std::sync::OnceLock;

use crate::ir::{Scalar, Type};
use crate::records::ty;
use crate::stream::{Block, Record, Stream, TOO_SHORT};
use crate::{Error, Result, numbered, require};

pub type TypeId = u64;

/// Each scalar of a value becomes a JVM local. rustc keeps large arrays in memory.
const MOST_SCALARS: u64 = 1 << 16;
/// Bounds the recursion over a type or a constant.
pub const DEEPEST: u32 = 256;

pub enum Shape {
    Void,
    Scalar(Scalar),
    Vector(TypeId, u64),
    Array(TypeId, u64),
    /// Each member with its offset.
    Struct(Box<[(u64, TypeId)]>),
    Function(Signature),
    /// What a module may name, but no value of ours can have. This is its record's code.
    Other(u64),
}

pub struct Signature {
    pub is_variadic: bool,
    pub result: TypeId,
    pub params: Box<[TypeId]>,
}

pub struct Described {
    pub shape: Shape,
    /// With the padding that an array's element has.
    pub size: u64,
    pub alignment: u64,
    scalars: u64,
    depth: u32,
    as_value: OnceLock<Result<Type>>,
}

#[derive(Default)]
pub struct Types(Vec<Described>);

impl Types {
    /// `int_alignment` is that of the widest integers.
    pub fn read(stream: &Stream, block: Option<Block>, int_alignment: u64) -> Result<Self> {
        let (mut types, mut record) = (Self::default(), Record::default());
        let Some(mut block) = block else { return Ok(types) };
        while stream.next_record(&mut block, &mut record)? {
            if !matches!(record.code, ty::COUNT | ty::STRUCT_NAME) {
                let described = types.describe(&record, int_alignment)?;
                require(described.depth <= DEEPEST, "a type is nested too deeply")?;
                types.0.push(described);
            }
        }
        Ok(types)
    }

    pub fn get(&self, id: TypeId) -> Result<&Described> {
        numbered(&self.0, id)
    }

    pub fn signature(&self, id: TypeId) -> Result<&Signature> {
        match &self.get(id)?.shape {
            Shape::Function(signature) => Ok(signature),
            _ => Err(Error::Damaged("a function has no function type")),
        }
    }

    /// The type of a value, which is not in memory.
    pub fn value(&self, id: TypeId) -> Result<Type> {
        let described = self.get(id)?;
        let read = || match described.shape {
            _ if described.scalars > MOST_SCALARS => {
                Err(Error::Unsupported(format!("a value of more than {MOST_SCALARS} members")))
            }
            Shape::Void => Ok(Type::Void),
            Shape::Scalar(scalar) => Ok(Type::Scalar(scalar)),
            Shape::Vector(lane, count) => Ok(Type::Vector(self.scalar(lane)?, count as u32)),
            Shape::Array(..) | Shape::Struct(_) => {
                let members = (0..described.member_count()).map(|index| {
                    let (offset, member) = self.member(id, index)?;
                    Ok((offset, self.value(member)?))
                });
                Ok(Type::Aggregate(members.collect::<Result<_>>()?))
            }
            Shape::Function(_) => Err(Error::Damaged("a value has a function type")),
            Shape::Other(code) => Err(ty::refusal(code)),
        };
        described.as_value.get_or_init(read).clone()
    }

    pub fn scalar(&self, id: TypeId) -> Result<Scalar> {
        match self.get(id)?.shape {
            Shape::Scalar(scalar) => Ok(scalar),
            _ => Err(Error::Damaged("a scalar has another type")),
        }
    }

    /// The offset and type of a member of a struct, an array or a vector.
    pub fn member(&self, id: TypeId, index: u64) -> Result<(u64, TypeId)> {
        match self.get(id)?.shape {
            Shape::Struct(ref members) => numbered(members, index).copied(),
            Shape::Array(element, _) | Shape::Vector(element, _) => {
                Ok((index.saturating_mul(self.get(element)?.size), element))
            }
            _ => Err(Error::Damaged("a scalar has members")),
        }
    }

    fn describe(&self, record: &Record, int_alignment: u64) -> Result<Described> {
        let plain = |shape| Described::new(shape, 0, 1, 1, 0);
        let scalar = |scalar: Scalar| {
            let bytes = u64::from(scalar.bits().div_ceil(8));
            let alignment = bytes.next_power_of_two().min(if scalar == Scalar::Quad {
                16
            } else {
                int_alignment
            });
            Described::new(Shape::Scalar(scalar), bytes, alignment, bytes.div_ceil(8), 0)
        };
        Ok(match record.code {
            ty::VOID | ty::METADATA => plain(Shape::Void),
            ty::LABEL | ty::OPAQUE | ty::TOKEN => plain(Shape::Other(record.code)),
            ty::HALF => scalar(Scalar::Half),
            ty::FLOAT => scalar(Scalar::Float),
            ty::DOUBLE => scalar(Scalar::Double),
            ty::QUAD => scalar(Scalar::Quad),
            ty::POINTER => scalar(Scalar::Pointer),
            ty::INT => {
                let bits = record.field(0)?;
                require((1..=1 << 23).contains(&bits), "an integer has an impossible width")?;
                scalar(Scalar::Int(bits as u32))
            }
            ty::VECTOR => {
                let (count, lane) = (record.field(0)?, record.field(1)?);
                let is_fixed = (1..=u32::MAX.into()).contains(&count) && record.fields.len() == 2;
                require(is_fixed, "a vector has no fixed length")?;
                let bytes = (count * u64::from(self.scalar(lane)?.bits())).div_ceil(8);
                let (alignment, scalars) = (bytes.next_power_of_two(), self.get(lane)?.scalars);
                Described::new(Shape::Vector(lane, count), bytes, alignment, count * scalars, 1)
            }
            ty::ARRAY => {
                let (count, id) = (record.field(0)?, record.field(1)?);
                let Described { size, alignment, scalars, depth, .. } = *self.get(id)?;
                let size = size.saturating_mul(count);
                let scalars = scalars.saturating_mul(count).max(1);
                Described::new(Shape::Array(id, count), size, alignment, scalars, depth + 1)
            }
            ty::STRUCT | ty::NAMED_STRUCT => {
                let (is_packed, members) = record.fields.split_first().ok_or(TOO_SHORT)?;
                self.describe_struct(members, *is_packed != 0)?
            }
            ty::FUNCTION => plain(Shape::Function(Signature {
                is_variadic: record.field(0)? != 0,
                result: record.field(1)?,
                params: record.fields[2..].into(),
            })),
            other => return Err(ty::refusal(other)),
        })
    }

    fn describe_struct(&self, ids: &[TypeId], is_packed: bool) -> Result<Described> {
        let (mut size, mut alignment, mut scalars, mut depth) = (0_u64, 1, 0_u64, 0);
        let mut members = Vec::with_capacity(ids.len());
        for &id in ids {
            let member = self.get(id)?;
            if !is_packed {
                size = padded(size, member.alignment);
                alignment = member.alignment.max(alignment);
            }
            members.push((size, id));
            size = size.saturating_add(member.size);
            scalars = scalars.saturating_add(member.scalars);
            depth = member.depth.max(depth);
        }
        let shape = Shape::Struct(members.into());
        Ok(Described::new(shape, size, alignment, scalars.max(1), depth + 1))
    }
}

impl Described {
    fn new(shape: Shape, size: u64, alignment: u64, scalars: u64, depth: u32) -> Self {
        let size = padded(size, alignment);
        Self { shape, size, alignment, scalars, depth, as_value: OnceLock::new() }
    }

    pub fn member_count(&self) -> u64 {
        match self.shape {
            Shape::Struct(ref members) => members.len() as u64,
            Shape::Array(_, count) | Shape::Vector(_, count) => count,
            _ => 0,
        }
    }
}

fn padded(size: u64, alignment: u64) -> u64 {
    size.checked_next_multiple_of(alignment).unwrap_or(u64::MAX)
}

/// From one more than its logarithm, where 0 stands for that of the type.
pub fn alignment(encoded: u64, ty: &Described) -> Result<u64> {
    require(encoded <= 33, "an alignment is too large")?;
    Ok(encoded.checked_sub(1).map_or(ty.alignment, |logarithm| 1 << logarithm))
}
