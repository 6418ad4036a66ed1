//! The tasks in docs/side-by-side.md: the Rust prints what the Java does, and is about as short.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process};

use crate::{build, library_jars, scratch};

const PAGE: &str = include_str!("../../../docs/side-by-side.md");

/// Each with a word of its heading.
pub fn tasks() -> impl Iterator<Item = (String, &'static str)> {
    let name = |task: &str| task.split_whitespace().nth(1).unwrap_or_default().to_lowercase();
    PAGE.split("\n## ").skip(1).map(move |task| (format!("shown_{}", name(task)), task))
}

pub fn check(name: &str, task: &str) -> Result<()> {
    let block = |language: &str| {
        let mut blocks = task.split("```");
        blocks
            .find_map(|it| it.strip_prefix(language)?.strip_prefix('\n'))
            .context("a block is missing")
    };
    let (command, java, rust) = (block("sh")?, block("java")?, block("rust")?);
    let [java_lines, rust_lines] =
        [java, rust].map(|it| it.lines().filter(|it| !it.is_empty()).count());
    ensure!(
        5 * rust_lines <= 6 * java_lines,
        "{rust_lines} lines of Rust, and {java_lines} of Java"
    );
    ensure!(!rust.contains("unwrap") && !rust.contains("expect("), "the Rust unwraps");

    let arguments: Vec<&str> =
        command.split_whitespace().skip(1).map(|it| it.trim_matches('\'')).collect();
    let maven =
        Vec::from_iter(arguments.windows(2).filter(|it| it[0] == "--maven").map(|it| it[1]));
    let package = BoundPackage::new(&scratch(), name, &maven)?;
    let mut bind = Command::new(env!("CARGO_BIN_EXE_jvm-bindgen"));
    process::succeed(bind.current_dir(&package.folder).args(arguments), process::BUILD_LIMIT)?;
    package.write_main(rust)?;
    let jar = build(&package)?;

    let (jdks, classes) = (Jdk::under_test()?, tempfile::tempdir()?);
    let libraries = maven.into_iter().map(library_jars).collect::<Result<Vec<_>>>()?.concat();
    let with_libraries =
        |own: &Path| env::join_paths(libraries.iter().map(AsRef::as_ref).chain([own]));
    let (source, class_path) = (classes.path().join("Main.java"), with_libraries(classes.path())?);
    fs::write(&source, java)?;
    let mut javac = jdks[0].tool("javac");
    process::succeed(
        javac.args(["--release", "17", "-cp"]).arg(&class_path).arg(source),
        process::RUN_LIMIT,
    )?;
    for jdk in &jdks {
        let run = |own: &Path, class: &str| {
            process::succeed(
                jdk.java().arg("-cp").arg(with_libraries(own)?).arg(class),
                process::RUN_LIMIT,
            )
        };
        let (expected, actual) =
            (run(classes.path(), "Main")?, run(&jar, &format!("{name}.ironjar.Main"))?);
        ensure!(!expected.stdout.is_empty(), "the Java prints nothing");
        ensure_same_output(&expected.stdout, &actual.stdout)
            .with_context(|| format!("on {jdk}"))?;
    }
    Ok(())
}
