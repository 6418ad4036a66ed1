//! A scratch folder, and the commands that run in it.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{cargo, process};
use tempfile::TempDir;

pub const CARGO_JVM: &str = env!("CARGO_BIN_EXE_cargo-jvm");

/// Its path always has a space and accents. Packages share a target folder, so their names differ.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("mon été ").tempdir().unwrap())
    }

    pub fn program(name: &str, more_manifest: &str, source: &str) -> Self {
        let sandbox = Self::new();
        sandbox.package("", name, more_manifest);
        sandbox.write("src/main.rs", source);
        sandbox
    }

    pub fn package(&self, folder: &str, name: &str, more: &str) {
        let manifest =
            format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '2024'\n{more}\n");
        self.write(Path::new(folder).join("Cargo.toml"), &manifest);
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().canonicalize().unwrap().join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, text: &str) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, relative: &str) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    pub fn script(&self, relative: &str, body: &str) {
        self.write(relative, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(relative), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        self.prepare(cargo::cargo(), arguments)
    }

    pub fn jvm(&self, arguments: &str) -> Command {
        self.prepare(Command::new(CARGO_JVM), &format!("jvm {arguments}"))
    }

    pub fn java(&self, arguments: &str) -> Command {
        self.jdk_tool("java", arguments)
    }

    pub fn jdk_tool(&self, name: &str, arguments: &str) -> Command {
        let mut tool = self.prepare(Jdk::from_environment().unwrap().tool(name), arguments);
        tool.env("LC_ALL", "C.UTF-8");
        tool
    }

    pub fn prepare(&self, mut command: Command, arguments: &str) -> Command {
        command.args(arguments.split(' ')).current_dir(self.path(""));
        command.env("CARGO_TARGET_DIR", shared_target()).env("CARGO_TERM_COLOR", "never");
        command.env(cargo::VERIFY_VARIABLE, "1");
        command
    }
}

pub fn shared_target() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("commands")
}

pub fn debug_jar(name: &str) -> PathBuf {
    shared_target().join(format!("jvm-unknown-jvm/debug/{name}.jar"))
}

pub struct Printed {
    pub stdout: String,
    pub stderr: String,
}

pub trait Expect {
    #[track_caller]
    fn exits(&mut self, code: i32, input: &str) -> Printed;

    #[track_caller]
    fn succeeds(&mut self) -> Printed {
        self.exits(0, "")
    }

    /// Expects one error of ours, made of `parts`.
    #[track_caller]
    fn refuses(&mut self, parts: &[&str]) {
        let stderr = self.exits(1, "").stderr;
        assert_eq!(stderr.matches("error:").count(), 1, "{stderr}");
        assert_contains(&stderr, parts);
    }
}

impl Expect for Command {
    fn exits(&mut self, code: i32, input: &str) -> Printed {
        let outcome = process::run(self, input.as_bytes(), process::BUILD_LIMIT).unwrap();
        let stdout = String::from_utf8(outcome.stdout).unwrap();
        assert_eq!(outcome.code, code, "{self:?}\n{stdout}\n{}", outcome.stderr);
        Printed { stdout, stderr: outcome.stderr }
    }
}

#[track_caller]
pub fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no `{part}` in:\n{text}");
    }
}
