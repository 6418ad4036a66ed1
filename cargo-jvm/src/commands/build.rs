//! `cargo jvm build`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cargo_metadata::Target;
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
        if let Some(folder) =
            project.link_folder(jar, &library.target).filter(|_| programs.contains(&jar))
        {
            placed.set_file_name(format!("{}-lib.jar", library.target.name));
            files::copy(&folder.join(jar.file_name().unwrap_or_default()), &placed)?;
            let program = flags.for_program(&jar.file_stem().unwrap_or_default().to_string_lossy());
            cargo::collect_artifacts(cargo::for_jvm("build", &project, &program, home)?, &program)?;
        }
        if let Some(sources) = linked_sources(&project, jar, &library.target)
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

/// The sources JAR that the linker wrote. Cargo does not know it, and leaves it behind.
pub fn linked_sources(project: &Project, jar: &Path, target: &Target) -> Option<PathBuf> {
    let folder = project.link_folder(jar, target)?;
    if !target.is_bin() && !target.is_example() {
        return Some(jar::sources_beside(&folder.join(jar.file_name()?))).filter(|it| it.is_file());
    }
    // A program is linked under a name with a hash, and then copied.
    let (start, content) = (target.name.replace('-', "_") + "-", fs::read(jar).ok()?);
    let is_original = |it: &fs::DirEntry| {
        it.file_name().to_string_lossy().starts_with(&start)
            && it.metadata().is_ok_and(|it| it.len() == content.len() as u64)
            && fs::read(it.path()).is_ok_and(|it| it == content)
    };
    let originals = fs::read_dir(folder).ok()?.flatten().filter(is_original);
    originals.map(|it| jar::sources_beside(&it.path())).find(|it| it.is_file())
}
