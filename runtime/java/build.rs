//! Compiles the Java sources and writes the table that `classes()` returns.

use std::env;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use walkdir::WalkDir;

const SOURCES: &str = "src/main/java";
/// Kotlin's classes, and those of the JDK that `--release 8` hides. They are compiled against and never shipped.
const STUBS: &str = "src/stubs/java";
/// The source of each tuple class. A run of lines that start with `$EACH` repeats for each element.
const TUPLE_TEMPLATE: &str = include_str!("src/templates/Tuple.java.in");
const TUPLE_TYPES: [&str; 12] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"];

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
    compile(&classes, &write_tuples(&out)?)?;

    let is_ours = |name: &&String| name.starts_with("ironjar/") || name.starts_with("org/");
    let mut table = String::from("&[\n");
    for name in names_under(&classes, "class")?.iter().filter(is_ours) {
        let file = format!("/classes/{name}.class");
        writeln!(table, "({name:?}, include_bytes!(concat!(env!(\"OUT_DIR\"), {file:?}))),")?;
    }
    table.push(']');
    Ok(fs::write(out.join("classes.rs"), table)?)
}

fn write_tuples(out: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for length in 1..=TUPLE_TYPES.len() {
        let path = out.join(format!("Tuple{length}.java"));
        fs::write(&path, tuple_source(&TUPLE_TYPES[..length]))?;
        paths.push(path);
    }
    Ok(paths)
}

fn tuple_source(types: &[&str]) -> String {
    let for_each_element = |text: &str, separator: &str| {
        let copies = types.iter().enumerate().map(|(index, name)| {
            text.replace("$TYPE", name)
                .replace("$INDEX", &index.to_string())
                .replace("$POSITION", &(index + 1).to_string())
        });
        copies.collect::<Vec<_>>().join(separator)
    };
    let repeats = |line: &str| line.starts_with("$EACH");
    let lines: Vec<&str> = TUPLE_TEMPLATE.split_inclusive('\n').collect();
    let runs = lines.chunk_by(|a, b| repeats(a) == repeats(b)).map(|run| run.concat());
    runs.map(|run| if repeats(&run) { for_each_element(&run, "") } else { run })
        .collect::<String>()
        .replace("$EACH", "")
        .replace("$LENGTH", &types.len().to_string())
        .replace("$TYPES", &types.join(", "))
        .replace("$WILDCARDS", &for_each_element("?", ", "))
        .replace("$PARAMETERS", &for_each_element("$TYPE _$INDEX", ", "))
        .replace("$FIELDS", &for_each_element("_$INDEX", ", "))
}

fn compile(classes: &Path, generated: &[PathBuf]) -> Result<()> {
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
    command.arg("-classpath").arg(classes).arg("-d").arg(classes).args(generated);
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
