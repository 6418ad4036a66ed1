//! The libraries that have their Java tests in their own `java` folder.

use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Result, anyhow, ensure};
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::kotlin::{COROUTINES, Kotlin, resolve};
use ironjar_test_support::{files_with_extension, process, stem};
use libtest_mimic::Trial;

use crate::{callers, trial, workspace};

const NAMES: [&str; 4] = ["ecosystem", "idioms", "numbers", "tasks"];

/// The tests that run with another library on the class path. The rest have none, not even Kotlin's.
const HOSTS: [(&str, &str); 2] = [
    ("JacksonTest", "com.fasterxml.jackson.core:jackson-databind:2.18.2"),
    ("Slf4jTest", "ch.qos.logback:logback-classic:1.5.38"),
];

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::from_iter(
        NAMES.map(|name| trial(&format!("{name}::java"), move || tests_pass(name, "release"))),
    );
    trials.push(trial("idioms::debug", || tests_pass("idioms", "dev")));
    trials.push(trial("idioms::sources_compile", || {
        callers::compiled_sources(&jar("idioms", "release")?, sources("idioms", &["JacksonTest"])?)
            .map(drop)
    }));
    trials.push(trial("two_jars", two_jars));
    trials
}

/// Packages each library once.
pub fn jar(name: &'static str, profile: &'static str) -> Result<PathBuf> {
    type Packaged = Arc<OnceLock<Result<PathBuf>>>;
    static ALL: Mutex<BTreeMap<[&str; 2], Packaged>> = Mutex::new(BTreeMap::new());
    let jar =
        ALL.lock().expect("nothing panics with it").entry([name, profile]).or_default().clone();
    let packaged = jar.get_or_init(|| workspace::package(&workspace::folder().join(name), profile));
    packaged.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
}

fn sources(library: &str, but: &[&str]) -> Result<Vec<PathBuf>> {
    let mut sources =
        files_with_extension(&workspace::folder().join(library).join("java"), "java")?;
    sources.retain(|source| !but.contains(&&*stem(source)));
    sources.push(workspace::folder().join("java/Check.java"));
    Ok(sources)
}

fn tests_pass(library: &'static str, profile: &'static str) -> Result<()> {
    let (jar, jdk, classes) =
        (jar(library, profile)?, Jdk::from_environment()?, tempfile::tempdir()?);
    JarChecker::new(&jdk)?.check_against(&jar, &Kotlin::OLDEST.libraries(&[COROUTINES])?)?;
    let sources = sources(library, &[])?;
    let tests = sources.iter().map(|it| stem(it)).filter(|it| it.ends_with("Test")).map(|class| {
        let hosts = resolve(HOSTS.iter().filter(|it| it.0 == class).map(|it| &it.1))?;
        Ok((class, [vec![jar.clone(), classes.path().into()], hosts].concat()))
    });
    let tests: Vec<(String, Vec<PathBuf>)> = tests.collect::<Result<_>>()?;
    let all = env::join_paths(tests.iter().flat_map(|it| &it.1))?;
    jdk.compile(&sources, Some(all.as_ref()), classes.path())?;
    all_pass(tests.iter().map(|(class, class_path)| run(class, class_path)))
}

fn two_jars() -> Result<()> {
    let [first, second] = [jar("idioms", "release")?, jar("ecosystem", "release")?];
    let (classes, both) = (tempfile::tempdir()?, env::join_paths([&first, &second])?);
    Jdk::from_environment()?.compile(
        &sources("common", &[])?,
        Some(both.as_ref()),
        classes.path(),
    )?;
    run("TwoJarsTest", &[first.clone(), second.clone(), classes.path().into()])?;
    run("TwoJarsTest", &[second, first, classes.path().into()])
}

pub fn all_pass(results: impl Iterator<Item = Result<()>>) -> Result<()> {
    let report =
        Vec::from_iter(results.filter_map(|it| Some(format!("{:#}", it.err()?)))).join("\n");
    ensure!(report.is_empty(), "{report}");
    Ok(())
}

pub fn run(class: &str, class_path: &[PathBuf]) -> Result<()> {
    for jdk in Jdk::under_test()? {
        let mut java = jdk.java();
        java.args(["-Dironjar.leakcheck=true", "-cp"]).arg(env::join_paths(class_path)?);
        let outcome = process::run(java.args(["Check", class]), &[], process::BUILD_LIMIT)?;
        print!("{}", String::from_utf8_lossy(&outcome.stdout));
        // Tokio's runtime and the loggers are statics, which keep their bytes and their threads.
        let is_clean = |line: &str| {
            line.ends_with(": 0 bytes, 0 objects, 0 handles")
                || line.contains(" ecosystem: ") && line.contains(" 0 objects")
        };
        let passed = outcome.code == 0 && outcome.stderr.lines().all(is_clean);
        ensure!(passed, "{class} on {jdk}:\n{}", outcome.stderr);
    }
    Ok(())
}
