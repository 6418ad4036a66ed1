//! A library's input and output, under what its host does.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{files_with_extension, process};
use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::{trial, workspace};

/// The JAR, and its callers' classes.
static BUILT: LazyLock<Result<(PathBuf, TempDir)>> = LazyLock::new(|| {
    let (folder, classes) = (workspace::folder().join("inout"), tempfile::tempdir()?);
    let jar = workspace::package(&folder, "release")?;
    let mut sources = files_with_extension(&folder.join("java"), "java")?;
    sources.push(workspace::folder().join("java/Check.java"));
    Jdk::from_environment()?.compile(&sources, Some(&jar), classes.path())?;
    Ok((jar, classes))
});

pub fn trials() -> Vec<Trial> {
    let own = |class: &'static str| trial(&format!("inout::{class}"), move || run(class, false));
    let mut trials = Vec::from(["InterruptTest", "StdoutTest", "HostLockTest"].map(own));
    trials.push(trial("inout::WindowsPaths", || {
        run("WindowsPaths", false).and_then(|()| run("WindowsPaths", true))
    }));
    trials
}

fn run(class: &str, is_like_windows: bool) -> Result<()> {
    let (jar, classes) = BUILT.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    let joined = |first: &Path, between: &str, second: &Path| {
        OsString::from_iter([first.as_os_str(), between.as_ref(), second.as_os_str()])
    };
    for jdk in Jdk::under_test()? {
        let (mut java, scratch) = (jdk.java(), tempfile::tempdir()?);
        java.arg(joined(Path::new("-Djava.io.tmpdir"), "=", scratch.path()));
        if is_like_windows {
            java.args(["-Dpath.separator=;", "-cp"]).arg(joined(jar, ";", classes.path()));
        } else {
            java.arg("-cp").arg(env::join_paths([jar, classes.path()])?);
        }
        let outcome = process::succeed(java.args(["Check", class]), process::RUN_LIMIT)
            .with_context(|| format!("on {jdk}"))?;
        ensure!(outcome.stderr.is_empty(), "on {jdk}:\n{}", outcome.stderr);
    }
    Ok(())
}
