//! What the workspace's dependencies mean for a build.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, Package};
use ironjar_std::TARGET;

use super::{CargoFlags, Project};
use crate::process::{self, Reported};
use crate::{files, vendor};

/// Nothing if no member depends on more than the `jvm` crate. `build` is from [`crate::cargo::for_jvm`].
pub fn load(project: &Project, flags: &CargoFlags, build: &Command) -> Result<Option<Metadata>> {
    let mut dependencies = project.members().iter().flat_map(|member| &member.dependencies);
    if dependencies.all(|it| it.name == vendor::PUBLIC[0] || it.kind == DependencyKind::Build) {
        return Ok(None);
    }
    whole(project, flags, build).map(Some)
}

/// Also brings `Cargo.lock` up to date.
pub fn whole(project: &Project, flags: &CargoFlags, build: &Command) -> Result<Metadata> {
    let mut cargo = project.cargo("metadata");
    cargo.args(["--format-version=1", "--filter-platform", TARGET]);
    // Only the shim can tell Cargo about the target.
    cargo.envs(build.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let switches = ["--all-features", "--no-default-features", "--offline", "--locked", "--frozen"];
    cargo.args(switches.into_iter().filter(|switch| flags.has(switch)));
    for option in ["--manifest-path", "--config", "--features", "-F"] {
        cargo.args(flags.values(option).flat_map(|value| [option, value]));
    }
    remembered(project, cargo)
}

/// Asking takes as long as the rest of a build that has nothing to do.
fn remembered(project: &Project, cargo: Command) -> Result<Metadata> {
    let (folder, members) = (env::current_dir()?, project.members().iter().map(|it| &it.id));
    let question = (Vec::from_iter(cargo.get_args()), &folder, Vec::from_iter(members));
    let name = files::digest((question, &project.toolchain.commit, env::var_os("CARGO_HOME")));
    let file = project.build_directory().join(TARGET).join("graphs").join(name);
    let key = |graph: &Metadata| {
        let manifests = graph.packages.iter().map(|it| it.manifest_path.clone().into());
        let in_root = ["Cargo.toml", "Cargo.lock"].map(|it| project.root().join(it));
        let read: Vec<PathBuf> =
            manifests.chain(in_root).chain(cargo_config2::Walk::new(&folder)).collect();
        let flags = ["RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS"].map(env::var_os);
        files::digest((Vec::from_iter(read.iter().map(|it| files::identity(it).ok())), flags))
    };
    let known = fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    if let Some((_, graph)) = known.filter(|(was, graph): &(String, Metadata)| *was == key(graph)) {
        return Ok(graph);
    }
    let graph = ask(cargo)?;
    // Cargo marks its folder as a cache only if it is the one to make it.
    if project.build_directory().exists() {
        files::replace(&file, &serde_json::to_vec(&(key(&graph), &graph))?)?;
    }
    Ok(graph)
}

/// Runs a `cargo metadata`. Its warnings are held back, because the build repeats them.
pub(super) fn ask(mut cargo: Command) -> Result<Metadata> {
    let output = cargo.output().with_context(|| process::cannot_run(&cargo))?;
    if !output.status.success() {
        eprint!("{}", String::from_utf8_lossy(&output.stderr));
    }
    Reported::check(output.status)?;
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// Options that give each ported macro a profile of its own. Cargo would otherwise take the one
/// that a native build left, which has no port.
pub fn separate_macros(graph: &Metadata, ported: &[&str]) -> Vec<String> {
    let macros = graph.packages.iter().filter(|package| {
        ported.contains(&package.name.as_str())
            && package.targets.iter().any(|target| target.is_proc_macro())
    });
    let options = macros.flat_map(|package| {
        let spec = format!("{}@{}", package.name, package.version);
        ["dev", "release"]
            .map(|it| format!("--config=profile.{it}.package.{spec:?}.codegen-units=255"))
    });
    options.collect()
}

/// The settings of path dependencies that are no members. Cargo does not watch them.
pub fn settings_outside_workspace(graph: &Metadata) -> Vec<String> {
    let is_outside =
        |it: &&Package| it.source.is_none() && !graph.workspace_members.contains(&it.id);
    let settings = graph.packages.iter().filter(is_outside).filter_map(|it| it.metadata.get("jvm"));
    settings.map(ToString::to_string).collect()
}
