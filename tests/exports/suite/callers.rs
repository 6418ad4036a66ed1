//! Each `java/*Test.java` runs against the sample library, in debug and release, on every JDK.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::Kotlin;
use ironjar_test_support::{files_with_extension, process, stem};
use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::{trial, workspace};

const NOTHING_LEFT: &str = "ironjar leakcheck sample: 0 bytes, 0 objects, 0 handles";

/// A test class that says this of itself is not checked for leaks.
pub const LEAKS: &str = "runs without the leak check";

struct Sample {
    jar: PathBuf,
    classes: TempDir,
}

static DEBUG: LazyLock<Result<Sample>> = LazyLock::new(|| Sample::build("dev"));
static RELEASE: LazyLock<Result<Sample>> = LazyLock::new(|| Sample::build("release"));

fn built(sample: &'static LazyLock<Result<Sample>>) -> Result<&'static Sample> {
    (**sample).as_ref().map_err(|error| anyhow!("{error:#}"))
}

pub fn release_jar() -> Result<&'static Path> {
    Ok(&built(&RELEASE)?.jar)
}

fn sources() -> Result<Vec<PathBuf>> {
    files_with_extension(&workspace::folder().join("java"), "java")
}

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for source in sources()?.into_iter().filter(|source| stem(source).ends_with("Test")) {
        let class: Arc<str> = stem(&source).into();
        let may_leak = std::fs::read_to_string(&source)?.contains(LEAKS);
        for (label, sample) in [("debug", &DEBUG), ("release", &RELEASE)] {
            let class = Arc::clone(&class);
            trials.push(trial(&format!("{class}::{label}"), move || {
                built(sample)?.run(&class, may_leak)
            }));
        }
    }
    trials.push(trial("slices_stay_arrays", slices_stay_arrays));
    Ok(trials)
}

/// Only speed would show that a slice is copied again.
fn slices_stay_arrays() -> Result<()> {
    let mut jar = zip::ZipArchive::new(File::open(release_jar()?)?)?;
    let names = Vec::from_iter(jar.file_names().map(str::to_owned));
    for (module, is_copied) in [("/sample$in_place", false), ("/sample$views", true)] {
        let mut bytes = Vec::new();
        for name in names.iter().filter(|name| name.contains(module)) {
            jar.by_name(name)?.read_to_end(&mut bytes)?;
        }
        let copies = String::from_utf8_lossy(&bytes).contains("/ArrayViews");
        ensure!(!bytes.is_empty() && copies == is_copied, "{module} copies arrays: {copies}");
    }
    Ok(())
}

impl Sample {
    fn build(profile: &str) -> Result<Self> {
        let (jdk, classes) = (Jdk::from_environment()?, tempfile::tempdir()?);
        let jar = workspace::package(&workspace::folder().join("sample"), profile)?;
        JarChecker::new(&jdk)?.check_against(&jar, &Kotlin::OLDEST.libraries(&[])?)?;
        jdk.compile(&sources()?, Some(&jar), classes.path())?;
        Ok(Self { jar, classes })
    }

    fn run(&self, class: &str, may_leak: bool) -> Result<()> {
        for jdk in Jdk::under_test()? {
            let mut java = jdk.java();
            java.args((!may_leak).then_some("-Dironjar.leakcheck=true"));
            java.arg("-cp").arg(env::join_paths([&self.jar, self.classes.path()])?);
            let outcome = process::run(java.args(["Check", class]), &[], process::RUN_LIMIT)?;
            ensure!(
                outcome.code == 0 && (may_leak || outcome.stderr.trim_end() == NOTHING_LEFT),
                "on {jdk}:\n{}",
                outcome.stderr
            );
        }
        Ok(())
    }
}

pub fn unpacked_sources(jar: &Path, folder: &Path) -> Result<Vec<PathBuf>> {
    let path = jar.with_file_name(format!("{}-sources.jar", stem(jar)));
    let mut archive = zip::ZipArchive::new(File::open(&path).context("there is no sources JAR")?)?;
    archive.extract(folder)?;
    let names = archive.file_names().filter(|name| name.ends_with(".java"));
    Ok(names.map(|name| folder.join(name)).collect())
}

/// Unpacks the sources of a JAR, and compiles them with their callers.
pub fn compiled_sources(jar: &Path, mut callers: Vec<PathBuf>) -> Result<TempDir> {
    let (folder, classes) = (tempfile::tempdir()?, tempfile::tempdir()?);
    callers.extend(unpacked_sources(jar, folder.path())?);
    Jdk::from_environment()?.compile(&callers, Some(jar), classes.path())?;
    Ok(folder)
}

/// The tests must compile against the sources as they do against the classes.
pub fn sources_compile() -> Result<()> {
    let folder = compiled_sources(&built(&DEBUG)?.jar, sources()?)?;
    let point = std::fs::read_to_string(folder.path().join("sample/values/Point.java"))?;
    ensure!(point.contains("A point in the plane."), "the docs are missing:\n{point}");
    let odd = std::fs::read_to_string(folder.path().join("sample/texts/Odd.java"))?;
    ensure!(odd.contains(r#"super("{ $1 \n\" }");"#), "a text has changed:\n{odd}");
    Ok(())
}
