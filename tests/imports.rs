//! Each program in tests/imports must behave as its twin in Java does. See docs/internals/testing.md.

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, Outcome};
use ironjar_test_support::{ensure_same_output, files_with_extension, repository, stem};
use libtest_mimic::{Arguments, Trial};

const PROFILES: [(&str, &str); 2] = [("dev", "debug"), ("release", "release")];

fn main() -> Result<ExitCode> {
    let suite = Arc::new(LazyLock::new(Suite::new));
    let mut trials = Vec::new();
    for source in files_with_extension(&package().join("src/bin"), "rs")? {
        for (profile, label) in PROFILES {
            let (suite, name) = (Arc::clone(&suite), stem(&source));
            trials.push(Trial::test(format!("imports::{name}::{label}"), move || {
                let suite = (**suite).as_ref().map_err(|error| format!("{error:#}"))?;
                suite.check(&name, profile).map_err(|error| format!("{error:#}").into())
            }));
        }
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn package() -> PathBuf {
    repository().join("tests/imports")
}

struct Suite {
    builder: Builder,
    jdks: Vec<Jdk>,
    checker: JarChecker,
    /// The fixtures, and the twin of each program.
    classes: tempfile::TempDir,
}

impl Suite {
    fn new() -> Result<Self> {
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("imports");
        let (jdks, classes) = (Jdk::under_test()?, tempfile::tempdir()?);
        let mut sources = files_with_extension(&package().join("fixture"), "java")?;
        sources.extend(files_with_extension(&package().join("twins"), "java")?);
        jdks[0].compile(&sources, None, classes.path())?;
        Ok(Self {
            builder: Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &scratch),
            checker: JarChecker::new(&jdks[0])?,
            jdks,
            classes,
        })
    }

    fn check(&self, name: &str, profile: &str) -> Result<()> {
        let mut build = self.builder.command("build", &package());
        build.args(["--locked", "--profile", profile, "--bin", name]);
        process::succeed(&mut build, process::BUILD_LIMIT)?;
        let jar = self.builder.output(profile, name);
        self.checker.check(&jar)?;

        for jdk in &self.jdks {
            let expected = self.run(jdk, &jar, &upper_camel_case(name))?;
            ensure!(!expected.stdout.is_empty(), "the twin prints nothing\n{}", expected.stderr);
            let actual = self.run(jdk, &jar, &format!("{name}.ironjar.Main"))?;
            ensure_same_behaviour(&expected, &actual)
                .map_err(|error| anyhow!("{error}\nstderr:\n{}", actual.stderr_excerpt()))
                .with_context(|| format!("{} on {jdk}", jar.display()))?;
        }
        Ok(())
    }

    fn run(&self, jdk: &Jdk, jar: &Path, class: &str) -> Result<Outcome> {
        let mut java = jdk.java();
        java.arg("-cp").arg(env::join_paths([jar, self.classes.path()])?).arg(class);
        process::run(java.env("LC_ALL", "C.UTF-8"), &[], process::RUN_LIMIT)
    }
}

fn ensure_same_behaviour(java: &Outcome, rust: &Outcome) -> Result<()> {
    ensure_same_output(&java.stdout, &rust.stdout)?;
    ensure_same_output(without_frames(java).as_bytes(), without_frames(rust).as_bytes())?;
    ensure!(rust.code == java.code, "the exit code is {}, and Java's {}", rust.code, java.code);
    Ok(())
}

fn without_frames(outcome: &Outcome) -> String {
    outcome.stderr.split_inclusive('\n').filter(|line| !line.starts_with('\t')).collect()
}

fn upper_camel_case(name: &str) -> String {
    name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
