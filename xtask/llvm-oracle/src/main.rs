//! `llvm-oracle LIBLLVM FOLDER..` reads each module in the folders with `ironjar-bitcode` and with
//! LLVM's C API, and fails where a symbol, a function or a variable differs.

#[allow(unsafe_code)]
mod llvm;

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use ironjar_bitcode::ir::{Linkage, SymbolKind};
use ironjar_bitcode::{Error, Module, is_bitcode};
use object::read::archive::ArchiveFile;
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::llvm::Llvm;

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let llvm = Llvm::load(&arguments.next().context("the first argument is LLVM's library")?)?;
    let mut files = Vec::new();
    for entry in arguments.flat_map(WalkDir::new) {
        let path = entry?.into_path();
        let name = path.as_os_str().as_encoded_bytes();
        files.extend((name.ends_with(b".rlib") || is_rusts(name)).then_some(path));
    }
    let counts = files.par_iter().map(|file| {
        let counts = modules_in(file)?.into_iter().map(|bitcode| compare(&llvm, bitcode));
        counts.collect::<Result<Vec<usize>>>().with_context(|| file.display().to_string())
    });
    let counts = counts.collect::<Result<Vec<_>>>()?.concat();
    ensure!(!counts.is_empty(), "the folders hold no bitcode");
    let definitions: usize = counts.iter().sum();
    println!("{} modules with {definitions} definitions are as LLVM reads them", counts.len());
    Ok(())
}

/// Clang's modules are from an older LLVM, and libLLVM changes those as it reads them.
fn is_rusts(name: &[u8]) -> bool {
    let is_incremental = name.windows(13).any(|it| it == b"/incremental/");
    name.ends_with(b".rcgu.o") || is_incremental && name.ends_with(b".o")
}

fn modules_in(file: &Path) -> Result<Vec<Vec<u8>>> {
    let bytes = fs::read(file)?;
    let mut modules = Vec::new();
    match ArchiveFile::parse(&*bytes) {
        Ok(archive) => {
            for member in archive.members() {
                let member = member?;
                if is_rusts(member.name()) {
                    modules.push(member.data(&*bytes)?.to_vec());
                }
            }
        }
        Err(_) => modules.push(bytes),
    }
    modules.retain(|it| is_bitcode(it));
    Ok(modules)
}

/// Gives the number of definitions.
fn compare(llvm: &Llvm, bitcode: Vec<u8>) -> Result<usize> {
    let (theirs, ours) = (llvm.open(&bitcode)?, Module::open(bitcode.into())?);
    agree("the symbols", Ok(theirs.symbols()), Ok(ours.symbols()))?;
    agree("the assembly", Ok(theirs.has_assembly()), Ok(ours.has_assembly()))?;
    let mut count = 0;
    for (symbol, index) in ours.symbols().iter().zip(0..) {
        match symbol.kind {
            _ if matches!(symbol.linkage, Linkage::Undefined | Linkage::Optional) => continue,
            SymbolKind::Function => {
                agree(&symbol.name, theirs.function(index), ours.function(index, &|_| false))?
            }
            SymbolKind::Variable | SymbolKind::ThreadLocal => {
                agree(&symbol.name, theirs.variable(index), ours.variable(index))?
            }
            SymbolKind::Alias(_) => {}
        }
        count += 1;
    }
    Ok(count)
}

fn agree<T: PartialEq + Debug>(
    what: &str,
    theirs: Result<T, Error>,
    ours: Result<T, Error>,
) -> Result<()> {
    match (&theirs, &ours) {
        (Ok(theirs), Ok(ours)) if theirs == ours => Ok(()),
        (Err(Error::Unsupported(_)), Err(Error::Unsupported(_))) => Ok(()),
        _ => {
            let [theirs, ours] = [theirs, ours].map(|it| format!("{it:#?}"));
            let same = theirs.lines().zip(ours.lines()).take_while(|(a, b)| a == b).count();
            let around = |text: &str| {
                Vec::from_iter(text.lines().skip(same.saturating_sub(12)).take(20)).join("\n")
            };
            bail!("{what}: LLVM reads\n{}\nbut we read\n{}", around(&theirs), around(&ours))
        }
    }
}
