//! Compiles the Java sources and writes the table that `classes()` returns.

use std::env;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use walkdir::WalkDir;

const SOURCES: &str = "src/main/java";
/// JDK classes that `--release 8` hides. They are compiled against and never shipped.
const STUBS: &str = "src/stubs/java";

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed={SOURCES}");
    println!("cargo::rerun-if-changed={STUBS}");
    println!("cargo::rerun-if-env-changed=JAVA_HOME");
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let classes = out.join("classes");
    if classes.exists() {
        fs::remove_dir_all(&classes)?;
    }
    fs::create_dir(&classes)?;
    compile(&classes)?;

    let is_ours = |name: &&String| name.starts_with("ironjar/") || name.starts_with("org/");
    let mut table = String::from("&[\n");
    for name in names_under(&classes, "class")?.iter().filter(is_ours) {
        let file = format!("/classes/{name}.class");
        writeln!(table, "({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), {file:?}))),")?;
    }
    table.push(']');
    Ok(fs::write(out.join("classes.rs"), table)?)
}

fn compile(classes: &Path) -> Result<()> {
    let javac = match env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
        Some(home) => Path::new(&home).join("bin").join("javac"),
        None => PathBuf::from("javac"),
    };
    let version = Command::new(&javac).arg("-version").output().map_err(|error| {
        format!(
            "Building Ironjar needs a JDK, 8 or later, but `{}` did not start: {error}. \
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
    command.arg("-classpath").arg(classes).arg("-d").arg(classes);
    for root in [SOURCES, STUBS] {
        let names = names_under(Path::new(root), "java")?;
        command.args(names.iter().map(|name| format!("{root}/{name}.java")));
    }
    if command.status()?.success() {
        Ok(())
    } else {
        Err(format!("`{}` could not compile the Java runtime", javac.display()).into())
    }
}

/// The internal class names of the files with this extension, sorted.
fn names_under(root: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in WalkDir::new(root) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|found| found == extension) {
            let name = path.strip_prefix(root)?.with_extension("");
            names.push(name.to_string_lossy().replace('\\', "/"));
        }
    }
    names.sort();
    Ok(names)
}
