//! Cuts a class file into its parts.
//!
//! `ristretto_classfile` reads the constant pool. The rest is walked here, so that bytecode and
//! unknown attributes are skipped, any version is accepted, and recursion is bounded.

mod code;
mod pool;
mod relocate;
mod steps;

use anyhow::{Context, Result, ensure};
pub use ristretto_classfile::attributes::{TargetPath, TargetType};
pub use ristretto_classfile::byte_reader::ByteReader;

pub use self::code::{Body, Listed};
pub use self::pool::{Constant, Pool, is_legal_class_name};
pub use self::steps::{Step, Steps};
use crate::{Name, access};

const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];

/// A class file cut into its parts, which are decoded on request.
pub struct ClassFile<'a> {
    pub pool: Pool<'a>,
    pub access: u16,
    pub name: Name,
    pub superclass: Option<Name>,
    pub interfaces: Vec<Name>,
    pub fields: Vec<Member<'a>>,
    pub methods: Vec<Member<'a>>,
    pub attributes: Attributes<'a>,
    /// All that follows the constant pool.
    body: &'a [u8],
    header: &'a [u8],
}

/// A field or a method. Its name and descriptor are indices into the pool.
pub struct Member<'a> {
    pub access: u16,
    pub name: u16,
    pub descriptor: u16,
    pub attributes: Attributes<'a>,
}

impl<'a> ClassFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        ensure!(bytes.starts_with(&MAGIC), "it is not a class file");
        Self::split(bytes).context("the class file is damaged")
    }

    fn split(bytes: &'a [u8]) -> Result<Self> {
        let input = &mut ByteReader::new(bytes);
        // The magic number and the version.
        let header = input.read_bytes(8)?;
        let pool = Pool::read(input)?;
        let body = &bytes[bytes.len() - input.remaining()..];
        let access = input.read_u16()?;
        let name = pool.class(input.read_u16()?)?;
        let superclass = pool.optional(input.read_u16()?, Pool::class)?;
        let interfaces = pool.classes(input)?;
        let fields = table(input, |input| Member::read(input, &pool))?;
        let methods = table(input, |input| Member::read(input, &pool))?;
        let attributes = Attributes::read(input, &pool)?;
        Ok(Self {
            pool,
            access,
            name,
            superclass,
            interfaces,
            fields,
            methods,
            attributes,
            body,
            header,
        })
    }

    /// Of a `module-info`: the packages that it exports to every module.
    pub fn exported_packages(&self) -> Result<Vec<String>> {
        let input = &mut self.attributes.get("Module").context("it describes no module")?;
        // The name, flags and version; then the same of each required module.
        input.skip(6)?;
        table(input, |input| Ok(input.skip(6)?))?;
        let exports = table(input, |input| {
            let package = self.pool.package(input.read_u16()?)?;
            let _flags = input.read_u16()?;
            let friends = table(input, |input| Ok(input.skip(2)?))?;
            Ok(friends.is_empty().then_some(package))
        })?;
        Ok(exports.into_iter().flatten().collect())
    }
}

impl<'a> Member<'a> {
    fn read(input: &mut ByteReader<'a>, pool: &Pool<'a>) -> Result<Self> {
        let mut access = input.read_u16()?;
        let (name, descriptor) = (input.read_u16()?, input.read_u16()?);
        let attributes = Attributes::read(input, pool)?;
        if attributes.get("Synthetic").is_some() {
            access |= access::SYNTHETIC;
        }
        Ok(Self { access, name, descriptor, attributes })
    }
}

/// Names and contents.
pub struct Attributes<'a>(Vec<(&'a [u8], &'a [u8])>);

impl<'a> Attributes<'a> {
    fn read(input: &mut ByteReader<'a>, pool: &Pool<'a>) -> Result<Self> {
        let attributes = table(input, |input| {
            let name = pool.bytes(input.read_u16()?)?;
            let length = input.read_u32()?;
            Ok((name, input.read_bytes(length as usize)?))
        });
        attributes.map(Self)
    }

    pub fn get(&self, name: &str) -> Option<ByteReader<'a>> {
        let found = self.0.iter().find(|(own, _)| *own == name.as_bytes());
        found.map(|(_, contents)| ByteReader::new(contents))
    }

    /// Decodes an attribute, if it is there.
    pub fn decode<T>(
        &self,
        name: &str,
        decode: impl FnOnce(&mut ByteReader<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let decoded = self.get(name).map(|mut input| decode(&mut input)).transpose();
        decoded.with_context(|| format!("a {name} attribute is damaged"))
    }
}

/// A count of 16 bits, and that many items.
pub fn table<'a, T>(
    input: &mut ByteReader<'a>,
    mut item: impl FnMut(&mut ByteReader<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    (0..input.read_u16()?).map(|_| item(input)).collect()
}
