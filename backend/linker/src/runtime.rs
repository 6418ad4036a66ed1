//! Joins compiled code with the Java runtime, and moves both to the JAR's own package.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use ironjar_api::Classes;
use ironjar_classfile::read::ClassFile;
use ironjar_classfile::{Class, Code, Method, Name, access};
use ironjar_emit::Emitted;
use ironjar_links::runtime::{BootLoader, Main, PACKAGE, PUBLIC_PACKAGE, UNSAFE};
use rayon::prelude::*;

use crate::jar::{self, Entries};
use crate::{LinkJob, OutputKind, private_package};

/// Each one's name and class file.
fn runtime_classes() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    ironjar_java_runtime::classes().iter().chain(ironjar_kotlin_runtime::classes()).copied()
}

/// How the names of the public classes start that a library has only if it uses them. It has all
/// the others, as its callers may name any.
const ON_DEMAND: [&str; 2] = ["Content", "Range"];

/// The content of the runtime's own JAR.
pub fn public_classes() -> Entries {
    let public = runtime_classes().filter(|it| it.0.starts_with(PUBLIC_PACKAGE));
    public.map(|(name, bytes)| (format!("{name}.class"), bytes.to_vec())).collect()
}

/// Those of the private classes.
pub fn simple_names() -> Vec<&'static str> {
    runtime_classes().filter_map(|it| it.0.strip_prefix(PACKAGE)).collect()
}

/// Puts the runtime's header before the statics. docs/internals/memory.md has the format.
pub fn data_file(statics: &[u8], has_constructors: bool) -> Vec<u8> {
    let mut file = [&[0; 4], &u32::from(has_constructors).to_be_bytes(), statics].concat();
    let checksum = crc32fast::hash(&file[4..]);
    file[..4].copy_from_slice(&checksum.to_be_bytes());
    file
}

/// Gives the classes of the JAR with their files, and the name of its private package.
pub fn complete(
    compiled: &Emitted,
    api: &Classes,
    data: Vec<u8>,
    job: &LinkJob,
) -> Result<(Entries, String)> {
    let mut classes = reached(&compiled.classes, api, job.kind)?;
    let own = BTreeSet::from_iter(compiled.own_classes.iter().map(|name| &**name));
    for it in classes.iter_mut().filter(|it| it.name.starts_with(PACKAGE) && !own.contains(it.name))
    {
        // Coverage tools leave such a class out.
        it.class.access |= access::SYNTHETIC;
    }
    let content: Vec<&[u8]> = classes.iter().map(|it| it.bytes).chain([&*data]).collect();
    let package = private_package::name(&job.package, &content);

    let moved = |text: &str| text.contains(PACKAGE).then(|| text.replace(PACKAGE, &package));
    let relocated = classes.par_iter().map(|it| {
        let path = match it.name.strip_prefix(PACKAGE) {
            Some(simple_name) => format!("{package}{simple_name}.class"),
            None => format!("{}.class", it.name),
        };
        Ok((path, it.class.rewritten(moved)?))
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
    let main_class = if api.public.is_empty() { BootLoader::CLASS } else { Main::CLASS };
    let main_class = format!("{package}{}", main_class.simple_name).replace('/', ".");
    let headers = [("Main-Class", &*main_class), ("Add-Exports", "java.base/jdk.internal.misc")];
    let module = [("Automatic-Module-Name", &*job.package)];
    jar::add_manifest(
        &mut entries,
        if job.kind == OutputKind::Program { &headers } else { &module },
    );
    Ok((entries, package))
}

/// The JDK's classes that the private ones name, and then those by their simple names.
fn preload_list(classes: &[Scanned]) -> String {
    let own = || classes.iter().filter_map(|it| Some((it.name.strip_prefix(PACKAGE)?, &it.class)));
    let named = own().flat_map(|(_, class)| class.pool.named_classes());
    let is_shared = |name: &&str| name.starts_with("java/") || name.starts_with(PUBLIC_PACKAGE);
    let shared: BTreeSet<&str> = named.filter(is_shared).collect();
    let names = shared.into_iter().chain(own().map(|(name, _)| name));
    names.map(|name| name.replace('/', ".") + "\n").collect()
}

/// A main class whose name is the same in every build, for `java -cp`.
fn launcher(package: &str, private_package: &str) -> Class {
    let name = private_package::parent(package) + "Main";
    let mut main = Main::main();
    Arc::make_mut(&mut main).owner = main.owner.replace(PACKAGE, private_package).into();
    let mut code = Code::new(&main.ty);
    code.load_params().invoke_static(&main).ret();
    let mut class = Class::new(access::PUBLIC | access::FINAL | access::SYNTHETIC, &name);
    class.methods.push(Method::new(access::PUBLIC | access::STATIC, "main", main.ty.clone(), code));
    class
}

/// The JAR's own classes, and those of the runtime that their constant pools lead to.
fn reached<'a>(
    compiled: &'a [(Name, Vec<u8>)],
    api: &'a Classes,
    kind: OutputKind,
) -> Result<Vec<Scanned<'a>>> {
    let mut available: BTreeMap<&str, &[u8]> = runtime_classes().collect();
    let mut wave: Vec<(&str, &[u8])> =
        compiled.iter().chain(&api.public).map(|(name, bytes)| (&**name, &**bytes)).collect();
    available.retain(|name, _| wave.iter().all(|(own, _)| own != name));
    available.extend(api.hidden.iter().map(|(name, bytes)| (&**name, &**bytes)));
    let is_root = |name: &&str, _: &mut &[u8]| match kind {
        OutputKind::Program => **name == *Main::CLASS.name(),
        OutputKind::Library => name
            .strip_prefix(PUBLIC_PACKAGE)
            .is_some_and(|simple| !ON_DEMAND.iter().any(|start| simple.starts_with(start))),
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
    class: ClassFile<'a>,
    /// Names that may be runtime classes.
    mentioned: Vec<String>,
    /// Whether `Boot` must adapt the class to some JDKs.
    needs_rewriting: bool,
}

fn scan<'a>(name: &'a str, bytes: &'a [u8]) -> Result<Scanned<'a>> {
    let class = ClassFile::parse(bytes)?;
    let names = class.pool.texts().flat_map(|text| {
        let starts =
            [PACKAGE, PUBLIC_PACKAGE].into_iter().flat_map(|prefix| text.match_indices(prefix));
        starts.filter_map(|(start, _)| text[start..].split([';', '<']).next())
    });
    let mentioned = names.map(str::to_owned).collect();
    let needs_rewriting = class.pool.texts().any(|text| text.contains(UNSAFE));
    Ok(Scanned { name, bytes, class, mentioned, needs_rewriting })
}
