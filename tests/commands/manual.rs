//! The code in the README and docs/.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::sandbox::{CARGO_JVM, Expect, Sandbox, assert_contains};

const COMMANDS: &str = include_str!("../../docs/commands.md");

fn block(page: &'static str, language: &str) -> &'static str {
    blocks(page, language).next().unwrap()
}

fn blocks(page: &'static str, language: &str) -> impl Iterator<Item = &'static str> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn the_commands_run() {
    let printed = run_script(&blocks(COMMANDS, "sh").collect::<String>());
    assert!(printed.starts_with(&"Hello, world!\n".repeat(3)), "{printed}");
    assert_contains(&printed, &["bytes  crate", "main.rs:2  println!", "// after split"]);
}

#[test]
fn getting_started_ends_as_it_says() {
    let page = include_str!("../../docs/getting-started.md");
    let printed = run_script(&blocks(page, "sh").collect::<String>());
    assert_eq!(printed.matches("counts_whole_words ... ok").count(), 2, "{printed}");
    assert_contains(page, &[&format!("It prints `{}`", printed.lines().last().unwrap())]);
}

#[test]
fn the_program_on_std_runs() {
    let source = block(include_str!("../../docs/std.md"), "rust");
    Sandbox::program("std-shown", "", source).jvm("run").succeeds();
}

/// The scripts check their own results.
#[test]
fn the_bindgen_scripts_run() {
    let scripts: Vec<&str> = blocks(include_str!("../../docs/bindgen.md"), "sh").collect();
    assert_eq!(scripts.into_iter().map(run_script).collect::<Vec<_>>(), ["", ""]);
}

fn run_script(script: &str) -> String {
    run_script_in(&Sandbox::new(), script)
}

fn run_script_in(sandbox: &Sandbox, script: &str) -> String {
    let mut path = vec![Path::new(CARGO_JVM).parent().unwrap().to_owned()];
    path.extend(env::var_os("JAVA_HOME").map(|home| PathBuf::from(home).join("bin")));
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut shell = sandbox.prepare(Command::new("sh"), "-ec");
    shell.arg(script).env("PATH", env::join_paths(path).unwrap()).env("LC_ALL", "C.UTF-8");
    shell.succeeds().stdout
}

#[test]
fn the_imports_work() {
    let page = include_str!("../../docs/imports.md");
    let jvm = ironjar_test_support::repository().join("runtime/jvm");
    let sandbox = Sandbox::program(
        "imports-shown",
        &format!("[dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}"),
        "",
    );
    run_script_in(&sandbox, block(page, "sh"));
    let by_hand = include_str!("../../docs/hand-imports.md");
    for source in blocks(page, "rust").chain(blocks(by_hand, "rust")) {
        sandbox.write("src/main.rs", source);
        sandbox.jvm("run").succeeds();
    }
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
