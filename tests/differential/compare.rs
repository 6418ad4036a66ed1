//! Running one program both ways, and comparing.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, ensure};
use ironjar_test_support::cargo::{Builder, TEST_RUST_VARIABLE};
use ironjar_test_support::ensure_same_output;
use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, Outcome};

use crate::builds::Builds;
use crate::program::{CHECKED, Case, Program};

/// The first release on which a library gets the FFM memory, which a program would otherwise never use.
const FFM_RELEASE: u32 = 24;
const DENY_UNSAFE: &str = "--sun-misc-unsafe-memory-access=deny";
const ABORT_CODE: i32 = 134;
const JVM_COMPLAINTS: [&str; 4] = ["WARNING:", "VM warning", "[warning]", "Exception in thread"];

pub struct Suite {
    native: Builds,
    jvm: Builds,
    java: LazyLock<Result<(Vec<Jdk>, JarChecker)>>,
}

impl Suite {
    pub fn new(selected: &[&Case]) -> Self {
        let toolchain = env::var_os(TEST_RUST_VARIABLE).map(PathBuf::from);
        let folder = if toolchain.is_some() { "differential-other-rust" } else { "differential" };
        let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
        let cargo_jvm = Path::new(env!("CARGO_BIN_EXE_cargo-jvm"));
        let native = selected.iter().map(|case| (&case.program, case.native_profile()));
        let jvm = selected.iter().map(|case| (&case.program, case.profile));
        Self {
            native: Builds::new(
                Builder::native(&scratch).with_toolchain(toolchain.clone()),
                native,
            ),
            jvm: Builds::new(Builder::jvm(cargo_jvm, &scratch).with_toolchain(toolchain), jvm),
            java: LazyLock::new(|| {
                let jdks = Jdk::under_test()?;
                let checker = JarChecker::new(&jdks[0])?;
                Ok((jdks, checker))
            }),
        }
    }

    pub fn check(&self, case: &Case) -> Result<()> {
        let (jdks, checker) = self.java.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let program = &case.program;
        let expected = self.run_natively(case).context("the native build is at fault")?;
        let jar = self.jvm.get(program, case.profile)?;
        checker.check(&jar)?;

        let run_jar = |program: &Program, jdk: &Jdk, flags: &[&str]| {
            let actual = run(program, jdk.java().args(flags).arg("-jar").arg(&jar))?;
            let environment = &program.environment;
            ensure_same_behaviour(&expected, &actual)
                .map_err(|error| anyhow!("{error}\nstderr:\n{}", actual.stderr_excerpt()))
                .with_context(|| format!("{} on {jdk}, {flags:?}, {environment:?}", jar.display()))
        };
        for jdk in jdks {
            run_jar(program, jdk, &[])?;
            for variation in &program.variations {
                let mut varied = program.clone();
                varied.environment.push(variation.clone());
                run_jar(&varied, jdk, &[])?;
            }
            if jdk.release >= FFM_RELEASE && case.profile != CHECKED {
                run_jar(program, jdk, &[DENY_UNSAFE])?;
            }
            if jdk.release >= FFM_RELEASE && case.profile == "release" {
                run_jar(program, jdk, &[DENY_UNSAFE, "-Dironjar.memory=ffm"])?;
            }
        }
        Ok(())
    }

    fn run_natively(&self, case: &Case) -> Result<Outcome> {
        let executable = self.native.get(&case.program, case.native_profile())?;
        let outcome = run(&case.program, &mut Command::new(executable))?;
        ensure!(
            outcome.code == case.program.exit_code,
            "it exits with {}\n{}",
            outcome.code,
            outcome.stderr_excerpt()
        );
        ensure!(!outcome.stdout.is_empty(), "it prints nothing to compare");
        Ok(outcome)
    }
}

fn run(program: &Program, command: &mut Command) -> Result<Outcome> {
    // The JVM decodes arguments and variables by the locale.
    command.env_remove("RUST_BACKTRACE").env("LC_ALL", "C.UTF-8");
    command.args(&program.arguments).envs(program.environment.iter().cloned());
    process::run(command, program.stdin.as_bytes(), process::RUN_LIMIT)
}

fn ensure_same_behaviour(native: &Outcome, jvm: &Outcome) -> Result<()> {
    ensure_same_output(&native.stdout, &jvm.stdout)?;
    ensure!(jvm.code == native.code, "the exit code is {}, and natively {}", jvm.code, native.code);
    // The JVM has no signal to show for an abort, so it may say so in words.
    let aborted_silently = native.code == ABORT_CODE && native.stderr.is_empty();
    ensure!(
        aborted_silently || jvm.stderr.is_empty() == native.stderr.is_empty(),
        "only one of the two builds writes to stderr"
    );
    ensure!(
        !JVM_COMPLAINTS.iter().any(|complaint| jvm.stderr.contains(complaint)),
        "the JVM complains"
    );
    Ok(())
}
