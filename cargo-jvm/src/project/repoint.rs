//! Repairing a `jvm` or `ironjar-bindgen` dependency whose path was written on another machine.
//!
//! Cargo refuses to describe a workspace with such a dependency, so we find the manifests ourselves.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use toml_edit::{Document, Item, TableLike, Value};

use crate::{files, report};

const MANIFEST: &str = "Cargo.toml";
/// The installed crates that projects name. They are side by side.
const CRATES: [&str; 2] = ["jvm", "ironjar-bindgen"];

pub fn repoint_jvm_dependencies(manifest: Option<&Path>, jvm_crate: &str) -> Result<()> {
    let start = manifest.map_or_else(env::current_dir, std::path::absolute)?;
    let mut pending = Vec::new();
    for folder in start.ancestors() {
        let Some(manifest) = read(folder) else { continue };
        let is_workspace = manifest.contains_key("workspace");
        if is_workspace || pending.is_empty() {
            pending.push(folder.to_owned());
        }
        if is_workspace {
            break;
        }
    }

    let mut seen = HashSet::new();
    while let Some(folder) = pending.pop() {
        let Ok(folder) = folder.canonicalize() else { continue };
        if seen.insert(folder.clone())
            && let Some(manifest) = read(&folder)
        {
            repoint(&manifest, &folder, jvm_crate)?;
            pending.extend(members(&manifest, &folder));
            let paths = dependencies(&manifest).filter_map(|(_, it)| it.get("path")?.as_str());
            pending.extend(paths.map(|path| folder.join(path)));
        }
    }
    Ok(())
}

/// A manifest that cannot be read is left for Cargo to report.
fn read(folder: &Path) -> Option<Document<String>> {
    Document::parse(fs::read_to_string(folder.join(MANIFEST)).ok()?).ok()
}

/// Replaces just the path's bytes, so that line endings and layout stay as they are.
fn repoint(manifest: &Document<String>, folder: &Path, jvm_crate: &str) -> Result<()> {
    let mut stale: Vec<_> = dependencies(manifest)
        .filter_map(|(name, dependency)| {
            let package = dependency.get("package").and_then(Item::as_str).unwrap_or(name);
            let path = dependency.get("path").filter(|_| CRATES.contains(&package))?;
            is_stale(path.as_str()?, package, folder).then_some((path.span()?, package))
        })
        .collect();
    if stale.is_empty() {
        return Ok(());
    }
    stale.sort_by_key(|(span, _)| span.start);
    let mut text = manifest.raw().to_owned();
    let installed = |package| Path::new(jvm_crate).with_file_name(package).display().to_string();
    for (span, package) in stale.iter().rev() {
        text.replace_range(span.clone(), &Value::from(installed(package)).to_string());
    }
    let path = folder.join(MANIFEST).canonicalize()?;
    files::replace(&path, text.as_bytes())?;
    for (_, package) in &stale {
        let (manifest, to) = (path.display(), installed(package));
        report::status("Repointed", format!("the `{package}` dependency in {manifest} to {to}"));
    }
    Ok(())
}

fn is_stale(path: &str, package: &str, folder: &Path) -> bool {
    let installed = Path::new("crates").join(package);
    Path::new(&path.replace('\\', "/")).ends_with(installed) && !folder.join(path).exists()
}

fn members(manifest: &Document<String>, folder: &Path) -> Vec<PathBuf> {
    let root = PathBuf::from(glob::Pattern::escape(&folder.to_string_lossy()));
    let patterns = manifest.get("workspace").and_then(|it| it.get("members")?.as_array());
    let patterns = patterns.into_iter().flatten().filter_map(Value::as_str);
    let matches = patterns.filter_map(|pattern| glob::glob(root.join(pattern).to_str()?).ok());
    matches.flatten().flatten().collect()
}

fn dependencies(manifest: &Document<String>) -> impl Iterator<Item = (&str, &Item)> {
    let targets = entries(manifest.get("target")).map(|(_, target)| target);
    let owners = [manifest.as_item()].into_iter().chain(manifest.get("workspace")).chain(targets);
    let kinds = ["dependencies", "dev-dependencies", "build-dependencies"];
    owners.flat_map(move |owner| kinds.map(|kind| owner.get(kind))).flat_map(entries)
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter)
}
