//! Runs the JDK's compiler.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

pub fn run_javac(sources: &[PathBuf], class_path: Option<&Path>, output: &Path) -> Result<()> {
    let javac = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Path::new(&home).join("bin").join("javac"),
        None => PathBuf::from("javac"),
    };
    let version = Command::new(&javac).arg("-version").output().with_context(|| {
        format!(
            "Building Ironjar needs a JDK, 8 or later, but `{}` did not start. \
             Install a JDK and set JAVA_HOME to its folder.",
            javac.display()
        )
    })?;
    let is_jdk_8 = String::from_utf8_lossy(&version.stderr).contains("javac 1.8");

    let mut command = Command::new(&javac);
    command.args(if is_jdk_8 {
        &["-source", "8", "-target", "8"][..]
    } else {
        &["--release", "8"]
    });
    // The `options` lint only says that release 8 is old.
    command.args(["-Xlint:all,-options", "-Werror", "-g:source,lines", "-encoding", "UTF-8"]);
    command.arg("-classpath").arg(class_path.unwrap_or(output)).arg("-d").arg(output).args(sources);
    ensure!(command.status()?.success(), "`{}` could not compile the runtime", javac.display());
    Ok(())
}

pub fn files_under(root: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    let mut paths: Vec<PathBuf> = entries.map(|it| Ok(it?.into_path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    Ok(paths)
}
