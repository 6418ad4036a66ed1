//! Seeded sets of overloads, of which Rust must call the one that Java does.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use anyhow::Result;
use ironjar_test_support::bound::BoundPackage;
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process::{self, BUILD_LIMIT, RUN_LIMIT};

use crate::{bind, builder, javac, run, scratch};

const SETS: usize = 60;
const CALLS: usize = 12;

const PARAMS: &str = "boolean byte char short int long float double Integer Long Double Number \
    String CharSequence Object Object Animal Dog Pet";
const TYPES: &str = "public static class Animal {} public interface Pet {} \
    public static class Dog extends Animal implements Pet {}";

/// In Java and in Rust.
const ARGUMENTS: [(&str, &str); 12] = [
    ("true", "true"),
    ("(byte) 1", "1_i8"),
    ("'a'", "'a'"),
    ("(short) 1", "1_i16"),
    ("1", "1_i32"),
    ("1L", "1_i64"),
    ("1f", "1_f32"),
    ("1.0", "1.0_f64"),
    ("\"a\"", "\"a\""),
    ("new Sets.Animal()", "&animal"),
    ("new Sets.Dog()", "&dog"),
    ("new StringBuilder()", "&text"),
];

const JAVA_START: &str = "public class Calls { public static void main(String[] args) {";
const RUST_START: &str = "mod bindings; use bindings::*; fn main() -> jvm::Result<()> { \
    let (animal, dog, text) = (SetsAnimal::new()?, SetsDog::new()?, jvm::java::lang::StringBuilder::new()?);";

/// One on each line, from the second on.
fn program<'a>(start: &str, calls: impl Iterator<Item = &'a String>, end: &str) -> String {
    calls.fold(format!("{start}\n"), |text, call| text + call + "\n") + end
}

/// The indices of the calls that a compiler complains of.
fn refused(messages: &str, file: &str) -> BTreeSet<usize> {
    let errors = messages.lines().filter(|line| line.contains(" error"));
    let lines = errors.filter_map(|line| line.split_once(file)?.1.split(':').next()?.parse().ok());
    lines.map(|line: usize| line - 2).collect()
}

fn without<T>(calls: Vec<T>, refused: &BTreeSet<usize>) -> Vec<T> {
    let numbered = calls.into_iter().enumerate();
    numbered.filter(|(index, _)| !refused.contains(index)).map(|(_, call)| call).collect()
}

/// The class, and the calls in both languages.
fn generate() -> (String, Vec<(String, String)>) {
    let (mut random, params) =
        (fastrand::Rng::with_seed(16), Vec::from_iter(PARAMS.split_whitespace()));
    let (mut class, mut calls) = (format!("public class Sets {{ {TYPES}\n"), Vec::new());
    for set in 0..SETS {
        let arity = 1 + set % 2;
        let mut overloads = BTreeSet::new();
        while overloads.len() < 2 + set % 7 {
            overloads
                .insert(Vec::from_iter((0..arity).map(|_| params[random.usize(..params.len())])));
        }
        for types in overloads {
            let declared = types.iter().enumerate().map(|(index, ty)| format!("{ty} p{index}"));
            let result = if set % 5 == 0 && random.bool() { "Object" } else { "String" };
            let (declared, name) = (Vec::from_iter(declared).join(", "), types.join(" "));
            writeln!(
                class,
                "public static {result} m{set}({declared}) {{ return \"m{set} {name}\"; }}"
            )
            .unwrap();
        }
        for _ in 0..CALLS * arity {
            let arguments = (0..arity).map(|_| ARGUMENTS[random.usize(..ARGUMENTS.len())]);
            let (java, rust): (Vec<_>, Vec<_>) = arguments.unzip();
            calls.push((
                format!("System.out.println(Sets.m{set}({}));", java.join(", ")),
                format!("println!(\"{{}}\", Sets::m{set}({})?);", rust.join(", ")),
            ));
        }
    }
    (class + "}", calls)
}

#[test]
fn the_overload_is_the_one_that_javac_picks() -> Result<()> {
    let (folder, (class, calls)) = (tempfile::tempdir()?, generate());
    let (sets, java) = (folder.path().join("Sets.java"), folder.path().join("Calls.java"));
    fs::write(&sets, class)?;
    let compile = |calls: &[(String, String)]| {
        fs::write(&java, program(JAVA_START, calls.iter().map(|it| &it.0), "}}"))?;
        let mut javac = javac(folder.path());
        process::run(javac.args(["-Xmaxerrs", "10000"]).args([&sets, &java]), &[], RUN_LIMIT)
    };
    let invalid = refused(&compile(&calls)?.stderr, "Calls.java:");
    let calls = without(calls, &invalid);
    compile(&calls)?;

    let package = BoundPackage::new(&scratch(), "random_overloads", &[])?;
    process::succeed(bind(&package).arg(folder.path()), BUILD_LIMIT)?;
    let write = |calls: &[(String, String)]| {
        package.write_main(&program(RUST_START, calls.iter().map(|it| &it.1), "Ok(()) }"))
    };
    let (valid, mut calls) = (calls.len(), calls);
    // rustc tells of an ambiguous call only when nothing else is wrong.
    loop {
        write(&calls)?;
        let mut build = builder().command("build", &package.folder);
        let messages = process::run(build.arg("--message-format=short"), &[], BUILD_LIMIT)?.stderr;
        let left_out = refused(&messages, "main.rs:");
        if left_out.is_empty() {
            break;
        }
        calls = without(calls, &left_out);
    }
    println!("Rust takes {} of the {valid} calls that Java does", calls.len());
    assert!(valid > 300 && calls.len() * 4 >= valid * 3, "{} of {valid}", calls.len());

    compile(&calls)?;
    let mut java = Jdk::from_environment()?.java();
    let expected =
        process::succeed(java.arg("-cp").arg(folder.path()).arg("Calls"), RUN_LIMIT)?.stdout;
    for printed in run(&package, "dev", folder.path())? {
        ironjar_test_support::ensure_same_output(&expected, printed.as_bytes())?;
    }
    Ok(())
}
