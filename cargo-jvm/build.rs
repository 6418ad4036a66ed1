//! Embeds the crates that users' projects depend on, with manifests that need no workspace.
//!
//! In a checkout they are neighbours. A published package has none, so it depends on each of them,
//! and their build scripts say where Cargo put them.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sha2::{Digest, Sha256};
use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};
use walkdir::WalkDir;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A package's name is its folder when installed.
const CRATES: [&str; 10] = [
    "ironjar-jvm",
    "ironjar-macros",
    "ironjar-schema",
    "ironjar-links",
    "ironjar-bindgen",
    "ironjar-bindgen-emit",
    "ironjar-classfile",
    "ironjar-kotlin",
    "ironjar-java-model",
    "ironjar-sources",
];

fn main() -> Result<()> {
    let own = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    let is_published = own.join("Cargo.toml.orig").exists();
    // Publishing leaves nothing for a manifest to inherit.
    let workspace = match is_published {
        true => Item::None,
        false => read_manifest(&own.join("../Cargo.toml"))?["workspace"].clone(),
    };
    let (mut files, mut digest) = (String::from("&[\n"), Sha256::new());
    for name in CRATES {
        let folder = match is_published {
            true => {
                env::var(format!("DEP_{}_SOURCE", name.to_uppercase().replace('-', "_")))?.into()
            }
            false => {
                own.join("..").join(workspace["dependencies"][name]["path"].as_str().ok_or(name)?)
            }
        };
        println!("cargo::rerun-if-changed={}", folder.join("src").display());
        let manifest = standalone(read_manifest(&folder.join("Cargo.toml"))?, &workspace)?;
        digest.update(manifest.to_string());
        writeln!(files, "(\"{name}/Cargo.toml\", {:?}.as_bytes()),", manifest.to_string())?;
        for source in sources(&folder)? {
            let relative = source.strip_prefix(&folder)?.to_string_lossy().replace('\\', "/");
            digest.update([relative.as_bytes(), &fs::read(&source)?].concat());
            writeln!(files, "({:?}, include_bytes!({source:?})),", format!("{name}/{relative}"))?;
        }
    }
    files.push(']');
    println!("cargo::rustc-env=CRATES_DIGEST={:.16x}", digest.finalize());
    println!("cargo::rustc-env=HOST_TARGET={}", env::var("TARGET")?);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("crates.rs"), files)?)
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
    // The build script is only for this one.
    let package = manifest["package"].as_table_mut().ok_or("a package is a table")?;
    package.retain(|key, _| !matches!(key, "build" | "links"));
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
    let package = resolved.get("package").and_then(Value::as_str).unwrap_or(name);
    if CRATES.contains(&package) {
        resolved.insert("path", format!("../{package}").into());
    } else if resolved.contains_key("path") {
        return Err(format!("an embedded crate needs `{package}`, which is not embedded").into());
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
