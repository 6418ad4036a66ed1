//! Each `guest/java/*Test.java` mistreats the library beside it, in a JVM of its own on every JDK.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Result, anyhow, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, process, stem};
use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::callers::LEAKS;
use crate::{trial, workspace};

const NOTHING_LEFT: &str = "ironjar leakcheck guest: 0 bytes, 0 objects, 0 handles";

/// Debug builds have the longest chains of calls, and the most functions in their cycles.
const ALSO_IN_DEBUG: [&str; 2] = ["LockTest", "StackEdgeTest"];

/// The JAR, and the classes of the tests.
type Built = LazyLock<Result<(PathBuf, TempDir)>>;

static DEBUG: Built = LazyLock::new(|| build("dev"));
static RELEASE: Built = LazyLock::new(|| build("release"));

fn sources() -> Result<Vec<PathBuf>> {
    let shared = ["Check", "Footprint", "Virtual"];
    let mut sources = files_with_extension(&workspace::folder().join("guest/java"), "java")?;
    sources.extend(shared.map(|name| workspace::folder().join(format!("java/{name}.java"))));
    Ok(sources)
}

fn build(profile: &str) -> Result<(PathBuf, TempDir)> {
    let jar = workspace::package(&workspace::folder().join("guest"), profile)?;
    let classes = tempfile::tempdir()?;
    Jdk::from_environment()?.compile(&sources()?, Some(&jar), classes.path())?;
    Ok((jar, classes))
}

pub fn trials() -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for source in sources()?.into_iter().filter(|source| stem(source).ends_with("Test")) {
        let class = stem(&source);
        let debug = ALSO_IN_DEBUG.contains(&&*class).then_some(("debug", &DEBUG));
        for (label, built) in debug.into_iter().chain([("release", &RELEASE)]) {
            let (class, text) = (class.to_string(), fs::read_to_string(&source)?);
            let name = format!("guest::{class}::{label}");
            trials.push(trial(&name, move || run(built, &class, &text)));
        }
    }
    Ok(trials)
}

fn run(built: &Built, class: &str, source: &str) -> Result<()> {
    let (jar, classes) = built.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    let flags = source.lines().filter_map(|line| line.strip_prefix("//@ flags:"));
    let may_leak = source.contains(LEAKS);
    for jdk in Jdk::under_test()? {
        let mut java = jdk.java();
        java.args(flags.clone().flat_map(str::split_whitespace));
        java.args((!may_leak).then_some("-Dironjar.leakcheck=true"));
        java.arg("-cp").arg(env::join_paths([jar, classes.path()])?);
        let outcome = process::run(java.args(["Check", class]), &[], process::RUN_LIMIT)?;
        ensure!(
            outcome.code == 0 && (may_leak || outcome.stderr.trim_end() == NOTHING_LEFT),
            "on {jdk}:\n{}",
            outcome.stderr_excerpt()
        );
    }
    Ok(())
}
