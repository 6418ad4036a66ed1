//! `module-info.class` (JVMS 4.7.25).

use ristretto_classfile::{self as raw, Constant};

use super::pool::{Bytes, Pool};
use crate::Error;

const JAVA_9: u16 = 53;
const MODULE: u16 = 0x8000;
const OPEN: u16 = 0x0020;

/// An open module. Packages and classes have slashes.
#[derive(Debug, Clone, Default)]
pub struct Module {
    pub name: String,
    /// Each with its flags.
    pub requires: Vec<(String, u16)>,
    pub exports: Vec<String>,
    /// Each service with its providers.
    pub provides: Vec<(String, Vec<String>)>,
}

impl Module {
    pub const TRANSITIVE: u16 = 0x0020;
    pub const STATIC: u16 = 0x0040;

    pub fn to_bytes(&self) -> Result<Vec<u8>, Error> {
        let (mut pool, mut out) = (Pool::default(), Vec::new());
        let named = |pool: &mut Pool, make: fn(u16) -> Constant<'static>, name: &str| {
            let name = pool.utf8(name);
            pool.add(make(name))
        };
        // Each zero is an absent version, no flags, or an empty list.
        let header = [named(&mut pool, Constant::Module, &self.name), OPEN, 0];
        header.into_iter().for_each(|it| out.put(it));
        out.put_len(self.requires.len());
        for (module, flags) in &self.requires {
            [named(&mut pool, Constant::Module, module), *flags, 0]
                .into_iter()
                .for_each(|it| out.put(it));
        }
        out.put_len(self.exports.len());
        for package in &self.exports {
            [named(&mut pool, Constant::Package, package), 0, 0]
                .into_iter()
                .for_each(|it| out.put(it));
        }
        [0, 0, self.provides.len()].into_iter().for_each(|it| out.put_len(it));
        for (service, providers) in &self.provides {
            out.put(pool.class(service));
            out.put_len(providers.len());
            providers.iter().for_each(|provider| out.put(pool.class(provider)));
        }
        let mut file = raw::ClassFile {
            version: raw::Version::from(JAVA_9, 0)?,
            access_flags: raw::ClassAccessFlags::from_bits_retain(MODULE),
            this_class: pool.class("module-info"),
            attributes: vec![pool.attribute("Module", out)],
            ..raw::ClassFile::default()
        };
        file.constant_pool = pool.constants;
        let mut bytes = Vec::new();
        file.to_bytes(&mut bytes)?;
        Ok(bytes)
    }
}
