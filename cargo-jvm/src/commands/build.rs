//! `cargo jvm build`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::home::Home;
use crate::project::{CargoFlags, Project};
use crate::{cargo, files, jar};

pub fn build(flags: &CargoFlags, home: &Home) -> Result<()> {
    let project = Project::load(flags, home)?;
    let cargo = cargo::for_jvm("build", &project, flags, home)?;
    for artifact in cargo::collect_artifacts(cargo, flags)? {
        if let Some(jar) = cargo::jar_of(&artifact)
            && let Some(sources) = linked_sources(&project, jar)
            && !(artifact.fresh && jar::sources_beside(jar).exists())
        {
            files::copy(&sources, &jar::sources_beside(jar))?;
        }
    }
    Ok(())
}

/// The sources JAR that the linker wrote for a library. Cargo does not know it, and leaves it behind.
pub fn linked_sources(project: &Project, jar: &Path) -> Option<PathBuf> {
    let linked = project.link_folder(jar)?.join(jar.file_name()?);
    Some(jar::sources_beside(&linked)).filter(|sources| sources.is_file())
}
