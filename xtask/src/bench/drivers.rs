//! Compiles the Java that runs a benchmark.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use ironjar_java_model::maven;
use ironjar_test_support::jdk::Jdk;

use crate::workspace::execute;

/// Gives the class path: `classes`, `own_jar`, and the `libraries` from Maven.
pub fn compile(
    jdk: &Jdk,
    sources: &[PathBuf],
    classes: &Path,
    own_jar: Option<&Path>,
    libraries: &[&str],
) -> Result<OsString> {
    let artifacts = libraries.iter().map(|it| it.parse()).collect::<Result<Vec<_>, _>>()?;
    let jars = maven::resolve(&artifacts, || {})?;
    let own = [classes].into_iter().chain(own_jar);
    let class_path = env::join_paths(own.chain(jars.iter().map(PathBuf::as_path)))?;
    let mut javac = jdk.tool("javac");
    javac.args(["-Xlint:all,-classfile", "-Werror", "-cp"]).arg(&class_path).arg("-d").arg(classes);
    execute(javac.args(sources))?;
    Ok(class_path)
}
