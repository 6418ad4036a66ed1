//! A library without what other JARs also have, and the JAR of the common runtime.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use ironjar_classfile::Module;
use ironjar_java_model::package_of;
use ironjar_linker::{
    Entries, PUBLIC_PACKAGE, add_manifest, is_private_package, public_classes, write_jar,
};

use super::merge::SERVICES;
use super::{About, Pom};

pub const RUNTIME_FILE: &str = "ironjar-runtime.jar";
const RUNTIME_MODULE: &str = "org.rustlang.runtime";
const DESCRIPTOR: &str = "module-info.class";

/// Bindings and the methods for Kotlin may use these, wherever the application has them.
const OPTIONAL_MODULES: &str = "java.compiler java.desktop java.instrument java.logging \
    java.management java.naming java.net.http java.prefs java.rmi java.scripting java.sql java.xml \
    kotlin.stdlib kotlinx.coroutines.core";

pub fn runtime_pom() -> Pom {
    Pom {
        group: "org.rustlang".into(),
        artifact: "ironjar-runtime".into(),
        version: env!("CARGO_PKG_VERSION").into(),
        about: About {
            description: Some("The classes that Rust libraries compiled by Ironjar share".into()),
            license: Some(env!("CARGO_PKG_LICENSE").into()),
            ..About::default()
        },
        dependencies: Vec::new(),
    }
}

pub fn write_runtime(path: &Path) -> Result<()> {
    let mut entries = public_classes();
    let module = describe(RUNTIME_MODULE, &entries);
    entries.insert(DESCRIPTOR.into(), module.to_bytes()?);
    entries.extend(runtime_pom().entries());
    add_manifest(&mut entries, &[]);
    write_jar(path, entries)
}

/// With no `module`, it stays an automatic one, which reads the modules of its class path.
pub fn write(linked: &Path, pom: &Pom, module: Option<&str>, output: &Path) -> Result<()> {
    let mut entries = super::read_all(linked)?;
    entries.retain(|name, _| !name.starts_with(PUBLIC_PACKAGE));
    if let Some(name) = module {
        let mut module = describe(name, &entries);
        module
            .requires
            .extend([("jdk.unsupported".into(), 0), (RUNTIME_MODULE.into(), Module::TRANSITIVE)]);
        module.requires.extend(OPTIONAL_MODULES.split(' ').map(|it| (it.into(), Module::STATIC)));
        entries.insert(DESCRIPTOR.into(), module.to_bytes()?);
    }
    entries.extend(pom.entries());
    write_jar(output, entries)
}

fn describe(name: &str, entries: &Entries) -> Module {
    let packages = entries.keys().filter(|it| it.ends_with(".class")).map(|it| package_of(it));
    let public: BTreeSet<&str> = packages.filter(|it| !is_private_package(it)).collect();
    let provides = entries.iter().filter_map(|(path, list)| {
        let service = path.strip_prefix(SERVICES)?.replace('.', "/");
        Some((
            service,
            String::from_utf8_lossy(list).lines().map(|it| it.replace('.', "/")).collect(),
        ))
    });
    Module {
        name: name.into(),
        requires: vec![("java.base".into(), 0)],
        exports: public.into_iter().map(str::to_owned).collect(),
        provides: provides.collect(),
    }
}
