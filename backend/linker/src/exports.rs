//! The Java API of what the crates export.

use std::cell::LazyCell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use ironjar_api::{Api, JACKSON_CLASS, Options, SECTION, read_records};
use ironjar_classpath::{ClassPath, Locations};
use ironjar_codegen::{Candidates, ImportResolver, Target};

use crate::import_check::UsedImports;
use crate::jar::{self, Entries};
use crate::link_names::LinkNames;
use crate::{LinkJob, Objects};

pub fn api(objects: &Objects, job: &LinkJob) -> Result<Api> {
    let roots = objects.placed.iter().filter(|(section, _)| section == SECTION);
    let read_static = |symbol| Ok(objects.read_static(symbol)?);
    let records = read_records(roots.map(|root| root.1), &objects.symbols, &read_static)?;
    let names_of_crate = &|folder: &str, name: &str| (job.names_of_crate)(Path::new(folder), name);
    // A build needs no JDK, so what cannot be read is taken on trust.
    let libraries = LazyCell::new(|| (job.class_path)().unwrap_or_default());
    let class_path = LazyCell::new(|| {
        ClassPath::open(&Locations { libraries: libraries.clone(), ..Locations::default() }).ok()
    });
    let find_class = &|name: &str| class_path.as_ref()?.find(name);
    Api::new(
        &records,
        &Options {
            package: &job.package,
            release: job.release,
            is_for_kotlin: job.is_for_kotlin,
            names_of_crate,
            find_class,
            has_jackson: &|| !libraries.is_empty() && find_class(JACKSON_CLASS).is_some(),
        },
    )
}

/// Resolves the imports that reach the API's classes, besides those that users write.
pub struct Imports<'a>(pub &'a Api, pub &'a LinkNames, pub &'a UsedImports);

impl ImportResolver for Imports<'_> {
    fn resolve(&self, link_name: &str, has_result: bool) -> Result<Target, String> {
        self.1.resolve(link_name, has_result).inspect(|target| self.2.record(link_name, target))
    }

    fn candidates(&self, link_name: &str) -> Option<&Candidates> {
        self.0.glue.candidates(link_name)
    }
}

/// Where the sources of a JAR's API are.
pub fn sources_beside(jar: &Path) -> PathBuf {
    let mut name = jar.file_stem().unwrap_or_default().to_owned();
    name.push("-sources.jar");
    jar.with_file_name(name)
}

/// With no exports, it removes the sources that an earlier link left.
pub fn write_sources(api: &Api, job: &LinkJob) -> Result<()> {
    let path = sources_beside(&job.output);
    if api.classes.is_empty() {
        return match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        };
    }
    let files = api.sources().into_iter().map(|(name, text)| (name, text.into_bytes()));
    let mut entries: Entries = files.collect();
    jar::add_manifest(&mut entries, &[]);
    jar::write(&path, entries)
}
