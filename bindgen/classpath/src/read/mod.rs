//! Turns a class file into a [`Class`].
//!
//! `ristretto_classfile` reads the constant pool. The rest is walked here, so that bytecode and
//! unknown attributes are skipped, any version is accepted, and recursion is bounded.

mod annotations;
mod class;
mod member;
mod nullability;
mod pool;
mod signature;

use anyhow::{Context, Result, ensure};
use ironjar_classfile::Name;
use ristretto_classfile::byte_reader::ByteReader;

use crate::{Access, Class};
pub use nullability::NonNullDefaults;
use pool::Pool;
pub use pool::is_legal_class_name;

const MAGIC: [u8; 4] = [0xCA, 0xFE, 0xBA, 0xBE];

/// Reads one class by itself, with no defaults from its package.
pub fn read_class(bytes: &[u8]) -> Result<Class> {
    ClassFile::parse(bytes)?.to_class(NonNullDefaults::empty())
}

/// A class file cut into its parts, which are decoded on request.
pub struct ClassFile<'a> {
    pool: Pool<'a>,
    access: Access,
    name: Name,
    superclass: Option<Name>,
    interfaces: Vec<Name>,
    fields: Vec<Member<'a>>,
    methods: Vec<Member<'a>>,
    attributes: Attributes<'a>,
}

struct Member<'a> {
    access: Access,
    name: u16,
    descriptor: u16,
    attributes: Attributes<'a>,
}

impl<'a> ClassFile<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        ensure!(bytes.starts_with(&MAGIC), "it is not a class file");
        Self::split(bytes).context("the class file is damaged")
    }

    fn split(bytes: &'a [u8]) -> Result<Self> {
        let input = &mut ByteReader::new(bytes);
        // The magic number and the version.
        input.skip(8)?;
        let pool = Pool::read(input)?;
        let access = Access::from_bits_truncate(input.read_u16()?);
        let name = pool.class(input.read_u16()?)?;
        let superclass = pool.optional(input.read_u16()?, Pool::class)?;
        let interfaces = pool.classes(input)?;
        let fields = table(input, |input| Member::read(input, &pool))?;
        let methods = table(input, |input| Member::read(input, &pool))?;
        let attributes = Attributes::read(input, &pool)?;
        Ok(Self { pool, access, name, superclass, interfaces, fields, methods, attributes })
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
        let mut access = Access::from_bits_truncate(input.read_u16()?);
        let (name, descriptor) = (input.read_u16()?, input.read_u16()?);
        let attributes = Attributes::read(input, pool)?;
        if attributes.get("Synthetic").is_some() {
            access |= Access::SYNTHETIC;
        }
        Ok(Self { access, name, descriptor, attributes })
    }
}

/// Names and contents.
struct Attributes<'a>(Vec<(&'a [u8], &'a [u8])>);

impl<'a> Attributes<'a> {
    fn read(input: &mut ByteReader<'a>, pool: &Pool<'a>) -> Result<Self> {
        let attributes = table(input, |input| {
            let name = pool.bytes(input.read_u16()?)?;
            let length = input.read_u32()?;
            Ok((name, input.read_bytes(length as usize)?))
        });
        attributes.map(Self)
    }

    fn get(&self, name: &str) -> Option<ByteReader<'a>> {
        let found = self.0.iter().find(|(own, _)| *own == name.as_bytes());
        found.map(|(_, contents)| ByteReader::new(contents))
    }

    /// Decodes an attribute, if it is there.
    fn decode<T>(
        &self,
        name: &str,
        decode: impl FnOnce(&mut ByteReader<'a>) -> Result<T>,
    ) -> Result<Option<T>> {
        let decoded = self.get(name).map(|mut input| decode(&mut input)).transpose();
        decoded.with_context(|| format!("a {name} attribute is damaged"))
    }
}

/// A count of 16 bits, and that many items.
fn table<'a, T>(
    input: &mut ByteReader<'a>,
    mut item: impl FnMut(&mut ByteReader<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    (0..input.read_u16()?).map(|_| item(input)).collect()
}
