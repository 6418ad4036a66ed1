//! Joins compiled code with the Java runtime, and moves both to the JAR's own package.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use ironjar_api::Classes;
use ironjar_api::naming::PRIVATE_PACKAGE;
use ironjar_classfile::{CompiledClass, Name};
use ironjar_codegen::runtime::{PACKAGE, UNSAFE, class};
use ironjar_codegen::{Definition, Hook, SymbolTable};
use rayon::prelude::*;

use crate::jar::{self, Entries};
use crate::{LinkJob, OutputKind};

/// Every library has all of these, since its callers may name any of them.
pub const PUBLIC_PACKAGE: &str = "org/rustlang/runtime/";
/// The `jvm` crate defines these. Without it, nothing makes the objects that would call them.
const OPTIONAL_HOOKS: [&str; 2] = ["freeObject", "callObject"];

/// The content of the runtime's own JAR.
pub fn public_classes() -> Entries {
    let public =
        ironjar_java_runtime::classes().iter().filter(|it| it.0.starts_with(PUBLIC_PACKAGE));
    public.map(|(name, bytes)| (format!("{name}.class"), bytes.to_vec())).collect()
}

/// The Rust functions behind the methods of `Program` that the runtime calls.
pub fn hooks(symbols: &SymbolTable, kind: OutputKind) -> Result<Vec<Hook>> {
    let mut called = BTreeSet::new();
    for (_, bytes) in ironjar_java_runtime::classes() {
        called.extend(
            CompiledClass::parse(bytes)?
                .called_methods()?
                .into_iter()
                .filter(|m| m.owner == class("Program")),
        );
    }
    let mut hooks = Vec::new();
    for method in
        called.into_iter().filter(|method| method.name != "main" || kind == OutputKind::Program)
    {
        let name = if method.name == "main" {
            method.name.clone()
        } else {
            format!("__ironjar_{}", method.name)
        };
        match symbols
            .find(&name)
            .filter(|&id| matches!(symbols[id].definition, Definition::Function { .. }))
        {
            Some(symbol) => {
                hooks.push(Hook { name: method.name, ty: method.descriptor.parse()?, symbol })
            }
            None if OPTIONAL_HOOKS.contains(&&*method.name) => {}
            None if name == "main" => bail!("the program has no `main` function"),
            None => bail!("a JAR needs std: add `extern crate std;` to the crate's root"),
        }
    }
    Ok(hooks)
}

/// The package, with slashes and a final one, of the runtime and the compiled code.
pub fn private_package(job: &LinkJob) -> String {
    format!("{}/{PRIVATE_PACKAGE}/", job.package.replace('.', "/"))
}

/// Gives the whole content of the JAR.
pub fn complete(
    compiled: Vec<(Name, Vec<u8>)>,
    api: Classes,
    data: Vec<u8>,
    job: &LinkJob,
) -> Result<Entries> {
    let package = private_package(job);
    let mut available: BTreeMap<&str, &[u8]> =
        ironjar_java_runtime::classes().iter().copied().collect();
    let mut wave: Vec<(&str, &[u8])> =
        compiled.iter().chain(&api.public).map(|(name, bytes)| (&**name, &**bytes)).collect();
    available.retain(|name, _| wave.iter().all(|(own, _)| own != name));
    available.extend(api.hidden.iter().map(|(name, bytes)| (&**name, &**bytes)));
    let is_root = |name: &&str, _: &mut &[u8]| match job.kind {
        OutputKind::Program => *name == class("Main"),
        OutputKind::Library => name.starts_with(PUBLIC_PACKAGE),
    };
    wave.extend(available.extract_if(.., is_root));

    let (mut entries, mut rewritten) = (Entries::new(), BTreeSet::new());
    while !wave.is_empty() {
        let scanned = wave.par_iter().map(|&(name, bytes)| Ok((name, scan(bytes, &package)?)));
        let scanned: Vec<(&str, Scanned)> = scanned.collect::<Result<_>>()?;
        wave.clear();
        for (name, Scanned { relocated, mentioned, needs_rewriting }) in scanned {
            wave.extend(
                mentioned.iter().filter_map(|other| available.remove_entry(other.as_str())),
            );
            let simple_name = name.strip_prefix(PACKAGE);
            rewritten
                .extend(simple_name.filter(|name| needs_rewriting && !name.starts_with("Boot")));
            let path = simple_name.map_or(name.to_owned(), |name| format!("{package}{name}"));
            entries.insert(format!("{path}.class"), relocated);
        }
    }
    let list: String = rewritten.into_iter().flat_map(|name| [name, "\n"]).collect();
    entries.insert(format!("{package}classes.txt"), list.into_bytes());
    entries.insert(format!("{package}data.bin"), data);

    let main_class = if api.public.is_empty() { "BootLoader" } else { "Main" };
    let main_class = format!("{package}{main_class}").replace('/', ".");
    let headers = [("Main-Class", &*main_class), ("Add-Exports", "java.base/jdk.internal.misc")];
    let module = [("Automatic-Module-Name", &*job.package)];
    jar::add_manifest(
        &mut entries,
        if job.kind == OutputKind::Program { &headers } else { &module },
    );
    Ok(entries)
}

struct Scanned {
    relocated: Vec<u8>,
    /// Names that may be runtime classes.
    mentioned: Vec<String>,
    /// Whether `Boot` must adapt the class to some JDKs.
    needs_rewriting: bool,
}

fn scan(bytes: &[u8], package: &str) -> Result<Scanned> {
    let class = CompiledClass::parse(bytes)?;
    let names = class.texts().flat_map(|text| {
        let starts =
            [PACKAGE, PUBLIC_PACKAGE].into_iter().flat_map(|prefix| text.match_indices(prefix));
        starts.filter_map(|(start, _)| text[start..].split([';', '<']).next())
    });
    Ok(Scanned {
        relocated: class.relocated(PACKAGE, package)?,
        mentioned: names.map(str::to_owned).collect(),
        needs_rewriting: class.texts().any(|text| text.contains(UNSAFE) || text == "multiplyHigh"),
    })
}
