//! Takes the files that rustc names apart into bitcode and native code.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol, ReadCache, ReadRef};

#[derive(Default)]
pub struct Input {
    /// The crate that the file belongs to.
    pub crate_name: String,
    pub bitcode: Vec<Vec<u8>>,
    /// What the file's native objects define. They cannot be linked, but they explain errors.
    pub native_symbols: Vec<String>,
}

/// A file that is not an rlib belongs to `own_crate`.
pub fn read(path: &Path, own_crate: &str) -> Result<Input> {
    let mut input =
        Input { crate_name: rlib_crate(path).unwrap_or(own_crate).to_owned(), ..Input::default() };
    input.add_file(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(input)
}

fn rlib_crate(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()?.strip_prefix("lib")?.strip_suffix(".rlib")?.split('-').next()
}

impl Input {
    fn add_file(&mut self, path: &Path) -> Result<()> {
        let file = &ReadCache::new(File::open(path)?);
        if file.read_bytes_at(0, 8) != Ok(&object::archive::MAGIC) {
            self.add_object(std::fs::read(path)?);
            return Ok(());
        }
        for member in ArchiveFile::parse(file)?.members() {
            let member = member?;
            // The metadata is most of an rlib, and is never read.
            if !member.name().starts_with(b"lib.rmeta") {
                self.add_object(member.data(file)?.to_vec());
            }
        }
        Ok(())
    }

    fn add_object(&mut self, bytes: Vec<u8>) {
        if ironjar_bitcode::is_bitcode(&bytes) {
            self.bitcode.push(bytes);
        } else if let Ok(native) = object::File::parse(&*bytes) {
            let defined =
                native.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined());
            self.native_symbols
                .extend(defined.filter_map(|symbol| Some(symbol.name().ok()?.to_owned())));
        }
    }
}
