//! Joins compiled code with the Java runtime, and moves both to the JAR's own package.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use ironjar_api::Classes;
use ironjar_classfile::{Class, Code, CompiledClass, Method, MethodRef, Name, access};
use ironjar_codegen::runtime::{PACKAGE, RESUME_HOOK, UNSAFE, class};
use ironjar_codegen::{Definition, Hook, Program, SymbolId, SymbolTable};
use rayon::prelude::*;

use crate::jar::{self, Entries};
use crate::{LinkJob, OutputKind, private_package};

/// Every library has all of these, since its callers may name any of them.
pub const PUBLIC_PACKAGE: &str = "org/rustlang/runtime/";
/// The linker writes the first where it is needed. The `jvm` crate defines the others, and without
/// it, nothing makes the objects that would call them.
const OPTIONAL_HOOKS: &[&str] = &[CONSTRUCT, "freeObject", "callObject", "dropCopies"];
const CONSTRUCT: &str = "construct";
const PANIC_HOOKS: [&str; 2] = ["resumeThrowable", "panicToThrowable"];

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
                .filter(|m| m.owner == class("Program") && m.name != RESUME_HOOK),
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
                let serves_panics = PANIC_HOOKS.contains(&&*method.name);
                let ty = method.descriptor.parse()?;
                hooks.push(Hook { name: method.name, ty, symbol, serves_panics })
            }
            None if OPTIONAL_HOOKS.contains(&&*method.name) => {}
            None if name == "main" => bail!("the program has no `main` function"),
            None => bail!("a JAR needs std: add `extern crate std;` to the crate's root"),
        }
    }
    Ok(hooks)
}

/// Writes the function behind `Program.construct`, if there is anything to run.
pub fn hook_constructors(
    program: &mut Program,
    symbols: &mut SymbolTable,
    constructors: &[SymbolId],
) -> Result<()> {
    if !constructors.is_empty() {
        let symbol = symbols.add_local(CONSTRUCT, Definition::Function { is_weak: false });
        program.add_constructors(symbol, constructors);
        let ty = "(J)V".parse()?;
        program.hooks.push(Hook { name: CONSTRUCT.into(), ty, symbol, serves_panics: false });
    }
    Ok(())
}

/// Unpacked on macOS or Windows, the class of a crate `api` would be the same file as `Api`.
pub fn reserved_names() -> Vec<String> {
    let names = ironjar_java_runtime::classes().iter().filter_map(|it| it.0.strip_prefix(PACKAGE));
    let generated = ["Entries", "Pointers", "Copies", "Stubs", "Hooks", "Handovers"];
    names.chain(generated).map(str::to_lowercase).collect()
}

/// Puts the runtime's header before the statics. docs/runtime.md has the format.
pub fn data_file(statics: &[u8], has_constructors: bool) -> Vec<u8> {
    let mut file = [&[0; 4], &u32::from(has_constructors).to_be_bytes(), statics].concat();
    let checksum = crc32fast::hash(&file[4..]);
    file[..4].copy_from_slice(&checksum.to_be_bytes());
    file
}

/// Whether Java can call the JAR's Rust. A program without the `jvm` crate has only its own threads.
pub fn is_guest(hooks: &[Hook], kind: OutputKind) -> bool {
    kind == OutputKind::Library || hooks.iter().any(|hook| hook.name == "callObject")
}

