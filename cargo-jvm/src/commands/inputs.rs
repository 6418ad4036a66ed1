//! `cargo jvm inputs`, from which Gradle's caches learn what a build depends on.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use crate::home::Home;
use crate::project::{CargoFlags, Project, Settings, graph};
use crate::vendor::embedded;
use crate::{cargo, files, report};

/// The variables that change what Cargo builds start so.
const SETTINGS: [&str; 6] = [
    "RUSTFLAGS",
    "RUSTC_BOOTSTRAP",
    "CARGO_ENCODED_RUSTFLAGS",
    "CARGO_BUILD_RUSTFLAGS",
    "CARGO_PROFILE_",
    "CARGO_INCREMENTAL",
];

/// Prints `inputs DIGEST`, which is the same on every machine. If the build may read more than we
/// can know, it prints `open REASON`.
pub fn inputs(flags: &CargoFlags, home: &Home) -> Result<()> {
    let project = Project::load(flags, home)?;
    let graph = graph::whole(&project, flags, &cargo::for_jvm("build", &project, flags, home)?)?;
    let own_crates = embedded::install(home)?;
    let is_local = |it: &&cargo_metadata::Package| {
        it.source.is_none() && !it.manifest_path.starts_with(&own_crates)
    };

    let mut read: BTreeMap<String, PathBuf> = BTreeMap::new();
    for package in graph.packages.iter().filter(is_local) {
        let manifest = package.manifest_path.as_std_path();
        let folder = manifest.parent().unwrap_or(manifest);
        let has_script =
            package.targets.iter().any(|it| it.is_custom_build() || it.is_proc_macro());
        let has_outer_root = package.targets.iter().any(|it| it.src_path.as_str().contains(".."));
        if has_script || has_outer_root || !Settings::read(manifest)?.classpath.is_empty() {
            return open(&format!("{} has a script, a macro or files elsewhere", package.name));
        }
        for entry in WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_source) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|it| it == "rs")
                && looks_outside(&files::read_text(&path)?)
            {
                return open(&format!("{} reads a variable, or a file elsewhere", path.display()));
            }
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            read.insert(format!("{}/{name}", package.name), path);
        }
    }
    read.extend(["Cargo.toml", "Cargo.lock"].map(|it| (it.to_owned(), project.root().join(it))));
    let folder = env::current_dir()?;
    let configurations = cargo_config2::Walk::new(&folder).enumerate();
    read.extend(configurations.map(|(index, path)| (format!("configuration {index}"), path)));

    let mut digest = Sha256::new();
    let mut add = |part: &[u8]| digest.update([&part.len().to_le_bytes(), part].concat());
    add(format!("{} {}", project.toolchain.version, env!("CARGO_PKG_VERSION")).as_bytes());
    add(format!("{} {}", embedded::DIGEST, ironjar_std::fingerprint()).as_bytes());
    let variables = env::vars_os().map(|it| format!("{}={}", it.0.display(), it.1.display()));
    let mut settings =
        Vec::from_iter(variables.filter(|it| SETTINGS.iter().any(|start| it.starts_with(start))));
    settings.sort();
    add(settings.join("\n").as_bytes());
    for (name, path) in read.iter().filter(|it| it.1.is_file()) {
        add(name.as_bytes());
        add(&fs::read(path)?);
    }
    Ok(report::print([format!("inputs {:x}", digest.finalize())])?)
}

fn open(reason: &str) -> Result<()> {
    Ok(report::print([format!("open {reason}")])?)
}

fn is_source(entry: &DirEntry) -> bool {
    let is_hidden_folder =
        entry.file_type().is_dir() && entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_output =
        |folder: &Path| ["CACHEDIR.TAG", "ironjar/cargo"].iter().any(|it| folder.join(it).exists());
    entry.depth() == 0 || !is_hidden_folder && !is_output(entry.path())
}

/// Goes by the text, so it errs towards yes.
fn looks_outside(source: &str) -> bool {
    let after = |word: &'static str| {
        source.split(word).skip(1).map(|it| it.trim_start_matches(['(', ' ', '=', '\n', '\r']))
    };
    let is_known = |it: &str| {
        ["\"CARGO_PKG_", "\"IRONJAR_BINDINGS\""].iter().any(|known| it.starts_with(known))
    };
    let stays_inside = |it: &str| match it.strip_prefix('"').and_then(|it| it.split('"').next()) {
        Some(path) => !path.contains("..") && !path.contains(':') && !Path::new(path).has_root(),
        None => it.strip_prefix("env!(").is_some_and(is_known),
    };
    let mut paths =
        ["include!", "include_str!", "include_bytes!", "#[path"].into_iter().flat_map(after);
    !after("env!").all(is_known) || !paths.all(stays_inside)
}

#[cfg(test)]
mod tests {
    use super::looks_outside;

    #[test]
    fn only_plain_paths_and_known_variables_stay_inside() {
        for inside in [
            r#"include!(env!("IRONJAR_BINDINGS"))"#,
            r#"include_str!("a/b.txt")"#,
            r#"env!("CARGO_PKG_NAME")"#,
        ] {
            assert!(!looks_outside(inside), "{inside}");
        }
        for outside in
            [r#"option_env!("HOME")"#, r#"#[path = "../a.rs"]"#, "include_bytes!(concat!(a))"]
        {
            assert!(looks_outside(outside), "{outside}");
        }
    }
}
