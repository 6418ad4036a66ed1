//! New projects, and the `jvm` crate that they depend on.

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
fn a_manifest_names_no_folder_of_the_users() {
    let sandbox = Sandbox::new();
    sandbox.jvm("new portable").succeeds();
    let manifest = sandbox.read("portable/Cargo.toml");
    let version = env!("CARGO_PKG_VERSION");
    let last =
        format!("[dependencies]\njvm = {{ package = \"ironjar-jvm\", version = \"{version}\" }}\n");
    assert!(manifest.ends_with(&last) && !manifest.contains("\"/"), "{manifest}");

    let mut plain =
        sandbox.cargo("metadata --format-version 1 --manifest-path portable/Cargo.toml");
    assert_contains(&plain.succeeds().stdout, &["portable/.ironjar/ironjar-macros"]);
    let lock = sandbox.read("portable/Cargo.lock");
    sandbox.jvm("build --locked --manifest-path portable/Cargo.toml").succeeds();
    assert_eq!(
        [manifest, lock],
        ["toml", "lock"].map(|it| sandbox.read(&format!("portable/Cargo.{it}")))
    );

    let copy = "portable/.ironjar/ironjar-jvm/Cargo.toml";
    sandbox.write(copy, &sandbox.read(copy).replacen(version, "0.0.1", 1));
    let mut build = sandbox.jvm("build --manifest-path portable/Cargo.toml");
    build.refuses(&["is from Ironjar 0.0.1", "cargo jvm vendor"]);
    sandbox.jvm("vendor --manifest-path portable/Cargo.toml").succeeds();
    build.succeeds();
}

#[test]
fn two_new_projects_share_one_copy() {
    let sandbox = Sandbox::new();
    sandbox.jvm("new --lib shared-part").succeeds();
    sandbox.jvm("new sharing").succeeds();
    let manifest =
        sandbox.read("sharing/Cargo.toml") + "shared-part = { path = '../shared-part' }\n";
    sandbox.write("sharing/Cargo.toml", &manifest);
    sandbox.cargo("metadata --format-version 1 --manifest-path sharing/Cargo.toml").succeeds();
    sandbox.jvm("build --manifest-path sharing/Cargo.toml").succeeds();

    sandbox.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['shar*']\n");
    sandbox.jvm("vendor").succeeds();
    assert!(!sandbox.path("sharing/.ironjar").exists());
    let warnings = sandbox.cargo("metadata --format-version 1").succeeds().stderr;
    assert!(!warnings.contains("warning"), "{warnings}");
}

#[test]
fn vendor_upgrades_a_path_into_a_teammates_folder() {
    let sandbox = Sandbox::new();
    let manifest = |jvm: &str, bindgen: &str| {
        format!(
            "[package]\r\nname = 'theirs'\r\nedition = '2024'\r\n\r\n[dependencies]\r\n\
             jvm = {{ {jvm} }} # é\r\n\r\n[build-dependencies.ironjar-bindgen]\r\n{bindgen}\r\n"
        )
    };
    sandbox.write("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['crates/*']\n");
    let old = manifest(
        r"path = 'C:\Users\x\ironjar\crates\jvm', features = ['log']",
        "path = '/home/x/.cache/ironjar/crates/jvm/../ironjar-bindgen'",
    );
    sandbox.write("crates/theirs/Cargo.toml", &old);
    sandbox.write("crates/theirs/src/lib.rs", "");
    assert_contains(&sandbox.jvm("build").exits(101, "").stderr, &["help: run `cargo jvm vendor`"]);
    assert_eq!(sandbox.read("crates/theirs/Cargo.toml"), old);

    assert_contains(&sandbox.jvm("vendor").succeeds().stderr, &["ironjar-jvm and ironjar-bindgen"]);
    let version = format!("version = \"{}\"", env!("CARGO_PKG_VERSION"));
    let new =
        manifest(&format!("features = ['log'], package = \"ironjar-jvm\", {version}"), &version);
    assert_eq!(sandbox.read("crates/theirs/Cargo.toml"), new);
    sandbox.cargo("metadata --format-version 1").succeeds();
}
