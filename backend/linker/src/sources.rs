//! The sources JAR: the API as Java, and the user's Rust where debuggers look for it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use anyhow::{Context, Result};
use ironjar_api::Api;
use ironjar_classfile::Name;

use crate::jar::{self, Entries};
use crate::{LinkJob, OutputKind};

pub fn sources_beside(jar: &Path) -> PathBuf {
    let mut name = jar.file_stem().unwrap_or_default().to_owned();
    name.push("-sources.jar");
    jar.with_file_name(name)
}

/// Cargo names only the workspace's own files by a relative path.
pub fn is_own(path: &str, job: &LinkJob) -> bool {
    let path = Path::new(path);
    !path.has_root() && job.workspace.join(path).is_file()
}

/// For a library with no exports, it removes what an earlier link left.
pub fn write(
    api: &Api,
    rust: &[(Name, Arc<str>)],
    private_package: &str,
    job: &LinkJob,
) -> Result<()> {
    let path = sources_beside(&job.output);
    if api.classes.is_empty() && job.kind == OutputKind::Library {
        return match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            removed => removed.with_context(|| format!("cannot remove {}", path.display())),
        };
    }
    let java = api.sources().into_iter().map(|(name, text)| (name, text.into_bytes()));
    let mut entries: Entries = java.collect();
    for (name, file) in rust {
        let text = fs::read_to_string(job.workspace.join(&**file));
        // Git gives one file other line ends on Windows.
        let text = text.with_context(|| format!("cannot read {file}"))?.replace("\r\n", "\n");
        entries.insert(format!("{private_package}{name}"), text.into_bytes());
    }
    jar::add_manifest(&mut entries, &[]);
    jar::write(&path, entries)
}
