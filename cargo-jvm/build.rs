//! Embeds the crates that users' projects depend on, with manifests that need no workspace.
//!
//! A published package has no neighbours, so `embedded` links to them, and `cargo package` copies
//! what it links to. Cargo would skip a folder with a `Cargo.toml`, hence the manifests' other name.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Each crate's folder in the repository, and its package name, which is its folder when installed.
const CRATES: [(&str, &str); 9] = [
    ("runtime/jvm", "jvm"),
    ("macros", "ironjar-macros"),
    ("runtime/schema", "ironjar-schema"),
    ("bindgen", "ironjar-bindgen"),
    ("bindgen/classpath", "ironjar-classpath"),
    ("bindgen/emit", "ironjar-bindgen-emit"),
    ("bindgen/sources", "ironjar-sources"),
    ("backend/classfile", "ironjar-classfile"),
    ("backend/kotlin", "ironjar-kotlin"),
];

fn main() -> Result<()> {
    let own = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let (root, manifest_name) = match own.join("Cargo.toml.orig").exists() {
        true => (own.join("embedded"), "manifest.toml"),
        false => (own.join(".."), "Cargo.toml"),
    };
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let workspace = read_manifest(&root.join(manifest_name))?;
    let mut files = String::from("&[\n");
    for (folder, name) in CRATES {
        let folder = root.join(folder);
        println!("cargo::rerun-if-changed={}", folder.join("src").display());
        let manifest =
            standalone(read_manifest(&folder.join(manifest_name))?, &workspace["workspace"])?;
        writeln!(files, "(\"{name}/Cargo.toml\", {:?}.as_bytes()),", manifest.to_string())?;
        for source in sources(&folder)? {
            let relative = source.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            writeln!(files, "({:?}, include_bytes!({source:?})),", format!("{name}/{relative}"))?;
        }
    }
    files.push(']');
    Ok(fs::write(out.join("crates.rs"), files)?)
}

fn read_manifest(path: &Path) -> Result<DocumentMut> {
    println!("cargo::rerun-if-changed={}", path.display());
    Ok(fs::read_to_string(path)?.parse()?)
}

fn sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let entries = WalkDir::new(folder.join("src")).sort_by_file_name();
    for entry in entries {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn standalone(mut manifest: DocumentMut, workspace: &Item) -> Result<DocumentMut> {
    for table in ["lints", "test", "bench", "example"] {
        manifest.remove(table);
    }
    for (key, value) in entries(manifest.get_mut("package")) {
        if value.get("workspace").is_some() {
            *value = workspace["package"][key.get()].clone();
        }
    }
    resolve_dependencies(manifest.as_table_mut(), workspace)?;
    for (_, target) in entries(manifest.get_mut("target")) {
        resolve_dependencies(target.as_table_like_mut().ok_or("a target is a table")?, workspace)?;
    }
    Ok(manifest)
}

fn resolve_dependencies(owner: &mut dyn TableLike, workspace: &Item) -> Result<()> {
    owner.remove("dev-dependencies");
    for table in ["dependencies", "build-dependencies"] {
        for (name, dependency) in entries(owner.get_mut(table)) {
            *dependency = resolve(name.get(), dependency, workspace)?.into();
        }
    }
    Ok(())
}

fn resolve(name: &str, dependency: &Item, workspace: &Item) -> Result<InlineTable> {
    let mut resolved = as_table(dependency)?;
    if resolved.remove("workspace").is_some() {
        for (key, inherited) in as_table(&workspace["dependencies"][name])? {
            match (resolved.get_mut(&key), inherited) {
                (Some(Value::Array(features)), Value::Array(more)) => features.extend(more),
                (_, inherited) => _ = resolved.insert(key, inherited),
            }
        }
    }
    if resolved.contains_key("path") {
        let package = resolved.get("package").and_then(Value::as_str).unwrap_or(name);
        if !CRATES.iter().any(|&(_, embedded)| embedded == package) {
            return Err(
                format!("an embedded crate needs `{package}`, which is not embedded").into()
            );
        }
        resolved.insert("path", format!("../{package}").into());
    }
    resolved.fmt();
    Ok(resolved)
}

fn as_table(dependency: &Item) -> Result<InlineTable> {
    match dependency.clone().into_value() {
        Ok(Value::InlineTable(mut table)) => {
            table.set_dotted(false);
            Ok(table)
        }
        Ok(version @ Value::String(_)) => Ok(InlineTable::from_iter([("version", version)])),
        _ => Err("a dependency is a version or a table".into()),
    }
}

fn entries(table: Option<&mut Item>) -> impl Iterator<Item = (toml_edit::KeyMut<'_>, &mut Item)> {
    table.and_then(Item::as_table_like_mut).into_iter().flat_map(TableLike::iter_mut)
}
