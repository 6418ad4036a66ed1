//! `cargo jvm new` and `cargo jvm vendor`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, Table, value};

use crate::home::Home;
use crate::process::{self, Reported};
use crate::{files, report, toolchain, vendor};

const LIBRARY: &str = include_str!("../../templates/lib.rs");

#[derive(clap::Args)]
pub struct Options {
    /// The folder to create
    path: PathBuf,
    /// Create a library for Java to call, not a program
    #[arg(long)]
    lib: bool,
    /// The package's name [default: the folder's]
    #[arg(long)]
    name: Option<String>,
    /// The version control system, as for `cargo new`
    #[arg(long)]
    vcs: Option<String>,
}

/// Cargo checks the name, sets up version control and joins an enclosing workspace.
pub fn new(options: &Options, home: &Home) -> Result<()> {
    let mut cargo = toolchain::choose(home)?.cargo("new");
    cargo.arg(if options.lib { "--lib" } else { "--bin" });
    cargo.args(options.name.as_ref().map(|name| format!("--name={name}")));
    cargo.args(options.vcs.as_ref().map(|vcs| format!("--vcs={vcs}")));
    cargo.arg("--").arg(&options.path);
    Reported::check(cargo.status().with_context(|| process::cannot_run(&cargo))?)?;

    let path = options.path.join("Cargo.toml");
    let mut manifest: DocumentMut = files::read_text(&path)?.parse()?;
    // Added again below, it is the last table, so that a dependency can be appended to the file.
    manifest.remove("dependencies");
    if options.lib {
        let crate_types = value(Array::from_iter(["lib", "cdylib"]));
        manifest["lib"] = Table::from_iter([("crate-type", crate_types)]).into();
        files::replace(&options.path.join("src/lib.rs"), LIBRARY.as_bytes())?;
    }
    let jvm = value(vendor::jvm_dependency());
    manifest["dependencies"] = Table::from_iter([("jvm", jvm)]).into();
    files::replace(&path, manifest.to_string().as_bytes())?;
    vendor::copy_into_workspace(Some(&path)).map(drop)
}

pub fn vendor(manifest: Option<&Path>) -> Result<()> {
    match vendor::copy_into_workspace(manifest)?.join(" and ") {
        packages if packages.is_empty() => report::warning("no manifest asks for an Ironjar crate"),
        packages => report::status("Vendored", format!("{packages}; commit the folder `.ironjar`")),
    }
    Ok(())
}
