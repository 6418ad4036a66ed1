//! A program must print what its twin in Java does.

use std::ffi::OsStr;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, process, stem};

use crate::{bound, build, folder, library_jars};

pub fn check(path: &Path) -> Result<()> {
    let (name, source) = (stem(path), fs::read_to_string(path)?);
    let mut headers = source.lines().filter_map(|line| line.strip_prefix("//@ ")?.split_once(": "));
    let (_, coordinates) = headers.next().context("the program has no `//@ maven:` line")?;
    let options: Vec<String> = headers.map(|(key, value)| format!("--{key}={value}")).collect();
    let package = bound(&name, coordinates, &options)?;
    package.write_main(&source)?;
    let jar = build(&package)?;

    let (jdks, libraries) = (Jdk::under_test()?, library_jars(coordinates)?);
    JarChecker::new(&jdks[0])?.check_against(&jar, &libraries)?;
    let (launcher, twin_classes) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let twin: String = name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let with_libraries =
        |own: &Path| env::join_paths(libraries.iter().map(AsRef::as_ref).chain([own]));
    let twin_path = with_libraries(twin_classes.path())?;
    let twin_source = folder().join(format!("twins/{twin}.java"));
    jdks[0].compile(&[twin_source], Some(Path::new(&twin_path)), twin_classes.path())?;
    jdks[0].compile(&[folder().join("InChildLoader.java")], None, launcher.path())?;

    for jdk in &jdks {
        let run = |class_path: &OsStr, class: &str| {
            let mut java = jdk.java();
            java.arg("-cp").arg(launcher.path()).arg("InChildLoader").arg(class_path).arg(class);
            process::succeed(java.env("LC_ALL", "C.UTF-8"), process::RUN_LIMIT)
        };
        let expected = run(&twin_path, &twin)?;
        ensure!(!expected.stdout.is_empty(), "the twin prints nothing");
        let actual = run(&with_libraries(&jar)?, &format!("{name}.ironjar.Main"))?;
        ensure_same_output(&expected.stdout, &actual.stdout)
            .with_context(|| format!("on {jdk}"))?;
    }
    Ok(())
}
