//! `cargo xtask census`: builds and links the most used crates, each with its default features.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::process::{self, BUILD_LIMIT};
use ironjar_test_support::write_if_changed;

use crate::workspace;

const LIST: &str = include_str!("../census.txt");
const LEAST_PERCENT: usize = 95;

/// Each with words of the message that tells of it.
const CAUSES: [(&str, &str); 7] = [
    ("refused, as its answers would be made up", "has no code for the JVM, where"),
    ("a build script fails", "failed to run custom build command"),
    ("it needs a native library", "it seems to be in the C library"),
    ("the C library lacks a function", "undefined symbol"),
    ("the linker cannot compile it", "cannot run on the JVM"),
    ("the linker cannot compile it", "cannot compile `"),
    ("rustc refuses it", "if this crate builds natively"),
];

pub fn run(filter: &str) -> Result<()> {
    let scratch = workspace::target_dir()?.join("census");
    let builder = Builder::jvm(&workspace::build("cargo-jvm")?, &scratch);
    let all = LIST.lines().filter(|it| !it.starts_with('#')).filter_map(|it| it.split_once(' '));
    let all = Vec::from_iter(all);
    write_workspace(&scratch, &all)?;
    let chosen = Vec::from_iter(all.iter().map(|it| it.0).filter(|name| name.contains(filter)));
    ensure!(!chosen.is_empty(), "no crate's name contains `{filter}`");

    let mut failures = BTreeMap::<&str, Vec<String>>::new();
    for name in &chosen {
        let mut build = builder.command("build", &scratch);
        build.args(["--package", &format!("with-{name}")]);
        // Otherwise the link would take nothing from the crate.
        build.env("IRONJAR_LINK_ALL_OF", name.replace('-', "_"));
        let outcome = process::run(&mut build, &[], BUILD_LIMIT)?;
        eprintln!("{name}: {}", if outcome.code == 0 { "ok" } else { "FAILED" });
        if outcome.code != 0 {
            let (cause, detail) = explain(&outcome.stderr);
            failures.entry(cause).or_default().push(format!("{name}: {detail:.300}"));
        }
    }
    for (cause, crates) in &failures {
        println!("{cause}\n  {}", crates.join("\n  "));
    }
    let passed = chosen.len() - failures.values().flatten().count();
    println!("{passed} of {} build and link", chosen.len());
    ensure!(100 * passed >= LEAST_PERCENT * chosen.len(), "that is under {LEAST_PERCENT}%");
    Ok(())
}

/// One lock file serves all. Cargo turns on only the features of the package that it builds.
fn write_workspace(folder: &Path, crates: &[(&str, &str)]) -> Result<()> {
    let write = |path: &str, text: &str| write_if_changed(&folder.join(path), text.as_bytes());
    let members = Vec::from_iter(crates.iter().map(|(name, _)| format!("with-{name}")));
    std::fs::create_dir_all(folder)?;
    write("Cargo.toml", &format!("[workspace]\nresolver = '3'\nmembers = {members:?}\n"))?;
    for (name, version) in crates {
        let manifest = format!(
            "[package]\nname = 'with-{name}'\nedition = '2024'\n\
             [dependencies]\ncounted = {{ package = '{name}', version = '={version}' }}\n"
        );
        std::fs::create_dir_all(folder.join(format!("with-{name}/src")))?;
        write(&format!("with-{name}/Cargo.toml"), &manifest)?;
        write(&format!("with-{name}/src/main.rs"), "use counted as _;\nfn main() {}\n")?;
    }
    Ok(())
}

fn explain(stderr: &str) -> (&'static str, String) {
    let cause = CAUSES.iter().find(|it| stderr.contains(it.1)).map_or("another cause", |it| it.0);
    let undefined = stderr.split("undefined symbol ").skip(1).filter_map(|it| it.split(',').next());
    let undefined = Vec::from_iter(undefined).join(" ");
    let first_error = stderr.lines().find(|line| line.starts_with("error")).unwrap_or_default();
    (cause, if undefined.is_empty() { first_error.to_owned() } else { undefined })
}
