//! The example application, under Maven and under Gradle.

use std::path::Path;
use std::process::Command;

use ironjar_test_support::{conda, copy_folder, repository};

use crate::path_with_commands;
use crate::sandbox::{Expect, Sandbox, assert_contains};

const CRATE: &str = "example/rates/src/main/rust";

fn copy() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_folder(&repository().join("plugins"), &sandbox.path("")).unwrap();
    let manifest = format!("{CRATE}/Cargo.toml");
    let checkout = repository().to_str().unwrap();
    sandbox.write(&manifest, &sandbox.read(&manifest).replace("../../../../../..", checkout));
    sandbox
}

fn tool(sandbox: &Sandbox, program: impl AsRef<Path>, arguments: &str, folder: &str) -> Command {
    let mut tool = sandbox.prepare(Command::new(program.as_ref()), arguments);
    tool.current_dir(sandbox.path(folder))
        .env("PATH", path_with_commands())
        .env("LC_ALL", "C.UTF-8");
    tool
}

/// `build` gives the log of a build that must exit with a code.
fn check(sandbox: &Sandbox, build: impl Fn(i32) -> String, fresh: &str, bindings: &str) {
    assert_contains(&build(0), &["test tests::rounds_up_to_kilograms ... ok"]);
    let again = build(0);
    assert!(again.contains(fresh) && !again.contains("Packaged"), "{again}");
    let mut clippy = sandbox.cargo("clippy --all-targets -- -Dwarnings");
    clippy
        .current_dir(sandbox.path(CRATE))
        .env("IRONJAR_BINDINGS", sandbox.path(bindings))
        .succeeds();

    let file = format!("{CRATE}/src/lib.rs");
    let source = sandbox.read(&file);
    let line = 1 + source.lines().position(|it| it.contains("= 30_000")).unwrap();
    sandbox.write(&file, &source.replace("30_000", "true"));
    assert_contains(
        &build(1),
        &[&format!("{}:{line}:23: error[E0308]", sandbox.path(&file).display())],
    );
    sandbox.write(&file, &source.replace("cents: 500", "cents: 501"));
    assert_contains(&build(1), &["test tests::rounds_up_to_kilograms ... FAILED"]);
}

#[test]
#[ignore = "slow"]
fn maven_builds_the_example() {
    let sandbox = copy();
    tool(&sandbox, "mvn", "-B -q install", "maven").succeeds();
    let build = |code| tool(&sandbox, "mvn", "-B verify", "example").exits(code, "").stdout;
    check(&sandbox, build, "The Rust is up to date", "example/rates/target/ironjar/bindings.rs");
    assert!(
        sandbox.path("example/app/target/surefire-reports/parcels.app.LabelsTest.txt").exists()
    );
}

#[test]
#[ignore = "slow"]
fn gradle_builds_the_example() {
    let (sandbox, folder) = (copy(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("gradle"));
    if !folder.join("bin/gradle").exists() {
        conda::install("gradle", &folder).unwrap();
    }
    let build = |code| {
        let printed = tool(
            &sandbox,
            folder.join("bin/gradle"),
            "--no-daemon --console=plain build",
            "example",
        )
        .exits(code, "");
        printed.stdout + &printed.stderr
    };
    check(&sandbox, build, ":rates:testRust UP-TO-DATE", "example/rates/build/ironjar/bindings.rs");
    assert!(
        sandbox
            .path("example/app/build/test-results/test/TEST-parcels.app.LabelsTest.xml")
            .exists()
    );
}

#[test]
fn the_manual_quotes_the_example() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<String>();
    let files = ["pom.xml", "build.gradle", "src/main/rust/src/lib.rs"];
    let blocks =
        Vec::from_iter(include_str!("../../docs/plugins.md").split("```").skip(1).step_by(2));
    assert_eq!(blocks.len(), files.len());
    for (block, file) in blocks.into_iter().zip(files) {
        let text = std::fs::read_to_string(repository().join("plugins/example/rates").join(file));
        assert_contains(
            &unindented(&text.unwrap()),
            &[&unindented(block.split_once('\n').unwrap().1)],
        );
    }
}
