//! With `release = 17`, javac knows every variant of an enum, and a value may be a record.

use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process};

use crate::{callers, libraries, workspace};

/// A pattern `switch` and a record pattern need JDK 21.
fn modern_jdk() -> Result<Jdk> {
    Jdk::under_test()?
        .into_iter()
        .find(|jdk| jdk.release >= 21)
        .context("this needs JDK 21 or later")
}

/// The caller compiles against the sources too.
pub fn records() -> Result<()> {
    let (jar, jdk, folder) =
        (libraries::jar("modern", "dev")?, modern_jdk()?, tempfile::tempdir()?);
    let sources = callers::unpacked_sources(&jar, &folder.path().join("sources"))?;
    for (classes, more) in [("twin", &sources[..]), ("classes", &[])] {
        let mut javac = jdk.tool("javac");
        javac
            .args(["-Xlint:all,-classfile", "-Werror", "-cp"])
            .arg(&jar)
            .arg("-d")
            .arg(folder.path().join(classes));
        javac.args(
            ["java/Check.java", "modern/java/RecordTest.java"]
                .map(|it| workspace::folder().join(it)),
        );
        process::succeed(javac.args(more), process::RUN_LIMIT)?;
    }
    let mut java = jdk.java();
    java.arg("-cp").arg(env::join_paths([jar, folder.path().join("classes")])?);
    process::succeed(java.args(["Check", "RecordTest"]), process::RUN_LIMIT).map(drop)
}

pub fn check() -> Result<()> {
    let package = workspace::folder().join("modern");
    let (jar, jdk) = (&*libraries::jar("modern", "dev")?, modern_jdk()?);
    let folder = tempfile::tempdir()?;
    let compile = |text: &str| {
        let source = folder.path().join("Exhaustive.java");
        fs::write(&source, text)?;
        let mut javac = jdk.tool("javac");
        javac.args(["-Xlint:all,-classfile", "-Werror", "-cp"]).arg(jar).arg(source);
        process::run(&mut javac, &[], process::RUN_LIMIT)
    };

    let whole = fs::read_to_string(package.join("java/Exhaustive.java"))?;
    let lacking: String = whole.lines().filter(|line| !line.ends_with("// removable")).collect();
    let refusal = compile(&lacking)?.stderr;
    ensure!(refusal.contains("does not cover all possible"), "javac said: {refusal}");
    let outcome = compile(&whole)?;
    ensure!(outcome.code == 0, "{}", outcome.stderr);

    let mut java = jdk.java();
    java.arg("-cp").arg(env::join_paths([jar, folder.path()])?).arg("Exhaustive");
    let mut printed = process::succeed(&mut java, process::RUN_LIMIT)?.stdout;
    printed.retain(|&byte| byte != b'\r');
    ensure_same_output(b"13\nhi\nx\nend\n", &printed)
}
