//! With `release = 17`, javac knows every variant of an enum.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process};

use crate::workspace;

pub fn modern_jar() -> Result<&'static Path> {
    static JAR: LazyLock<Result<PathBuf>> =
        LazyLock::new(|| workspace::package(&workspace::folder().join("modern"), "dev"));
    JAR.as_deref().map_err(|error| anyhow!("{error:#}"))
}

pub fn check() -> Result<()> {
    let package = workspace::folder().join("modern");
    let jar = modern_jar()?;
    let jdk = Jdk::under_test()?.into_iter().find(|jdk| jdk.release >= 21);
    let jdk = jdk.context("a pattern `switch` needs JDK 21 or later")?;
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
    ensure_same_output(
        b"13\nhi\nx\nend\n",
        &process::succeed(&mut java, process::RUN_LIMIT)?.stdout,
    )
}
