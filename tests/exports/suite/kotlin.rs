//! Kotlin calls the libraries.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin};
use ironjar_test_support::{files_with_extension, stem};
use libtest_mimic::Trial;

use crate::libraries::{all_pass, jar, run};
use crate::{callers, trial, workspace};

pub fn trials() -> Vec<Trial> {
    let mut trials = vec![trial("numbers::sources", numbers_are_documented)];
    for kotlin in [Kotlin::OLDEST, Kotlin::NEWEST] {
        let version = kotlin.version;
        trials.push(trial(&format!("tasks::kotlin-{version}"), move || callers_pass(kotlin)));
        trials.push(trial(&format!("tasks::refused-by-{version}"), move || refusals(kotlin)));
    }
    trials
}

fn numbers_are_documented() -> Result<()> {
    let callers = ["java/Check.java", "numbers/java/UnsignedTest.java"];
    let folder = callers::compiled_sources(
        &jar("numbers", "release")?,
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

fn callers_pass(kotlin: Kotlin) -> Result<()> {
    let classes = tempfile::tempdir()?;
    let check = workspace::folder().join("java/Check.java");
    Jdk::from_environment()?.compile(&[check], None, classes.path())?;
    let (reflect, metadata) = (kotlin.artifact("reflect"), kotlin.artifact("metadata-jvm"));
    let mut class_path = kotlin.libraries(&[COROUTINES, &reflect, &metadata])?;
    class_path.extend([
        callers::release_jar()?.into(),
        jar("modern", "dev")?,
        classes.path().into(),
    ]);
    for library in ["tasks", "numbers", "idioms", "ecosystem"] {
        class_path.push(jar(library, "release")?);
    }
    let sources = files_with_extension(&workspace::folder().join("kotlin"), "kt")?;
    kotlin.compile(&sources, &class_path, classes.path())?;

    // The compiler's version means nothing to the long test.
    let is_due = |name: &String| name != "CrowdTest" || kotlin.version == Kotlin::NEWEST.version;
    let tests = sources.iter().map(|it| stem(it)).filter(|it| it.ends_with("Test")).filter(is_due);
    all_pass(tests.map(|class| run(&class, &class_path)))
}

fn refusals(kotlin: Kotlin) -> Result<()> {
    let source = workspace::folder().join("kotlin/refused/Refused.kt");
    let mut class_path = kotlin.libraries(&[COROUTINES])?;
    class_path.extend([callers::release_jar()?.into(), jar("tasks", "release")?]);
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
