//! The flags that keep the builder's machine out of a crate's code.
//!
//! Cargo seeds symbol names with a hash of paths and of the host, and rustc writes paths into
//! panic messages. Both reach the JAR, so we give our own.

use std::env;
use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::Result;
use walkdir::WalkDir;

use super::invocation::Invocation;
use crate::process::{path_variable, shown_package};

/// Names the file that the plugins write.
const BINDINGS: &str = "IRONJAR_BINDINGS";

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Project,
    Sysroot,
}

/// Changes `arguments`, which are those of `invocation`. The user's own flags still win.
pub fn apply(build: Build, invocation: &Invocation, arguments: &mut Vec<OsString>) -> Result<()> {
    let Some(package) = path_variable("CARGO_MANIFEST_DIR") else { return Ok(()) };
    let (folder, name) = (env::current_dir()?, shown_package());
    let mut flags = Vec::new();
    // Cargo names a workspace's own sources relative to its root.
    let own = package.strip_prefix(&folder).ok().filter(|_| invocation.has_relative_source());
    match own {
        Some(own) => {
            let root = if build == Build::Sysroot { "/rustc/library/" } else { "" };
            flags.push(remap(&folder, root));
            flags.extend(remaps(&package, own, &(root.to_owned() + &with_slashes(own))));
        }
        None => flags.extend(remaps(&package, &package, &name)),
    }
    if let Some(generated) = path_variable("OUT_DIR") {
        flags.extend(remaps(&generated, &generated, &format!("{name}out/")));
    }
    if let Some(bindings) = path_variable(BINDINGS).as_deref().and_then(Path::parent) {
        flags.push(remap(&bindings.join("bindings.rs"), "/bindings.rs"));
    }
    // Messages keep the real paths. The sysroot's are gone once it is built.
    if build == Build::Project && invocation.values("--remap-path-scope").next().is_none() {
        flags.push("--remap-path-scope=object".into());
    }
    let is_seed = |it: &&mut OsString| it.to_str().is_some_and(|it| it.starts_with("metadata="));
    if let Some(seed) = arguments.iter_mut().find(is_seed) {
        *seed = format!("metadata={}", identity(build, invocation, &package)).into();
    }
    arguments.splice(..0, flags);
    Ok(())
}

/// For a copy of the package at hand, which rustc reads in its place.
pub fn remaps_for_copy(
    copy: &Path,
    package: &Path,
    invocation: &Invocation,
) -> Result<Vec<OsString>> {
    let own =
        package.strip_prefix(env::current_dir()?).ok().filter(|_| invocation.has_relative_source());
    Ok(remaps(copy, copy, &own.map_or_else(shown_package, with_slashes)))
}

/// Tells apart all crates that one program can hold.
fn identity(build: Build, invocation: &Invocation, package: &Path) -> String {
    let parts = Vec::from_iter(package.iter().map(|part| part.to_string_lossy()));
    let source = match parts.windows(2).rposition(|it| it == ["git", "checkouts"]) {
        // The repository and the commit.
        Some(start) => parts[start + 2..].join("/"),
        None => (if package.join("Cargo.toml.orig").exists() { "registry" } else { "path" }).into(),
    };
    let root = invocation.source().map(|it| env::current_dir().unwrap_or_default().join(it));
    let root = root.as_deref().and_then(|it| it.strip_prefix(package).ok()).map(with_slashes);
    let features = invocation.values("--cfg").filter(|it| it.starts_with("feature="));
    let kinds = [build == Build::Sysroot, invocation.has("--test")];
    let features = String::from_iter(features);
    format!("{}{source}/{}{kinds:?}{features}", shown_package(), root.unwrap_or_default())
        .replace(char::is_whitespace, "")
}

/// Shows the files in `folder`, which rustc knows as `spelled`, below `shown`.
///
/// rustc joins the rest of a path with the host's separator, so on Windows each folder needs a flag.
fn remaps(folder: &Path, spelled: &Path, shown: &str) -> Vec<OsString> {
    let walk = WalkDir::new(folder).max_depth(if MAIN_SEPARATOR == '/' { 0 } else { usize::MAX });
    let holds_sources = |it: &walkdir::DirEntry| {
        let is_hidden = it.file_name().as_encoded_bytes().starts_with(b".");
        it.depth() == 0
            || it.file_type().is_dir() && !is_hidden && !it.path().join("CACHEDIR.TAG").exists()
    };
    let inner = walk.into_iter().filter_entry(holds_sources).flatten().filter_map(|entry| {
        let inner = entry.path().strip_prefix(folder).ok()?;
        let from = PathBuf::from_iter(spelled.components().chain(inner.components()));
        let is_everything = from.as_os_str().is_empty();
        (!is_everything).then(|| remap(&from, &(shown.to_owned() + &with_slashes(inner))))
    });
    inner.collect()
}

fn remap(from: &Path, to: &str) -> OsString {
    OsString::from_iter([
        "--remap-path-prefix=".as_ref(),
        from.as_os_str(),
        "=".as_ref(),
        to.as_ref(),
    ])
}

/// Each part is followed by a slash.
fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy() + "/").collect()
}
