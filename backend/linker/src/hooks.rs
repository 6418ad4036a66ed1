//! Finds the Rust functions behind the methods of the runtime's `Program` class.

use anyhow::{Result, bail};
use ironjar_ir::Hook;
use ironjar_links::runtime::Program;
use ironjar_symbols::{Definition, SymbolTable};

use crate::OutputKind;

pub fn find(symbols: &SymbolTable, kind: OutputKind) -> Result<Vec<Hook>> {
    let from_passes = [Program::construct(), Program::resume()];
    // Without that crate, nothing makes the objects that would call these.
    let from_jvm_crate = [Program::freeObject(), Program::callObject(), Program::dropCopies()];
    let mut methods = Vec::from_iter(Program::CLASS.static_methods());
    methods.retain(|it| !from_passes.contains(it));
    methods.retain(|it| *it != Program::main() || kind == OutputKind::Program);
    methods.sort_by_key(|it| it.name.clone());

    let mut hooks = Vec::new();
    for method in methods {
        let is_main = method == Program::main();
        let symbol =
            symbols.find(&format!("{}{}", if is_main { "" } else { "__ironjar_" }, method.name));
        match symbol.filter(|&id| matches!(symbols[id].definition, Definition::Function { .. })) {
            Some(symbol) => hooks.push(Hook { method, symbol }),
            None if from_jvm_crate.contains(&method) => {}
            None if is_main => bail!("the program has no `main` function"),
            None => bail!("a JAR needs std: add `extern crate std;` to the crate's root"),
        }
    }
    Ok(hooks)
}

/// Whether Java can call the JAR's Rust. A program without the `jvm` crate has only its own threads.
pub fn is_guest(hooks: &[Hook], kind: OutputKind) -> bool {
    kind == OutputKind::Library || hooks.iter().any(|hook| hook.method == Program::callObject())
}
