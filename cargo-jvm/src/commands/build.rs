//! `cargo jvm build`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::home::Home;
use crate::project::{CargoFlags, Project};
use crate::{cargo, files, handoff, jar, report};

#[derive(clap::Args)]
pub struct Options {
    /// Link every JAR anew, and write the time and memory of each pass and the sizes, as JSON
    #[arg(long, value_name = "FILE")]
    metrics: Option<PathBuf>,
    /// Link every JAR anew, and print this function's IR after each pass, such as `shop::total`
    #[arg(long, value_name = "NAME")]
    dump_ir: Option<String>,
    #[command(flatten)]
    cargo: CargoFlags,
}

pub fn build(Options { metrics, dump_ir, cargo: flags }: &Options, home: &Home) -> Result<()> {
    let project = Project::load(flags, home)?;
    let mut cargo = cargo::for_jvm("build", &project, flags, home)?;
    let reports = metrics.as_ref().map(|_| tempfile::tempdir()).transpose()?;
    cargo.envs(reports.iter().map(|folder| (handoff::METRICS, folder.path())));
    let dumps = dump_ir.as_ref().map(|_| tempfile::tempdir()).transpose()?;
    cargo.envs(dumps.iter().map(|folder| (handoff::DUMPS, folder.path())));
    cargo.envs(dump_ir.iter().map(|name| (handoff::DUMPED_FUNCTION, name)));
    let artifacts = cargo::collect_artifacts(cargo, flags)?;
    let programs = artifacts.iter().filter(|it| it.executable.is_some());
    let programs: Vec<&Path> = programs.filter_map(cargo::jar_of).collect();
    for library in artifacts.iter().filter(|it| it.executable.is_none()) {
        let Some(jar) = cargo::jar_of(library) else { continue };
        let mut placed = jar.to_owned();
        // Cargo gives both one name, and places there whichever it finishes last.
        if let Some(folder) = project.link_folder(jar).filter(|_| programs.contains(&jar)) {
            placed.set_file_name(format!("{}-lib.jar", library.target.name));
            files::copy(&folder.join(jar.file_name().unwrap_or_default()), &placed)?;
            let program = flags.for_program(&jar.file_stem().unwrap_or_default().to_string_lossy());
            cargo::collect_artifacts(cargo::for_jvm("build", &project, &program, home)?, &program)?;
        }
        if let Some(sources) = linked_sources(&project, jar)
            && !(library.fresh && jar::sources_beside(&placed).exists())
        {
            files::copy(&sources, &jar::sources_beside(&placed))?;
        }
    }
    dump_ir.iter().zip(dumps).try_for_each(|(name, dumps)| print_dumps(dumps.path(), name))?;
    metrics.iter().zip(reports).try_for_each(|(file, reports)| gather(reports.path(), file))
}

fn print_dumps(folder: &Path, name: &str) -> Result<()> {
    let mut text = String::new();
    for file in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        text += &files::read_text(file?.path())?;
    }
    ensure!(
        !text.is_empty(),
        "no JAR has a function `{name}`\nhelp: it may be inlined; a debug build keeps each one"
    );
    Ok(report::print(text.lines().map(str::to_owned))?)
}

/// Joins the links' reports into one object, by their file names.
fn gather(reports: &Path, file: &Path) -> Result<()> {
    let mut all = BTreeMap::<String, serde_json::Value>::new();
    for report in fs::read_dir(reports)? {
        let report = report?;
        let name = report.file_name().to_string_lossy().into_owned();
        all.insert(name, serde_json::from_slice(&fs::read(report.path())?)?);
    }
    files::replace(file, format!("{:#}\n", serde_json::to_value(all)?).as_bytes())
}

/// The sources JAR that the linker wrote for a library. Cargo does not know it, and leaves it behind.
pub fn linked_sources(project: &Project, jar: &Path) -> Option<PathBuf> {
    let linked = project.link_folder(jar)?.join(jar.file_name()?);
    Some(jar::sources_beside(&linked)).filter(|sources| sources.is_file())
}
