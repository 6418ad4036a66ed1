//! The user's workspace, as the flags for Cargo select it.

pub mod class_path;
mod flags;
pub mod graph;
mod settings;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use cargo_metadata::{Metadata, Package, Target};
pub use class_path::ClassPath;
pub use flags::CargoFlags;
pub use settings::Settings;

use crate::home::Home;
use crate::toolchain::{self, Toolchain};
use crate::vendor;

/// The folder in the target directory that `package` writes to.
pub const PACKAGE_FOLDER: &str = "jvm-package";

pub struct Project {
    metadata: Metadata,
    pub toolchain: Toolchain,
    /// What every run of Cargo needs, in order to find Ironjar's crates.
    options: Vec<String>,
}

impl Project {
    pub fn load(flags: &CargoFlags, home: &Home) -> Result<Self> {
        let manifest = flags.value("--manifest-path");
        let toolchain = toolchain::choose(home)?;
        let options = vendor::cargo_options(manifest.map(Path::new), home)?;

        let mut cargo = toolchain.cargo("metadata");
        cargo.args(["--format-version=1", "--no-deps"]);
        cargo.args(manifest.map(|path| format!("--manifest-path={path}")));
        cargo.args(flags.values("--config").map(|config| format!("--config={config}")));
        cargo.envs(flags.value("--target-dir").map(|folder| ("CARGO_TARGET_DIR", folder)));
        Ok(Self { metadata: graph::ask(cargo)?, toolchain, options })
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = self.toolchain.cargo(subcommand);
        cargo.args(&self.options);
        cargo
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub fn members(&self) -> &[Package] {
        &self.metadata.packages
    }

    /// For each member, the link keys of its own settings and of the members that it depends on,
    /// which name what they export.
    pub fn link_keys(&self) -> Result<Vec<(&Package, Vec<String>)>> {
        let by_folder: BTreeMap<&Path, &Package> = (self.members().iter())
            .filter_map(|member| Some((member.manifest_path.parent()?.as_std_path(), member)))
            .collect();
        let mut known: BTreeMap<&Path, String> = BTreeMap::new();
        for (&folder, member) in &by_folder {
            known.insert(folder, Settings::read(member.manifest_path.as_std_path())?.link_key());
        }
        let mut keys = Vec::new();
        for (&own, &member) in &by_folder {
            let (mut pending, mut reached) = (vec![own], BTreeSet::new());
            while let Some(folder) = pending.pop() {
                if let Some(package) = by_folder.get(folder).filter(|_| !reached.contains(folder)) {
                    let paths = package.dependencies.iter().filter_map(|it| it.path.as_ref());
                    pending.extend(paths.map(|path| path.as_std_path()));
                }
                reached.insert(folder);
            }
            keys.push((
                member,
                reached.into_iter().filter_map(|it| known.get(it).cloned()).collect(),
            ));
        }
        Ok(keys)
    }

    /// The members that `-p` names, else those that Cargo builds by default.
    pub fn selected(&self, flags: &CargoFlags) -> Result<Vec<&Package>> {
        let Some(spec) = flags.package() else {
            return Ok(self.metadata.workspace_default_packages());
        };
        let name = spec.split_once('@').map_or(spec, |(name, _)| name);
        match self.members().iter().find(|member| *member.name == name) {
            Some(member) => Ok(vec![member]),
            None => bail!("the workspace has no package `{name}`"),
        }
    }

    pub fn target_directory(&self) -> &Path {
        self.metadata.target_directory.as_std_path()
    }

    /// Where Cargo keeps what it does not hand to the user; by default the target directory.
    pub fn build_directory(&self) -> &Path {
        self.metadata
            .build_directory
            .as_ref()
            .unwrap_or(&self.metadata.target_directory)
            .as_std_path()
    }

    /// The folder in which the linker wrote what Cargo then placed at `jar`.
    pub fn link_folder(&self, jar: &Path, target: &Target) -> Option<PathBuf> {
        let relative = jar.parent()?.strip_prefix(self.target_directory()).ok()?;
        Some(self.build_directory().join(relative).join(if target.is_example() {
            ""
        } else {
            "deps"
        }))
    }
}
