//! `cargo xtask lint`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use ironjar_test_support::repository;

use crate::workspace::{self, execute};

pub fn run() -> Result<()> {
    let files = files_not_ignored()?;
    // rustfmt gets the files themselves, as no package holds std's overlay or the templates.
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args(["--check", "--edition", "2024"]);
    rustfmt.args(
        files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs")),
    );
    let mut failures = Vec::new();
    if execute(&mut rustfmt).is_err() {
        failures.push("rustfmt".to_owned());
    }

    // The root and each standalone package have a lock file.
    for folder in
        files.iter().filter(|file| file.ends_with("Cargo.lock")).filter_map(|lock| lock.parent())
    {
        // Its harness runs clippy, once it has written the bindings that the package includes.
        if !folder.ends_with("tests/bindings") && execute(&mut clippy(folder)?).is_err() {
            failures.push(format!("clippy in {}", folder.display()));
        }
    }
    ensure!(failures.is_empty(), "these checks failed: {}", failures.join(", "));
    Ok(())
}

fn clippy(folder: &Path) -> Result<Command> {
    let mut clippy = workspace::cargo();
    // The tests' profile and folder, so that build scripts and macros are compiled once for both.
    clippy.current_dir(folder).env("CARGO_TARGET_DIR", workspace::target_dir()?);
    clippy.args([
        "clippy",
        "--release",
        "--workspace",
        "--all-targets",
        "--all-features",
        "--keep-going",
    ]);
    clippy.args(["--", "-D", "warnings"]);
    Ok(clippy)
}

fn files_not_ignored() -> Result<Vec<PathBuf>> {
    let walk = ignore::WalkBuilder::new(repository())
        .require_git(false)
        .sort_by_file_path(Path::cmp)
        .build();
    walk.map(|entry| Ok(entry?.into_path())).collect()
}
