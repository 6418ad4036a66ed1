//! Reads and renames what a finished class refers to. Only its constant pool is touched.

use ristretto_classfile::byte_reader::ByteReader;
use ristretto_classfile::{Constant, ConstantPool};

use crate::Error;
use crate::pool::utf8_constant;

/// The magic number and the version.
const HEADER_LEN: usize = 8;

pub struct CompiledClass<'a> {
    bytes: &'a [u8],
    pool: ConstantPool<'a>,
    pool_end: usize,
}

/// A method that a class calls.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct MemberUse {
    pub owner: String,
    pub name: String,
    pub descriptor: String,
}

impl<'a> CompiledClass<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, Error> {
        let body = bytes.get(HEADER_LEN..).unwrap_or_default();
        let mut reader = ByteReader::new(body);
        let pool = ConstantPool::from_bytes(&mut reader)?;
        Ok(Self { bytes, pool, pool_end: bytes.len() - reader.remaining() })
    }

    /// Every name, descriptor and string.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.pool.iter().filter_map(|constant| match constant {
            Constant::Utf8(text) => text.as_str(),
            _ => None,
        })
    }

    /// The names in its class constants.
    pub fn classes(&self) -> impl Iterator<Item = &str> {
        self.pool.iter().filter_map(|constant| match constant {
            Constant::Class(name) => self.pool.try_get_utf8(*name).ok()?.as_str(),
            _ => None,
        })
    }

    pub fn called_methods(&self) -> Result<Vec<MemberUse>, Error> {
        let mut uses = Vec::new();
        for constant in &self.pool {
            let Constant::MethodRef { class_index, name_and_type_index } = constant else {
                continue;
            };
            let (name, descriptor) = self.pool.try_get_name_and_type(*name_and_type_index)?;
            uses.push(MemberUse {
                owner: self.pool.try_get_class(*class_index)?.to_rust_string(),
                name: self.pool.try_get_utf8(*name)?.to_rust_string(),
                descriptor: self.pool.try_get_utf8(*descriptor)?.to_rust_string(),
            });
        }
        Ok(uses)
    }

    /// The class with every mention of the package prefix `from` changed to `to`.
    pub fn relocated(&self, from: &str, to: &str) -> Result<Vec<u8>, Error> {
        let mut pool = ConstantPool::new();
        for constant in &self.pool {
            pool.push(match constant {
                Constant::Utf8(text) if text.to_str_lossy().contains(from) => {
                    utf8_constant(&text.to_rust_string().replace(from, to))
                }
                other => other.clone(),
            });
        }
        let mut out = self.bytes[..HEADER_LEN].to_vec();
        pool.to_bytes(&mut out)?;
        out.extend(&self.bytes[self.pool_end..]);
        Ok(out)
    }
}
