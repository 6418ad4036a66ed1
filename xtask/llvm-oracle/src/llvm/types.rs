//! Reads types.

use ironjar_bitcode::Error;
use ironjar_bitcode::ir::{Scalar, Type};

use super::Module;
use super::api::Ref;
use super::api::opcode::ty;

/// Each member of a value becomes a JVM local. rustc keeps large arrays in memory.
const MOST_MEMBERS: u64 = 1 << 16;

impl Module {
    pub(super) fn type_of(&self, value: Ref) -> Result<Type, Error> {
        self.read_type(call!(self, TypeOf(value)))
    }

    pub(super) fn read_type(&self, ty: Ref) -> Result<Type, Error> {
        if let Some(known) = self.types.borrow().get(&ty) {
            return Ok(known.clone());
        }
        let read = match call!(self, GetTypeKind(ty)) {
            ty::VOID | ty::METADATA => Type::Void,
            ty::VECTOR => Type::Vector(
                self.scalar(call!(self, GetElementType(ty)))?,
                call!(self, GetVectorSize(ty)),
            ),
            ty::STRUCT | ty::ARRAY if self.member_count(ty) <= MOST_MEMBERS => {
                let members = (0..self.member_count(ty)).map(|index| {
                    let (offset, member) = self.member(ty, index);
                    Ok((offset, self.read_type(member)?))
                });
                Type::Aggregate(members.collect::<Result<_, Error>>()?)
            }
            _ => Type::Scalar(self.scalar(ty)?),
        };
        self.types.borrow_mut().insert(ty, read.clone());
        Ok(read)
    }

    pub(super) fn scalar(&self, ty: Ref) -> Result<Scalar, Error> {
        Ok(match call!(self, GetTypeKind(ty)) {
            ty::INT => Scalar::Int(call!(self, GetIntTypeWidth(ty))),
            ty::POINTER => Scalar::Pointer,
            ty::HALF => Scalar::Half,
            ty::FLOAT => Scalar::Float,
            ty::DOUBLE => Scalar::Double,
            ty::QUAD => Scalar::Quad,
            _ => {
                let printed = self.take_message(call!(self, PrintTypeToString(ty)));
                return Err(Error::Unsupported(format!("a value of the LLVM type `{printed}`")));
            }
        })
    }

    pub(super) fn size_of(&self, ty: Ref) -> u64 {
        call!(self, ABISizeOfType(self.layout, ty))
    }

    pub(super) fn is_vector(&self, value: Ref) -> bool {
        call!(self, GetTypeKind(call!(self, TypeOf(value)))) == ty::VECTOR
    }

    pub(super) fn is_struct(&self, ty: Ref) -> bool {
        call!(self, GetTypeKind(ty)) == ty::STRUCT
    }

    /// Of a struct, an array or a vector.
    pub(super) fn member_count(&self, ty: Ref) -> u64 {
        match call!(self, GetTypeKind(ty)) {
            ty::STRUCT => call!(self, CountStructElementTypes(ty)).into(),
            ty::ARRAY => call!(self, GetArrayLength2(ty)),
            _ => call!(self, GetVectorSize(ty)).into(),
        }
    }

    /// The offset and type of a member of a struct, an array or a vector.
    pub(super) fn member(&self, ty: Ref, index: u64) -> (u64, Ref) {
        if self.is_struct(ty) {
            let offset = call!(self, OffsetOfElement(self.layout, ty, index as u32));
            (offset, call!(self, StructGetTypeAtIndex(ty, index as u32)))
        } else {
            let element = call!(self, GetElementType(ty));
            (index * self.size_of(element), element)
        }
    }
}
