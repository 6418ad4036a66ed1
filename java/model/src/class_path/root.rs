//! One place that classes are loaded from.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use ironjar_classfile::read::ClassFile;

use super::container::Container;
use super::jdk::{Jdk, Modules};
use crate::read::{self, NonNullDefaults};
use crate::{Class, Nesting, package_of};

const VERSIONS: &str = "META-INF/versions/";
const MODULE_INFO: &str = "module-info";
const PACKAGE_INFO: &str = "package-info";
/// Classes further out than this set no defaults.
const DEEPEST_NESTING: usize = 32;

pub struct Root {
    store: Store,
    /// What holds inside each class, `package-info` and `module-info` that was asked about.
    defaults: Mutex<HashMap<String, NonNullDefaults>>,
}

enum Store {
    /// `versioned` gives the entry that stands in for a class, in a multi-release JAR.
    Files {
        container: Container,
        versioned: BTreeMap<String, String>,
    },
    Modules(Modules),
}

impl Root {
    /// An AAR gives a root for each JAR in it.
    pub fn open(path: &Path, release: u32) -> Result<Vec<Self>> {
        let container = Container::open(path)?;
        if container.is_folder()
            || !path.extension().is_some_and(|it| it.eq_ignore_ascii_case("aar"))
        {
            return Ok(vec![Self::of_files(container, release)?]);
        }
        let mut jars = container.names()?;
        jars.retain(|it| it == "classes.jar" || it.starts_with("libs/") && it.ends_with(".jar"));
        jars.iter().map(|jar| Self::of_files(container.nested(jar)?, release)).collect()
    }

    pub fn of_jdk(jdk: &Jdk) -> Result<Self> {
        if jdk.release <= 8 {
            return Self::of_files(Container::open(&jdk.home.join("jre/lib/rt.jar"))?, jdk.release);
        }
        let store = Store::Modules(Modules::open(&jdk.home.join("lib/modules"))?);
        Ok(Self { store, defaults: Mutex::default() })
    }

    fn of_files(container: Container, release: u32) -> Result<Self> {
        let versioned = versioned_classes(&container, release)?;
        Ok(Self { store: Store::Files { container, versioned }, defaults: Mutex::default() })
    }

    pub fn label(&self) -> &str {
        match &self.store {
            Store::Files { container, .. } => container.label(),
            Store::Modules(modules) => &modules.label,
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(&self.store, Store::Files { container, .. } if container.is_folder())
    }

    pub fn modules(&self) -> Option<&Modules> {
        if let Store::Modules(modules) = &self.store { Some(modules) } else { None }
    }

    /// The names by which its classes would be loaded. One may be listed twice.
    pub fn class_names(&self) -> Result<Vec<String>> {
        let mut names = match &self.store {
            Store::Modules(modules) => modules.class_names(|_| true),
            Store::Files { container, versioned } => {
                let files = container.names()?;
                let plain = files.iter().filter_map(|file| file.strip_suffix(".class"));
                plain.map(str::to_owned).chain(versioned.keys().cloned()).collect()
            }
        };
        names.retain(|name| is_class_name(name));
        Ok(names)
    }

    /// The class in the file that `name` leads to, which need not be of that name.
    pub fn class(&self, name: &str) -> Result<Option<Class>> {
        let Some(bytes) = self.bytes(name)? else { return Ok(None) };
        let file = ClassFile::parse(&bytes).with_context(|| self.unreadable(name))?;
        let nesting = read::nesting(&file).with_context(|| self.unreadable(name))?;
        let around = self.defaults_around(name, &nesting, DEEPEST_NESTING)?;
        read::to_class(&file, around).with_context(|| self.unreadable(name)).map(Some)
    }

    fn entry(&self, name: &str) -> String {
        match &self.store {
            Store::Files { versioned, .. } if versioned.contains_key(name) => {
                versioned[name].clone()
            }
            _ => format!("{name}.class"),
        }
    }

    fn unreadable(&self, name: &str) -> String {
        format!("cannot read {} in {}", self.entry(name), self.label())
    }

    pub fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match &self.store {
            Store::Files { container, .. } => container.read(&self.entry(name)),
            Store::Modules(modules) => Ok(modules.class_bytes(name)),
        }
    }

    fn defaults_around(
        &self,
        name: &str,
        nesting: &Nesting,
        depth: usize,
    ) -> Result<NonNullDefaults> {
        let around = match nesting {
            // The JDK has no annotations of nullness.
            _ if name == MODULE_INFO || depth == 0 || self.modules().is_some() => {
                return Ok(NonNullDefaults::empty());
            }
            _ if name.ends_with(PACKAGE_INFO) => MODULE_INFO,
            Nesting::Member { outer, .. } => outer,
            _ if name.contains('/') => &format!("{}/{PACKAGE_INFO}", package_of(name)),
            _ => MODULE_INFO,
        };
        self.defaults_inside(around, depth - 1)
    }

    fn defaults_inside(&self, name: &str, depth: usize) -> Result<NonNullDefaults> {
        let known = || self.defaults.lock().expect("no reader panics");
        if let Some(&defaults) = known().get(name) {
            return Ok(defaults);
        }
        let defaults = match self.bytes(name)? {
            None => self.defaults_around(name, &Nesting::TopLevel, depth)?,
            Some(bytes) => {
                let file = ClassFile::parse(&bytes).with_context(|| self.unreadable(name))?;
                let nesting = read::nesting(&file).with_context(|| self.unreadable(name))?;
                let around = self.defaults_around(name, &nesting, depth)?;
                read::defaults_inside(&file, around).with_context(|| self.unreadable(name))?
            }
        };
        known().insert(name.to_owned(), defaults);
        Ok(defaults)
    }
}

/// A dot rules out the `._` files that macOS adds to archives, and paths that leave a folder.
pub fn is_class_name(name: &str) -> bool {
    ironjar_classfile::read::is_legal_class_name(name)
        && !name.starts_with("META-INF/")
        && !name.ends_with(MODULE_INFO)
        && !name.ends_with(PACKAGE_INFO)
}

/// As the JVM and javac do, this takes the newest version that is not past `release`.
fn versioned_classes(container: &Container, release: u32) -> Result<BTreeMap<String, String>> {
    if container.is_folder() {
        return Ok(BTreeMap::new());
    }
    let manifest = container.read("META-INF/MANIFEST.MF")?.unwrap_or_default();
    let mut lines = manifest.split(|&byte| byte == b'\n' || byte == b'\r');
    if !lines.any(|line| line.eq_ignore_ascii_case(b"Multi-Release: true")) {
        return Ok(BTreeMap::new());
    }
    let entries = container.names()?;
    let mut found: Vec<(u32, &str, &String)> = (entries.iter())
        .filter_map(|entry| {
            let (version, file) = entry.strip_prefix(VERSIONS)?.split_once('/')?;
            Some((version.parse().ok()?, file.strip_suffix(".class")?, entry))
        })
        .filter(|(version, ..)| (9..=release).contains(version))
        .collect();
    found.sort();
    let mut newest = BTreeMap::new();
    newest.extend(found.into_iter().map(|(_, name, entry)| (name.to_owned(), entry.clone())));
    Ok(newest)
}
