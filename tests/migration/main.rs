//! Replacing a Java library, inside a team's own build. See docs/internals/testing.md.
#![cfg(unix)]

mod android;
mod citizen;
mod codec;
mod drop_in;
mod hosts;
mod install;
mod plain;
mod plugins;
#[allow(dead_code)]
#[path = "../commands/sandbox.rs"]
mod sandbox;
mod team_tools;
mod tools;
mod travel;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ironjar_test_support::repository;

use crate::sandbox::{CARGO_JVM, Expect, Sandbox, shared_target};

const JVM_BINDGEN: &str = env!("CARGO_BIN_EXE_jvm-bindgen");
const JACKSON: &str = "com.fasterxml.jackson.core:jackson-databind:2.18.2";

/// A debug build of the library in `citizen`.
static CITIZEN: LazyLock<PathBuf> = LazyLock::new(|| {
    let (sandbox, jar) = (Sandbox::new(), shared_target().join("citizen.jar"));
    let mut package = sandbox.jvm("package --lib --manifest-path");
    package.arg(own("citizen/Cargo.toml")).arg("-o").arg(&jar).succeeds();
    jar
});

fn own(path: &str) -> PathBuf {
    repository().join("tests/migration").join(path)
}

fn maven(artifacts: &[&str]) -> Vec<PathBuf> {
    let coordinates = Vec::from_iter(artifacts.iter().map(|it| it.parse().unwrap()));
    ironjar_java_model::maven::resolve(&coordinates, || {}).unwrap()
}

fn joined<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> OsString {
    env::join_paths(paths).unwrap()
}

/// The `PATH`, with the commands under test first.
fn path_with_commands() -> OsString {
    let (ours, others) = (Path::new(CARGO_JVM).parent().unwrap(), env::var_os("PATH").unwrap());
    env::join_paths([ours.to_owned()].into_iter().chain(env::split_paths(&others))).unwrap()
}

/// A manifest's dependency on the `jvm` crate of the checkout.
fn jvm_dependency() -> String {
    let jvm = repository().join("runtime/jvm");
    format!("[dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}\n")
}

impl Sandbox {
    /// Compiles `callers/NAME.java` into the folder `classes`, and gives the class path that runs it.
    fn compile_caller(&self, name: &str, libraries: &[PathBuf]) -> OsString {
        let mut javac =
            self.jdk_tool("javac", "-Xlint:all,-classfile,-path -Werror -proc:none -d classes -cp");
        javac.arg(joined(libraries)).arg(own(&format!("callers/{name}.java"))).succeeds();
        joined(libraries.iter().chain([&self.path("classes")]))
    }

    /// Gives what it prints. Its assertions are on.
    fn run_caller(&self, name: &str, libraries: &[PathBuf], arguments: &[OsString]) -> String {
        let class_path = self.compile_caller(name, libraries);
        self.java("-ea -cp").arg(class_path).arg(name).args(arguments).succeeds().stdout
    }
}
