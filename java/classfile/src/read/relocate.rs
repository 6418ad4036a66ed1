//! Renames what a finished class refers to. Its code is copied unread.

use anyhow::Result;
use ristretto_classfile::{Constant, ConstantPool};

use super::ClassFile;
use crate::write::utf8_constant;

impl ClassFile<'_> {
    /// The class with its current `access`, and with each text for which `rename` gives another.
    pub fn rewritten(&self, rename: impl Fn(&str) -> Option<String>) -> Result<Vec<u8>> {
        let mut pool = ConstantPool::new();
        for constant in &self.pool.entries {
            let renamed = match constant {
                Constant::Utf8(text) => rename(&text.to_str_lossy()),
                _ => None,
            };
            pool.push(renamed.map_or_else(|| constant.clone(), |text| utf8_constant(&text)));
        }
        let mut out = self.header.to_vec();
        pool.to_bytes(&mut out)?;
        out.extend(self.access.to_be_bytes());
        out.extend(&self.body[size_of_val(&self.access)..]);
        Ok(out)
    }
}
