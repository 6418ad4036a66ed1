//! `cargo jvm package`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use cargo_metadata::{Package, Target};
use ironjar_std::TARGET;

use super::build::linked_sources;
use crate::home::Home;
use crate::jar::{About, Pom, thin};
use crate::project::{CargoFlags, ClassPath, PACKAGE_FOLDER, Project, Settings};
use crate::{cargo, files, jar, report};

#[derive(clap::Args)]
pub struct Options {
    /// Package the library; it needs no crate-type
    #[arg(long, group = "choice")]
    lib: bool,
    /// Package this program
    #[arg(long, value_name = "NAME", group = "choice")]
    bin: Option<String>,
    /// Package this example
    #[arg(long, value_name = "NAME", group = "choice")]
    example: Option<String>,
    /// Leave out the class path and org.rustlang.runtime, which goes into a JAR of its own
    #[arg(long)]
    thin: bool,
    /// The JAR to write [default: target/jvm-package/<profile>/<name>.jar]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    cargo: CargoFlags,
}

pub fn package(options: &Options, home: &Home) -> Result<()> {
    let flags = &options.cargo;
    let project = Project::load(flags, home)?;
    let (package, target) = choose(&project.selected(flags)?, options)?;

    // Only `cargo rustc` can add a crate type, but it takes fewer flags than `cargo build`.
    let lacks_cdylib = is_library(target) && !target.is_cdylib();
    let mut cargo =
        cargo::for_jvm(if lacks_cdylib { "rustc" } else { "build" }, &project, flags, home)?;
    if flags.package().is_none() {
        cargo.arg(format!("--package={}@{}", package.name, package.version));
    }
    cargo.arg(flag_for(target)).args(lacks_cdylib.then_some("--crate-type=cdylib"));
    let class_path = ClassPath::of_member(package, &cargo)?;
    let artifacts = cargo::collect_artifacts(cargo, flags)?;
    let linked = artifacts
        .iter()
        .filter(|it| it.package_id == package.id && flag_for(&it.target) == flag_for(target))
        .find_map(cargo::jar_of)
        .with_context(|| format!("Cargo built no JAR for `{}`", target.name))?;

    let output = options.output.clone().map_or_else(|| default_output(&project, linked), Ok)?;
    let names = Settings::read(package.manifest_path.as_std_path())?
        .crate_names(&target.name.replace('-', "_"));
    let mut pom = Pom {
        group: names.package.clone(),
        artifact: if is_library(target) { package.name.to_string() } else { target.name.clone() },
        version: package.version.to_string(),
        about: About::of(package),
        dependencies: Vec::new(),
    };
    if options.thin {
        let Pom { group, artifact, version, .. } = thin::runtime_pom();
        pom.dependencies =
            [class_path.artifacts(), &[format!("{group}:{artifact}:{version}").parse()?]].concat();
        let is_whole = is_library(target) && class_path.is_empty() && flags.classpath.is_empty();
        thin::write(linked, &pom, is_whole.then_some(&names.package), &output)?;
        thin::write_runtime(&output.with_file_name(thin::RUNTIME_FILE))?;
    } else {
        let described = if is_library(target) { pom.entries() } else { Default::default() };
        jar::merge(linked, described, &class_path.files()?, &output)?;
    }
    if is_library(target) || options.thin {
        files::replace(&output.with_extension("pom"), pom.text().as_bytes())?;
    }
    if let Some(sources) = linked_sources(&project, linked, target) {
        files::copy(&sources, &jar::sources_beside(&output))?;
    }
    if !flags.has("--quiet") && !flags.has("-q") {
        report::status("Packaged", output.display());
    }
    Ok(())
}

/// With no flag: the program that `cargo run` would start, or else the library.
fn choose<'a>(packages: &[&'a Package], options: &Options) -> Result<(&'a Package, &'a Target)> {
    let all =
        || packages.iter().flat_map(|&package| package.targets.iter().map(move |it| (package, it)));
    let has_programs = all().any(|(_, target)| target.is_bin());
    let chosen: Vec<_> = all()
        .filter(|(package, target)| match (&options.bin, &options.example) {
            (Some(name), _) => target.is_bin() && target.name == *name,
            (_, Some(name)) => target.is_example() && target.name == *name,
            _ if options.lib || !has_programs => is_library(target),
            _ => {
                target.is_bin() && package.default_run.as_ref().is_none_or(|it| *it == target.name)
            }
        })
        .collect();
    if let [only] = chosen[..] {
        return Ok(only);
    }
    let choices = all().filter(|(_, it)| it.is_bin() || it.is_example() || is_library(it));
    let choices: Vec<String> = choices
        .map(|(package, target)| format!("-p {} {}", package.name, flag_for(target)))
        .collect();
    bail!(
        "{} to package\nhelp: choose one of\n    {}",
        if chosen.is_empty() { "there is no such target" } else { "there is more than one target" },
        choices.join("\n    ")
    )
}

fn is_library(target: &Target) -> bool {
    target.is_lib()
        || target.is_rlib()
        || target.is_cdylib()
        || target.is_staticlib()
        || target.is_dylib()
}

fn flag_for(target: &Target) -> String {
    match (target.is_bin(), target.is_example()) {
        (true, _) => format!("--bin={}", target.name),
        (_, true) => format!("--example={}", target.name),
        _ => "--lib".to_owned(),
    }
}

fn default_output(project: &Project, linked: &Path) -> Result<PathBuf> {
    let folder = project.target_directory();
    Ok(folder.join(PACKAGE_FOLDER).join(linked.strip_prefix(folder.join(TARGET))?))
}
