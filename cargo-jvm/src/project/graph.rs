//! What the workspace's dependencies mean for a build.

use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::{DependencyKind, Metadata, Package};
use ironjar_std::TARGET;

use super::{CargoFlags, Project};
use crate::process::{self, Reported};

/// Nothing if no member depends on more than the `jvm` crate. `build` is from [`crate::cargo::for_jvm`].
pub fn load(project: &Project, flags: &CargoFlags, build: &Command) -> Result<Option<Metadata>> {
    let mut dependencies = project.members().iter().flat_map(|member| &member.dependencies);
    if dependencies.all(|it| it.name == "jvm" || it.kind == DependencyKind::Build) {
        return Ok(None);
    }
    let mut cargo = process::cargo("metadata");
    cargo.args(["--format-version=1", "--filter-platform", TARGET]);
    // Only the shim can tell Cargo about the target.
    cargo.envs(build.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let switches = ["--all-features", "--no-default-features", "--offline", "--locked", "--frozen"];
    cargo.args(switches.into_iter().filter(|switch| flags.has(switch)));
    for option in ["--manifest-path", "--config", "--features", "-F"] {
        cargo.args(flags.values(option).flat_map(|value| [option, value]));
    }
    ask(cargo).map(Some)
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