/// Gives the whole content of the JAR.
pub fn complete(
    compiled: Vec<(Name, Vec<u8>)>,
    api: Classes,
    data: Vec<u8>,
    job: &LinkJob,
) -> Result<Entries> {
    let classes = reached(&compiled, &api, job.kind)?;
    let content: Vec<&[u8]> = classes.iter().map(|it| it.bytes).chain([&*data]).collect();
    let package = private_package::name(&job.package, &content);

    let relocated = classes.par_iter().map(|it| {
        let path = match it.name.strip_prefix(PACKAGE) {
            Some(simple_name) => format!("{package}{simple_name}.class"),
            None => format!("{}.class", it.name),
        };
        Ok((path, it.class.relocated(PACKAGE, &package)?))
    });
    let mut entries: Entries = relocated.collect::<Result<_>>()?;
    let rewritten = classes.iter().filter(|it| it.needs_rewriting);
    let rewritten = rewritten.filter_map(|it| it.name.strip_prefix(PACKAGE));
    let rewritten: BTreeSet<&str> = rewritten.filter(|name| !name.starts_with("Boot")).collect();
    let list: String = rewritten.into_iter().flat_map(|name| [name, "\n"]).collect();
    entries.insert(format!("{package}classes.txt"), list.into_bytes());
    entries.insert(format!("{package}data.bin"), data);
    if job.kind == OutputKind::Library {
        entries.insert(format!("{package}preload.txt"), preload_list(&classes).into_bytes());
    }

    if job.kind == OutputKind::Program {
        let launcher = launcher(&job.package, &package);
        entries.insert(format!("{}.class", launcher.name), launcher.to_bytes()?);
    }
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

/// The JDK's classes that the private ones name, and then those by their simple names.
fn preload_list(classes: &[Scanned]) -> String {
    let own = || classes.iter().filter_map(|it| Some((it.name.strip_prefix(PACKAGE)?, &it.class)));
    let named = own().flat_map(|(_, class)| class.classes());
    let is_shared = |name: &&str| name.starts_with("java/") || name.starts_with(PUBLIC_PACKAGE);
    let shared: BTreeSet<&str> = named.filter(is_shared).collect();
    let names = shared.into_iter().chain(own().map(|(name, _)| name));
    names.map(|name| name.replace('/', ".") + "\n").collect()
}

/// A main class whose name is the same in every build, for `java -cp`.
fn launcher(package: &str, private_package: &str) -> Class {
    let name = private_package::parent(package) + "Main";
    let main =
        MethodRef::known(&format!("{private_package}Main"), "main", "([Ljava/lang/String;)V");
    let mut code = Code::new(&main.ty);
    code.load_params().invoke_static(&main).ret();
    let mut class = Class::new(access::PUBLIC | access::FINAL, &name);
    class.methods.push(Method::new(access::PUBLIC | access::STATIC, "main", main.ty.clone(), code));
    class
}

/// The JAR's own classes, and those of the runtime that their constant pools lead to.
fn reached<'a>(
    compiled: &'a [(Name, Vec<u8>)],
    api: &'a Classes,
    kind: OutputKind,
) -> Result<Vec<Scanned<'a>>> {
    let mut available: BTreeMap<&str, &[u8]> =
        ironjar_java_runtime::classes().iter().copied().collect();
    let mut wave: Vec<(&str, &[u8])> =
        compiled.iter().chain(&api.public).map(|(name, bytes)| (&**name, &**bytes)).collect();
    available.retain(|name, _| wave.iter().all(|(own, _)| own != name));
    available.extend(api.hidden.iter().map(|(name, bytes)| (&**name, &**bytes)));
    let is_root = |name: &&str, _: &mut &[u8]| match kind {
        OutputKind::Program => *name == class("Main"),
        OutputKind::Library => name.starts_with(PUBLIC_PACKAGE),
    };
    wave.extend(available.extract_if(.., is_root));

    let mut classes = Vec::new();
    while !wave.is_empty() {
        let scanned = wave.par_iter().map(|&(name, bytes)| scan(name, bytes));
        let scanned: Vec<Scanned> = scanned.collect::<Result<_>>()?;
        let mentioned = scanned.iter().flat_map(|it| &it.mentioned);
        wave = mentioned.filter_map(|name| available.remove_entry(name.as_str())).collect();
        classes.extend(scanned);
    }
    Ok(classes)
}

struct Scanned<'a> {
    name: &'a str,
    bytes: &'a [u8],
    class: CompiledClass<'a>,
    /// Names that may be runtime classes.
    mentioned: Vec<String>,
    /// Whether `Boot` must adapt the class to some JDKs.
    needs_rewriting: bool,
}

fn scan<'a>(name: &'a str, bytes: &'a [u8]) -> Result<Scanned<'a>> {
    let class = CompiledClass::parse(bytes)?;
    let names = class.texts().flat_map(|text| {
        let starts =
            [PACKAGE, PUBLIC_PACKAGE].into_iter().flat_map(|prefix| text.match_indices(prefix));
        starts.filter_map(|(start, _)| text[start..].split([';', '<']).next())
    });
    let mentioned = names.map(str::to_owned).collect();
    let needs_rewriting = class.texts().any(|text| text.contains(UNSAFE) || text == "multiplyHigh");
    Ok(Scanned { name, bytes, class, mentioned, needs_rewriting })
}
