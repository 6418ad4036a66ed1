//! Kotlin calls the `sample`, `tasks` and `numbers` libraries, and Java the last two with no Kotlin
//! library.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::{files_with_extension, process, stem};
use libtest_mimic::Trial;

use crate::{callers, trial, workspace};

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![
        trial("tasks::java", || java_alone(tasks_jar()?, "tasks", "FutureTest")),
        trial("numbers::java", || java_alone(numbers_jar()?, "numbers", "UnsignedTest")),
        trial("numbers::sources", numbers_are_documented),
    ];
    for kotlin in [Kotlin::OLDEST, Kotlin::NEWEST] {
        let version = kotlin.version;
        trials.push(trial(&format!("tasks::kotlin-{version}"), move || callers_pass(kotlin)));
        trials.push(trial(&format!("tasks::refused-by-{version}"), move || refusals(kotlin)));
    }
    trials
}

fn tasks_jar() -> Result<PathBuf> {
    static JAR: LazyLock<Result<PathBuf>> =
        LazyLock::new(|| workspace::package(&workspace::folder().join("tasks"), "release"));
    JAR.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
}

fn numbers_jar() -> Result<PathBuf> {
    static JAR: LazyLock<Result<PathBuf>> =
        LazyLock::new(|| workspace::package(&workspace::folder().join("numbers"), "release"));
    JAR.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
}

fn numbers_are_documented() -> Result<()> {
    let callers = ["java/Check.java", "numbers/java/UnsignedTest.java"];
    let folder = callers::compiled_sources(
        &numbers_jar()?,
        callers.map(|it| workspace::folder().join(it)).into(),
    )?;
    let text = fs::read_to_string(folder.path().join("numbers/wide/Wide.java"))?;
    let notes = [
        "@param port A u16 is from 0 to 65535",
        "@param total A u64 is unsigned and keeps its bits",
        "@param words Each element has the bits",
    ];
    ensure!(notes.iter().all(|note| text.contains(note)), "a note is missing:\n{text}");
    Ok(())
}

fn java_alone(jar: PathBuf, library: &str, class: &str) -> Result<()> {
    let (jdk, classes) = (Jdk::from_environment()?, tempfile::tempdir()?);
    let libraries = Kotlin::OLDEST.libraries(&[COROUTINES])?;
    JarChecker::new(&jdk)?.check_against(&jar, &libraries)?;
    let sources = ["java/Check.java", &format!("{library}/java/{class}.java")];
    jdk.compile(&sources.map(|it| workspace::folder().join(it)), Some(&jar), classes.path())?;
    run(class, &[jar, classes.path().into()])
}

fn callers_pass(kotlin: Kotlin) -> Result<()> {
    let classes = tempfile::tempdir()?;
    let check = workspace::folder().join("java/Check.java");
    Jdk::from_environment()?.compile(&[check], None, classes.path())?;
    let (reflect, metadata) = (kotlin.artifact("reflect"), kotlin.artifact("metadata-jvm"));
    let mut class_path = kotlin.libraries(&[COROUTINES, &reflect, &metadata])?;
    class_path.extend([
        callers::release_jar()?.into(),
        tasks_jar()?,
        numbers_jar()?,
        classes.path().into(),
    ]);
    let sources = files_with_extension(&workspace::folder().join("kotlin"), "kt")?;
    kotlin.compile(&sources, &class_path, classes.path())?;

    // The compiler's version means nothing to the long test.
    let is_due = |name: &String| name != "CrowdTest" || kotlin.version == Kotlin::NEWEST.version;
    let tests = sources.iter().map(|it| stem(it)).filter(|it| it.ends_with("Test")).filter(is_due);
    let failures = tests.filter_map(|class| run(&class, &class_path).err());
    let report = Vec::from_iter(failures.map(|error| format!("{error:#}"))).join("\n");
    ensure!(report.is_empty(), "{report}");
    Ok(())
}

fn run(class: &str, class_path: &[PathBuf]) -> Result<()> {
    for jdk in Jdk::under_test()? {
        let mut java = jdk.java();
        java.args(["-Dironjar.leakcheck=true", "-cp"]).arg(env::join_paths(class_path)?);
        let outcome = process::run(java.args(["Check", class]), &[], process::BUILD_LIMIT)?;
        print!("{}", String::from_utf8_lossy(&outcome.stdout));
        let is_clean = |line: &str| line.ends_with(": 0 bytes, 0 objects, 0 handles");
        let passed = outcome.code == 0 && outcome.stderr.lines().all(is_clean);
        ensure!(passed, "{class} on {jdk}:\n{}", outcome.stderr);
    }
    Ok(())
}

fn refusals(kotlin: Kotlin) -> Result<()> {
    let source = workspace::folder().join("kotlin/refused/Refused.kt");
    let mut class_path = kotlin.libraries(&[COROUTINES])?;
    class_path.extend([callers::release_jar()?.into(), tasks_jar()?]);
    let classes = tempfile::tempdir()?;
    let sources = std::slice::from_ref(&source);
    let report = kotlin.try_to_compile(sources, &class_path, classes.path())?.stderr;
    compare_errors(&source, &report).context(report)
}

fn compare_errors(source: &Path, report: &str) -> Result<()> {
    for (number, line) in (1..).zip(fs::read_to_string(source)?.lines()) {
        let place = format!("Refused.kt:{number}:");
        let mut errors = report.lines().filter(|it| it.contains(&place) && it.contains("error:"));
        match line.split_once(" // ") {
            Some((_, words)) => ensure!(errors.any(|it| it.contains(words)), "accepted: {line}"),
            None => ensure!(errors.next().is_none(), "refused: {line}"),
        }
    }
    Ok(())
}
