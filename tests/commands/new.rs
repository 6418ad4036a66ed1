//! New projects, and the `jvm` crate that they depend on.

use std::fs;
use std::path::Path;

use crate::sandbox::{Expect, Sandbox, assert_contains, debug_jar};

#[test]
fn a_new_program_runs() {
    let sandbox = Sandbox::new();
    sandbox.jvm("new fresh-program").succeeds();
    let printed = sandbox.jvm("run --manifest-path fresh-program/Cargo.toml").succeeds();
    assert_eq!(printed.stdout, "Hello, world!\n");
}

#[test]
fn a_new_library_builds_a_jar() {
    let sandbox = Sandbox::new();
    sandbox.jvm("new --lib fresh-library").succeeds();
    sandbox.jvm("build --manifest-path=fresh-library/Cargo.toml").succeeds();
    let entries = sandbox.jdk_tool("jar", "tf").arg(debug_jar("fresh_library")).succeeds().stdout;
    assert_contains(&entries, &["fresh_library/FreshLibrary.class"]);
}

#[test]
fn a_new_library_joins_a_workspace_and_passes_its_native_test() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "Cargo.toml",
        "[workspace]\nresolver = '3'\n[workspace.lints.rust]\nunused = 'deny'\n",
    );
    sandbox.jvm("new --lib native-library").succeeds();
    let manifest = sandbox.read("native-library/Cargo.toml");
    assert_eq!(manifest.lines().rfind(|line| line.starts_with('[')), Some("[dependencies]"));
    assert_contains(
        &sandbox.cargo("test --lib -p native-library").succeeds().stdout,
        &["1 passed"],
    );
}

#[test]
fn an_existing_folder_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("taken/Cargo.toml", "mine");
    assert_contains(&sandbox.jvm("new taken").exits(101, "").stderr, &["already exists"]);
    assert_eq!(sandbox.read("taken/Cargo.toml"), "mine");
}

#[test]
fn the_installed_crates_are_repaired_and_otherwise_untouched() {
    let sandbox = Sandbox::new();
    let new =
        |name: &str| sandbox.jvm(&format!("new {name}")).env("IRONJAR_HOME", "home").succeeds();
    std::thread::scope(|scope| {
        for name in ["a", "b", "c"] {
            scope.spawn(move || new(name));
        }
    });
    let modified = |path: &Path| fs::metadata(path).unwrap().modified().unwrap();
    let manifest = sandbox.path("home/crates/jvm/Cargo.toml");
    let before = modified(&manifest);
    sandbox.write("home/crates/jvm/src/lib.rs", "damaged");
    sandbox.write("home/crates/jvm/build.rs", "left by another version");

    new("d");
    assert_eq!(
        sandbox.read("home/crates/jvm/src/lib.rs"),
        include_str!("../../runtime/jvm/src/lib.rs")
    );
    assert!(!sandbox.path("home/crates/jvm/build.rs").exists());
    assert_eq!(modified(&manifest), before);
}

#[test]
fn a_teammates_path_is_repointed_and_crlf_is_kept() {
    let sandbox = Sandbox::new();
    let manifest = |path: &str| {
        format!(
            "[package]\r\nname = 'theirs'\r\n\r\n[dependencies]\r\njvm = {{ path = {path} }} # é\r\n"
        )
    };
    sandbox.write("Cargo.toml", "[workspace]\nmembers = ['crates/*']\n");
    sandbox.write("crates/theirs/Cargo.toml", &manifest(r"'C:\Users\x\ironjar\crates\jvm'"));
    sandbox.write("crates/theirs/src/lib.rs", "");
    let home = Sandbox::new();
    let clean = || {
        let mut command = sandbox.jvm("clean --target-dir target");
        command.env("IRONJAR_HOME", home.path("")).succeeds().stderr
    };

    assert_contains(&clean(), &["Repointed"]);
    let ours = format!("\"{}\"", home.path("crates/jvm").display());
    assert_eq!(sandbox.read("crates/theirs/Cargo.toml"), manifest(&ours));
    assert_eq!(clean(), "");
}
