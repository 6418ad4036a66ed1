//! What is built again when, and that it comes out the same.

use std::fs;
use std::process::Command;

use ironjar_test_support::files_with_extension;

use crate::sandbox::{CARGO_JVM, Expect, Sandbox, assert_contains};

/// A program with a dependency that reads the variable which the shim sets behind Cargo's back.
fn project(name: &str) -> Sandbox {
    let dependency = format!("[dependencies]\npart = {{ package = '{name}-part', path = 'part' }}");
    let main = "fn main() { println!(\"{:?}\", part::sorted(std::env::args().collect())) }";
    let sandbox = Sandbox::program(name, &dependency, main);
    sandbox.package("part", &format!("{name}-part"), "");
    sandbox.write(
        "part/src/lib.rs",
        "pub const BOOTSTRAP: Option<&str> = option_env!(\"RUSTC_BOOTSTRAP\");
        pub fn sorted(mut all: Vec<String>) -> Vec<String> { all[1..].sort(); all }",
    );
    sandbox
}

fn compiled(command: &mut Command) -> Vec<String> {
    let stderr = command.succeeds().stderr;
    let lines = stderr.lines().filter_map(|line| line.trim().strip_prefix("Compiling "));
    lines.map(|line| line.split(' ').next().unwrap().to_owned()).collect()
}

#[test]
fn settings_and_a_new_executable_only_relink() {
    let sandbox = project("relinked");
    assert_eq!(compiled(&mut sandbox.jvm("build")), ["relinked-part", "relinked"]);
    assert_eq!(compiled(&mut sandbox.jvm("build")), [""; 0]);

    let manifest = sandbox.read("Cargo.toml") + "[package.metadata.jvm]\nclasspath = []\n";
    sandbox.write("Cargo.toml", &manifest);
    assert_eq!(compiled(&mut sandbox.jvm("build")), [""; 0]);
    sandbox.write("Cargo.toml", &(manifest + "package = 'com.acme'\n"));
    assert_eq!(compiled(&mut sandbox.jvm("build")), ["relinked"]);

    Command::new("cp").arg(CARGO_JVM).arg(sandbox.path("cargo-jvm")).succeeds();
    let mut newer = sandbox.prepare(Command::new(sandbox.path("cargo-jvm")), "jvm build");
    assert_eq!(compiled(&mut newer), ["relinked"]);
    assert_eq!(compiled(&mut newer), [""; 0]);
}

#[test]
fn a_change_to_the_class_paths_declarations_relinks() {
    let main = r#"unsafe extern "C" { #[link_name = "jvm:static:Host:get:()I"] safe fn get() -> i32; }
        fn main() { get(); }"#;
    let sandbox = Sandbox::program("hosted", "metadata.jvm.classpath = ['classes']", main);
    let javac = |member: &str| {
        sandbox.write("Host.java", &format!("public class Host {{ public static int {member} }}"));
        sandbox.jdk_tool("javac", "-d classes Host.java").succeeds();
    };
    javac("get() { return 1; }");
    assert_eq!(compiled(&mut sandbox.jvm("build")), ["hosted"]);
    javac("get() { return 2; }");
    assert_eq!(compiled(&mut sandbox.jvm("build")), [""; 0]);
    javac("renamed() { return 2; }");
    assert_contains(&sandbox.jvm("build").exits(101, "").stderr, &["matches nothing"]);
}

#[test]
fn another_sysroot_rebuilds_dependencies() {
    let sandbox = project("rebuilt");
    let mut build = sandbox.jvm("build -p rebuilt-part");
    assert_eq!(compiled(&mut build), ["rebuilt-part"]);

    let report = sandbox.jvm("doctor").succeeds().stdout;
    let home = report.lines().find_map(|line| line.strip_prefix("home")).unwrap().trim();
    fs::create_dir(sandbox.path("home")).unwrap();
    std::os::unix::fs::symlink(format!("{home}/sysroots"), sandbox.path("home/sysroots")).unwrap();
    build.env("IRONJAR_HOME", "home");
    assert_eq!(compiled(&mut build), ["rebuilt-part"]);
    assert_eq!(compiled(&mut build), [""; 0]);
}

#[test]
fn another_folder_or_a_clean_gives_the_same_bytes() {
    for profile in ["dev", "release"] {
        let package = |sandbox: &Sandbox| {
            sandbox
                .jvm(&format!("package --profile {profile} --target-dir target -o a.jar"))
                .succeeds();
            fs::read(sandbox.path("a.jar")).unwrap()
        };
        let sandbox = project("twin");
        let first = package(&sandbox);
        assert!(first == package(&project("twin")), "the {profile} JARs of two folders differ");
        sandbox.jvm("clean --target-dir target").succeeds();
        assert!(first == package(&sandbox), "the {profile} JAR differs after a clean");
    }
}

#[test]
fn damaged_bitcode_is_one_error() {
    let sandbox = project("damaged");
    let mut build = sandbox.jvm("build --target-dir target");
    sandbox.write("part/src/lib.rs", "pub fn sorted(all: Vec<String>) -> usize { all.len() }");
    build.succeeds();
    let folder = sandbox.path("target/jvm-unknown-jvm/debug/deps");
    let library = files_with_extension(&folder, "rlib").unwrap().remove(0);
    let mut bytes = fs::read(&library).unwrap();
    let start = bytes.windows(4).position(|it| it == b"BC\xC0\xDE").unwrap();
    bytes[start + 4..start + 200].fill(0xff);
    fs::write(library, bytes).unwrap();
    sandbox.write("src/main.rs", &(sandbox.read("src/main.rs") + " "));
    assert_contains(
        &build.exits(101, "").stderr,
        &["cannot read", "libdamaged_part", "damaged bitcode"],
    );
}
