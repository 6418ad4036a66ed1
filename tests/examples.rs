//! Each example, given each `cases/NAME.in` as its argument, must print `cases/NAME.out` on every JDK.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::example::Example;
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, files_with_extension, process};
use libtest_mimic::{Arguments, Trial};

fn main() -> Result<ExitCode> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples");
    let builder = Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &scratch);
    let trials = Example::all(&scratch)?.into_iter().map(|example| {
        let builder = builder.clone();
        let name = format!("examples::{}", example.name);
        Trial::test(name, move || {
            check(&example, &builder).map_err(|error| format!("{error:#}").into())
        })
    });
    Ok(libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code())
}

fn check(example: &Example, builder: &Builder) -> Result<()> {
    let jdks = Jdk::under_test()?;
    let inputs = files_with_extension(&example.folder.join("cases"), "in")?;
    ensure!(!inputs.is_empty(), "the example has no cases");

    process::succeed(&mut example.package(builder), process::BUILD_LIMIT)?;
    JarChecker::new(&jdks[0])?.check(&example.jar)?;
    example.compile_caller(&jdks[0])?;
    for jdk in &jdks {
        for input in &inputs {
            check_case(example, jdk, input)
                .with_context(|| format!("{} on {jdk}", input.display()))?;
        }
    }
    Ok(())
}

fn check_case(example: &Example, jdk: &Jdk, input: &Path) -> Result<()> {
    let outcome = process::succeed(example.caller(jdk)?.arg(input), process::RUN_LIMIT)?;
    ensure!(outcome.stderr.is_empty(), "stderr is not empty:\n{}", outcome.stderr_excerpt());
    ensure_same_output(&fs::read(input.with_extension("out"))?, &outcome.stdout)
}
