//! The code in the README and docs/.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::sandbox::{CARGO_JVM, Expect, Sandbox, assert_contains};

const COMMANDS: &str = include_str!("../../docs/commands.md");

fn block(page: &'static str, language: &str) -> &'static str {
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
}

#[test]
fn the_commands_run() {
    assert_contains(include_str!("../../README.md"), &[block(COMMANDS, "sh")]);
    let sandbox = Sandbox::new();
    let mut path = vec![Path::new(CARGO_JVM).parent().unwrap().to_owned()];
    path.extend(env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin")));
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut shell = sandbox.prepare(Command::new("sh"), "-ec");
    shell
        .arg(block(COMMANDS, "sh"))
        .env("PATH", env::join_paths(path).unwrap())
        .env("LC_ALL", "C.UTF-8");
    assert_eq!(shell.succeeds().stdout, "Hello, world!\n".repeat(2));
}

#[test]
fn the_imports_work() {
    let source = block(include_str!("../../docs/imports.md"), "rust");
    Sandbox::program("imports-shown", "", source).jvm("run").succeeds();
}

#[test]
fn the_settings_apply() {
    let sandbox = Sandbox::program("settings-shown", block(COMMANDS, "toml"), "fn main() {}");
    fs::create_dir(sandbox.path("lib")).unwrap();
    sandbox.jvm("package -o app.jar").succeeds();
    assert_contains(
        &sandbox.jdk_tool("jar", "tf app.jar").succeeds().stdout,
        &["com/acme/search/"],
    );
}
