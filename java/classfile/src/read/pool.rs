//! The constant pool.

use std::borrow::Cow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result, bail, ensure};
use ristretto_classfile::byte_reader::ByteReader;
use ristretto_classfile::{Constant as Entry, ConstantPool, JavaStr};

use super::table;
use crate::{JvmType, Name};

/// Members share texts, so a small file could stand for gigabytes. Real ones stay far below this.
const TEXT_PER_BYTE: usize = 64;
const TEXT_ALLOWANCE: usize = 1 << 18;

/// The value of a constant field.
#[derive(Debug, Clone, PartialEq)]
pub enum Constant {
    Boolean(bool),
    Byte(i8),
    Char(u16),
    Short(i16),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    /// A string with a lone surrogate is not given as a constant.
    String(String),
}

pub struct Pool<'a> {
    pub(super) entries: ConstantPool<'a>,
    text_left: AtomicUsize,
}

pub fn is_legal_class_name(name: &str) -> bool {
    name.split('/').all(|part| !part.is_empty() && !part.contains(['.', ';', '[']))
}

impl<'a> Pool<'a> {
    pub fn read(input: &mut ByteReader<'a>) -> Result<Self> {
        let text_left = AtomicUsize::new(TEXT_ALLOWANCE + TEXT_PER_BYTE * input.remaining());
        Ok(Self { entries: ConstantPool::from_bytes(input)?, text_left })
    }

    /// Every name, descriptor and string.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Utf8(text) => text.as_str(),
            _ => None,
        })
    }

    /// The names in the class constants.
    pub fn named_classes(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter_map(|entry| match entry {
            Entry::Class(name) => self.entries.try_get_utf8(*name).ok()?.as_str(),
            _ => None,
        })
    }

    /// Index 0 stands for nothing.
    pub fn optional<T>(&self, index: u16, get: fn(&Self, u16) -> Result<T>) -> Result<Option<T>> {
        (index != 0).then(|| get(self, index)).transpose()
    }

    /// A text as it is in the file.
    pub fn bytes(&self, index: u16) -> Result<&'a [u8]> {
        match self.entries.try_get(index)? {
            &Entry::Utf8(Cow::Borrowed(text)) => Ok(text.as_bytes()),
            _ => bail!("constant {index} is not a text"),
        }
    }

    fn charged<'t>(&self, text: &'t JavaStr) -> Result<&'t JavaStr> {
        let left = self.text_left.load(Relaxed).checked_sub(text.len()).with_context(|| {
            format!("it expands past the limit of {TEXT_PER_BYTE} times its size")
        })?;
        self.text_left.store(left, Relaxed);
        Ok(text)
    }

    pub fn text(&self, index: u16) -> Result<Cow<'_, str>> {
        Ok(self.charged(self.entries.try_get_utf8(index)?)?.to_str_lossy())
    }

    pub fn name(&self, index: u16) -> Result<Name> {
        self.text(index).map(Name::from)
    }

    pub fn class(&self, index: u16) -> Result<Name> {
        let name = self.charged(self.entries.try_get_class(index)?)?.to_str_lossy();
        ensure!(is_legal_class_name(&name), "{name:?} is not a class's name");
        Ok(name.into())
    }

    pub fn is_class(&self, index: u16, name: &str) -> Result<bool> {
        Ok(self.charged(self.entries.try_get_class(index)?)?.to_str_lossy() == name)
    }

    pub fn classes(&self, input: &mut ByteReader) -> Result<Vec<Name>> {
        table(input, |input| self.class(input.read_u16()?))
    }

    pub fn package(&self, index: u16) -> Result<String> {
        Ok(self.charged(self.entries.try_get_package(index)?)?.to_rust_string())
    }

    pub fn integer(&self, index: u16) -> Result<i32> {
        Ok(*self.entries.try_get_integer(index)?)
    }

    /// The value that the JVM would give a field of type `ty`.
    pub fn constant(&self, index: u16, ty: &JvmType) -> Result<Option<Constant>> {
        Ok(Some(match ty {
            JvmType::Boolean => Constant::Boolean(self.integer(index)? & 1 != 0),
            JvmType::Byte => Constant::Byte(self.integer(index)? as i8),
            JvmType::Char => Constant::Char(self.integer(index)? as u16),
            JvmType::Short => Constant::Short(self.integer(index)? as i16),
            JvmType::Int => Constant::Int(self.integer(index)?),
            JvmType::Long => Constant::Long(*self.entries.try_get_long(index)?),
            JvmType::Float => Constant::Float(*self.entries.try_get_float(index)?),
            JvmType::Double => Constant::Double(*self.entries.try_get_double(index)?),
            _ if *ty == JvmType::string() => {
                let units = self.charged(self.entries.try_get_string(index)?)?.to_utf16()?;
                return Ok(String::from_utf16(&units).ok().map(Constant::String));
            }
            _ => return Ok(None),
        }))
    }
}
