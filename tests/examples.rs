//! Each example, given each `cases/NAME.in` as its argument, must print `cases/NAME.out` on every JDK.
//! One with a `tests` folder must also pass a native `cargo test`.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use ironjar_test_support::cargo::Builder;
use ironjar_test_support::example::Example;
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{ensure_same_output, files_with_extension, process};
use libtest_mimic::{Arguments, Trial};

/// Its bindings take minutes to build, so it is left to `cargo xtask long`.
const LONG_EXAMPLE: &str = "order-report";

fn main() -> Result<ExitCode> {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let shared = scratch.join("libraries");
    let mut trials = Vec::new();
    for example in Example::all(&scratch.join("examples"))? {
        let name = format!("examples::{}", example.name);
        if example.folder.join("tests").is_dir() {
            let command = Builder::native(&shared).command("test", &example.folder);
            trials.push(trial(format!("{name}::native"), || check_own_tests(command)));
        }
        let builder = Builder::jvm(Path::new(env!("CARGO_BIN_EXE_cargo-jvm")), &shared);
        let is_long = example.name == LONG_EXAMPLE;
        trials.push(trial(name, move || check(&example, &builder)).with_ignored_flag(is_long));
    }
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}

fn trial(name: String, check: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || check().map_err(|error| format!("{error:#}").into()))
}

fn check_own_tests(mut cargo_test: Command) -> Result<()> {
    let outcome = process::run(&mut cargo_test, &[], process::BUILD_LIMIT)?;
    let stdout = String::from_utf8_lossy(&outcome.stdout);
    ensure!(outcome.code == 0, "{stdout}\n{}", outcome.stderr_excerpt());
    ensure!(stdout.contains(" ... ok"), "no test ran:\n{stdout}");
    Ok(())
}

fn check(example: &Example, builder: &Builder) -> Result<()> {
    let jdks = Jdk::under_test()?;
    let inputs = files_with_extension(&example.folder.join("cases"), "in")?;
    ensure!(!inputs.is_empty(), "the example has no cases");

    process::succeed(&mut example.package(builder), process::BUILD_LIMIT)?;
    // The packaged JAR may also hold libraries, which follow rules of their own.
    let linked = builder.output("release", &example.name.replace('-', "_"));
    JarChecker::new(&jdks[0])?.check_against(&linked, &example.class_path()?)?;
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
