//! Installing from git and from packaged crates, with the checkout then deleted.

use std::fs;
use std::path::Path;
use std::process::Command;

use ironjar_test_support::{entries, files_with_extension, repository};

use crate::sandbox::{Expect, Sandbox, assert_contains};

const SCRIPT: &str = r#"
    export PATH="$PWD/installed/bin:$PATH" IRONJAR_HOME="$PWD/home"
    cargo jvm new --lib greeter && cargo jvm package --lib --manifest-path greeter/Cargo.toml -o greeter.jar
    cargo jvm new hello && cd hello && cargo jvm run && cargo check
    jvm-bindgen ../greeter.jar --include 'greeter.Greeter'
"#;

pub fn with_checkout() -> Sandbox {
    let sandbox = Sandbox::new();
    let mut copy = sandbox.prepare(Command::new("sh"), "-ec");
    copy.arg("mkdir checkout && tar -C \"$0\" --exclude=target --exclude=.git -cf - . | tar -C checkout -xf -");
    copy.arg(repository()).succeeds();
    sandbox
}

/// An unoptimised build takes half as long.
fn install(sandbox: &Sandbox) -> Command {
    let mut install = sandbox.cargo("install --debug --root installed");
    install.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("install"));
    install.env("CARGO_PROFILE_DEV_DEBUG", "false").env("CARGO_INCREMENTAL", "0");
    install
}

fn check_without(sandbox: &Sandbox, source: &str) {
    fs::remove_dir_all(sandbox.path(source)).unwrap();
    let mut script = sandbox.prepare(Command::new("sh"), "-ec");
    script.arg(SCRIPT).env_remove("CARGO_TARGET_DIR");
    assert_contains(&script.succeeds().stdout, &["Hello, world!\n", "pub fn greet("]);
}

#[test]
#[ignore = "slow"]
fn from_a_git_url() {
    let sandbox = with_checkout();
    for arguments in
        ["init -q", "add -A", "-c user.name=test -c user.email=test@example.com commit -qm test"]
    {
        sandbox.prepare(Command::new("git"), &format!("-C checkout {arguments}")).succeeds();
    }
    let url = format!("file://{}", sandbox.path("checkout").display());
    // Cargo never checks a git checkout's files for changes, so it would take an earlier run's build.
    let mut install = install(&sandbox);
    install.env("CARGO_TARGET_DIR", sandbox.path("built"));
    install.args(["--locked", "--git", &url, "ironjar"]).succeeds();
    check_without(&sandbox, "checkout");
}

#[test]
#[ignore = "slow"]
fn from_packaged_crates() {
    let sandbox = with_checkout();
    let unpublished = "--exclude=xtask --exclude=link-probe --exclude=llvm-oracle --exclude=ironjar-test-support --exclude=ironjar-architecture";
    let mut package = sandbox
        .cargo(&format!("package --workspace {unpublished} --no-verify --target-dir ../packed"));
    package.current_dir(sandbox.path("checkout")).succeeds();
    fs::remove_dir_all(sandbox.path("checkout")).unwrap();

    fs::create_dir(sandbox.path("crates")).unwrap();
    for archive in files_with_extension(&sandbox.path("packed/package"), "crate").unwrap() {
        sandbox.prepare(Command::new("tar"), "-C crates -xf").arg(archive).succeeds();
    }
    // These stand in for the registry.
    let (mut install, version) = (install(&sandbox), concat!("-", env!("CARGO_PKG_VERSION")));
    for folder in entries(&sandbox.path("crates")).unwrap() {
        match folder.file_name().unwrap().to_str().unwrap().trim_end_matches(version) {
            "ironjar" => install.arg("--path").arg(&folder),
            name => install
                .arg(format!("--config=patch.crates-io.{name}.path=\"{}\"", folder.display())),
        };
    }
    install.succeeds();
    check_without(&sandbox, "crates");
}
