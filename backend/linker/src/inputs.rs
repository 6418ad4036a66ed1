//! Takes the files that rustc names apart into bitcode and native code.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use bytes::Bytes;
use memmap2::Mmap;
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};

#[derive(Default)]
pub struct Input {
    /// The crate that the file belongs to.
    pub crate_name: String,
    pub bitcode: Vec<Bytes>,
    /// Whether some of that is from another compiler than rustc.
    pub has_c: bool,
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

/// Most of an input is never read.
#[allow(unsafe_code)]
fn mapped(file: &File) -> std::io::Result<Bytes> {
    // SAFETY: Cargo holds a lock on its outputs while we link, and a sysroot is never changed.
    unsafe { Mmap::map(file) }.map(Bytes::from_owner)
}

fn rlib_crate(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()?.strip_prefix("lib")?.strip_suffix(".rlib")?.split('-').next()
}

impl Input {
    fn add_file(&mut self, path: &Path) -> Result<()> {
        let file = mapped(&File::open(path)?)?;
        if !file.starts_with(&object::archive::MAGIC) {
            self.add_object(file);
            return Ok(());
        }
        for member in ArchiveFile::parse(&*file)?.members() {
            let member = member?;
            if !member.name().starts_with(b"lib.rmeta") {
                let bytes = file.slice_ref(member.data(&*file)?);
                self.has_c |=
                    !member.name().ends_with(b".rcgu.o") && ironjar_bitcode::is_bitcode(&bytes);
                self.add_object(bytes);
            }
        }
        Ok(())
    }

    fn add_object(&mut self, bytes: Bytes) {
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
