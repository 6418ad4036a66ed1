//! The JARs that a package and its dependencies need.
//!
//! The command finds the dependencies that have any, and names their manifests in a variable. The
//! linker and the runner, which Cargo starts, then read the settings for themselves.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, Package};
use ironjar_java_model::maven::{self, Coordinates};
use ironjar_java_model::{Locations, package_of};
use ironjar_linker::is_private_package;

use super::{CargoFlags, Project, Settings};
use crate::{files, handoff, process, report};

#[derive(Default)]
pub struct ClassPath {
    entries: Vec<PathBuf>,
    maven: Vec<Coordinates>,
}

impl ClassPath {
    /// Of the package that Cargo started this process for, after the entries of `--classpath`.
    pub fn of_current_package() -> Result<Self> {
        let Some(folder) = process::path_variable("CARGO_MANIFEST_DIR") else {
            return Ok(Self::default());
        };
        let name = env::var("CARGO_PKG_NAME").unwrap_or_default();
        let dependencies = env::var_os(handoff::class_path_manifests(&name));
        let given = process::path_variable(handoff::CLASS_PATH).map(|file| listed_in(&file));
        let own = Self::read(&folder.join("Cargo.toml"), dependencies.as_deref())?;
        Ok(own.after(given.transpose()?.unwrap_or_default()))
    }

    /// Of a package that `cargo`, from [`crate::cargo::for_jvm`], builds.
    pub fn of_member(package: &Package, cargo: &Command) -> Result<Self> {
        let variable = handoff::class_path_manifests(&package.name);
        let dependencies = cargo.get_envs().find(|(name, _)| **name == *variable);
        Self::read(package.manifest_path.as_std_path(), dependencies.and_then(|(_, value)| value))
    }

    fn read(manifest: &Path, dependencies: Option<&OsStr>) -> Result<Self> {
        let mut all = Self::default();
        let dependencies = dependencies.into_iter().flat_map(env::split_paths);
        for manifest in [manifest.to_owned()].into_iter().chain(dependencies) {
            let settings = Settings::read(&manifest)?;
            all.entries.extend(settings.classpath);
            all.maven.extend(settings.maven);
        }
        Ok(all)
    }

    /// Puts the entries of `--classpath` first.
    pub fn after(mut self, given: impl IntoIterator<Item = PathBuf>) -> Self {
        self.entries.splice(..0, given);
        self
    }

    pub fn artifacts(&self) -> &[Coordinates] {
        &self.maven
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty() && self.maven.is_empty()
    }

    /// Gives whether an entry did not exist.
    pub fn drop_missing(&mut self) -> bool {
        let is_missing = |entry: &mut PathBuf| {
            let place = entry.parent().filter(|_| entry.ends_with("*")).unwrap_or(entry);
            Path::new(".").join(place).try_exists().is_ok_and(|exists| !exists)
        };
        self.entries.extract_if(.., is_missing).count() > 0
    }

    /// Changes when a link might read something else. Maven's releases never change.
    pub fn fingerprint(&self) -> Vec<String> {
        let files = ironjar_java_model::expand_class_path(self.entries.iter().cloned());
        let describe = |file: PathBuf| format!("{file:?} {:?}", describe(&file).ok());
        files.unwrap_or_default().into_iter().map(describe).collect()
    }

    /// The `classpath` entries, then what Maven resolves.
    pub fn files(self) -> Result<Vec<PathBuf>> {
        let mut files = ironjar_java_model::expand_class_path(self.entries)?;
        files.extend(maven::resolve(&self.maven, || {
            report::status("Resolving", "JARs with Maven")
        })?);
        let mut seen = BTreeSet::new();
        files.retain(|file| seen.insert(file.clone()));
        for file in &files {
            ensure!(
                file.extension().is_none_or(|extension| extension != "aar"),
                "a JVM cannot load the AAR {}\nhelp: unpack it, and name its classes.jar",
                file.display()
            );
        }
        Ok(files)
    }
}

/// The entries of a file that has one a line.
pub fn listed_in(file: &Path) -> Result<Vec<PathBuf>> {
    Ok(files::read_text(file)?.lines().filter(|it| !it.is_empty()).map(PathBuf::from).collect())
}

/// javac rewrites a folder for any edit, so there only declarations count.
fn describe(entry: &Path) -> Result<String> {
    if !entry.is_dir() {
        let file = entry.metadata()?;
        return Ok(format!("{} {:?}", file.len(), file.modified()?));
    }
    let locations = Locations { inputs: vec![entry.to_owned()], ..Locations::default() };
    let is_visible = |name: &str| !is_private_package(package_of(name));
    let classes = ironjar_java_model::ClassPath::open_selected(&locations, is_visible)?;
    Ok(format!("{:?}", classes.inputs()))
}

/// For each member, the variable that lists its dependencies that have a class path, nearest first.
pub fn dependency_variables(
    project: &Project,
    metadata: &Metadata,
    flags: &CargoFlags,
    build: &Command,
) -> Result<Vec<(String, OsString)>> {
    let builds_tests = build.get_args().next().is_some_and(|subcommand| subcommand == "test")
        || flags.value("--example").is_some();
    let mut variables = Vec::new();
    for member in project.members() {
        let manifests = manifests_with_class_path(metadata, member, builds_tests);
        if !manifests.is_empty() {
            variables
                .push((handoff::class_path_manifests(&member.name), env::join_paths(manifests)?));
        }
    }
    Ok(variables)
}

fn manifests_with_class_path<'a>(
    metadata: &'a Metadata,
    root: &Package,
    builds_tests: bool,
) -> Vec<&'a Path> {
    let packages: BTreeMap<_, _> = metadata.packages.iter().map(|it| (&it.id, it)).collect();
    let nodes = metadata.resolve.iter().flat_map(|resolve| &resolve.nodes);
    let edges: BTreeMap<_, _> = nodes.map(|node| (&node.id, &node.deps)).collect();

    let (mut pending, mut seen) = (VecDeque::from([&root.id]), BTreeSet::from([&root.id]));
    let mut manifests = Vec::new();
    while let Some(user) = pending.pop_front() {
        for edge in edges.get(user).copied().into_iter().flatten() {
            let package = packages[&edge.pkg];
            let is_linked = edge.dep_kinds.iter().any(|it| match it.kind {
                DependencyKind::Development => builds_tests && *user == root.id,
                kind => kind == DependencyKind::Normal,
            });
            let is_macro = package.targets.iter().any(|target| target.is_proc_macro());
            if is_linked && !is_macro && seen.insert(&edge.pkg) {
                pending.push_back(&edge.pkg);
                let settings = &package.metadata["jvm"];
                if settings.get("classpath").or(settings.get("maven")).is_some() {
                    manifests.push(package.manifest_path.as_std_path());
                }
            }
        }
    }
    manifests
}
