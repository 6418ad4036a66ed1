//! Runs the Java tests in `src/test/java` on every JDK and every memory.

mod jar;
mod jdk;
mod numbers;

use std::process::Command;

use ironjar_test_support::process::{self, RUN_LIMIT};

use jar::JAR;
use jdk::{DENY, EXPORT, JDKS, Jdk, memories};

/// Checks the exit code, and that stderr has this text, or is empty if the text is. Gives stdout.
#[track_caller]
fn expect(command: &mut Command, code: i32, message: &str) -> String {
    let outcome = process::run(command, &[], RUN_LIMIT).unwrap();
    let stderr = &outcome.stderr;
    let has_message = if message.is_empty() { stderr.is_empty() } else { stderr.contains(message) };
    let report = format!("{command:?} exited with {}\n{}", outcome.code, outcome.stderr_excerpt());
    assert!(outcome.code == code && has_message, "{report}");
    String::from_utf8(outcome.stdout).unwrap()
}

fn library(jdk: &Jdk, flags: &[&str], main_class: &str) -> Command {
    let mut java = jdk.java();
    java.args(flags).arg("-cp").arg(&*JAR).arg(main_class);
    java
}

fn program(jdk: &Jdk, flags: &[&str], arguments: &str) -> Command {
    let mut java = jdk.java();
    java.args(flags).arg("-jar").arg(&*JAR).args(arguments.split(' '));
    java
}

fn run_suite(classes: &[&str], extra_flags: &[&str]) {
    for jdk in JDKS.iter() {
        for (memory, flags) in memories(jdk) {
            let expected = format!("-Dexpected.memory={memory}");
            let flags = [&flags, extra_flags, &[expected.as_str()]].concat();
            expect(library(jdk, &flags, "ironjar.rt.Suite").args(classes), 0, "");
        }
    }
}

#[test]
fn classes_are_sorted_java_8_files_without_the_stubs() {
    let classes = ironjar_java_runtime::classes();
    assert!(classes.is_sorted_by_key(|(name, _)| name));
    assert!(classes.iter().any(|(name, _)| *name == "ironjar/rt/Boot"));
    for (name, bytes) in classes {
        assert!(name.starts_with("ironjar/rt/") || name.starts_with("org/rustlang/runtime/"));
        assert_eq!(bytes[..8], [0xCA, 0xFE, 0xBA, 0xBE, 0, 0, 0, 52], "{name}");
    }
}

#[test]
fn memory_and_atomics() {
    run_suite(&["MemoryTest", "AtomicsTest"], &[]);
}

#[test]
fn numbers_match_native_rust() {
    run_suite(&["NumbersTest"], &[]);
}

#[test]
fn pages_and_blocks() {
    run_suite(&["PagesTest"], &["-Dironjar.heap=256m"]);
}

#[test]
fn high_addresses() {
    run_suite(&["HighMemoryTest"], &["-Dironjar.heap=4g"]);
}

#[test]
fn stacks_and_handles() {
    run_suite(&["StackTest", "HandlesTest"], &[]);
}

#[test]
fn an_overflow_at_any_call_leaves_the_runtime_usable() {
    run_suite(&["OverflowTest"], &[]);
}

#[test]
fn descriptors_outlast_the_jvms_errors() {
    for jdk in JDKS.iter() {
        let scratch = tempfile::tempdir().unwrap();
        let folder = format!("-Djava.io.tmpdir={}", scratch.path().display());
        // This collector can fill the heap to its last bytes.
        let flags = ["-Xmx8m", "-XX:+UseSerialGC", "-Dironjar.heap=64m", &folder];
        expect(library(jdk, &flags, "ironjar.rt.Suite").arg("DescriptorsTest"), 0, "");
    }
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn errors_are_known_in_other_languages() {
    for jdk in JDKS.iter() {
        for languages in ["de", "xx:pt_BR", "ja"] {
            let mut java = library(jdk, &[], "ironjar.rt.Suite");
            java.env("LC_ALL", "C.UTF-8").env("LANGUAGE", languages);
            expect(java.arg("TranslationsTest"), 0, "");
        }
    }
}

#[test]
fn objects_keep_rusts_rules() {
    for jdk in JDKS.iter() {
        let tests = ["CellTest", "CallablesTest", "StructureTest"];
        expect(library(jdk, &[], "ironjar.rt.Suite").args(tests), 0, "");
    }
}

#[test]
fn collected_objects_are_dropped() {
    for jdk in JDKS.iter() {
        expect(library(jdk, &["-Xmx32m"], "ironjar.rt.Suite").arg("CollectionTest"), 0, "");
    }
}

#[test]
fn the_leak_check_counts_only_what_is_reachable() {
    for jdk in JDKS.iter() {
        let mut java = library(jdk, &["-Dironjar.leakcheck=true"], "ironjar.rt.Suite");
        expect(java.arg("Leaker"), 0, "ironjar leakcheck ironjar: 24 bytes, 1 objects, 2 handles");
    }
}

#[test]
fn short_imports() {
    run_suite(&["ImportsTest"], &[]);
}

#[test]
fn a_dropped_class_loader_gives_its_memory_back() {
    for jdk in JDKS.iter() {
        for (_, flags) in memories(jdk) {
            expect(library(jdk, &flags, "host.Unloader").arg(&*JAR), 0, "");
        }
    }
}

#[test]
fn a_class_that_was_loaded_early_keeps_unsafe() {
    for jdk in JDKS.iter().filter(|jdk| jdk.release >= 24) {
        for flags in [&[][..], &[EXPORT]] {
            let tests = ["AtomicsTest", "StackTest"];
            expect(library(jdk, flags, "host.Preloader").args(tests), 0, "sun.misc.Unsafe");
        }
        expect(&mut library(jdk, &[DENY], "host.Preloader"), 1, "Memory was loaded before");
        expect(library(jdk, &[DENY], "ironjar.rt.Suite").arg("AtomicsTest"), 0, "");
    }
}

#[test]
fn programs_end_as_native_ones_do() {
    for jdk in JDKS.iter() {
        let run =
            |arguments, code, message| expect(&mut program(jdk, &[], arguments), code, message);
        assert_eq!(run("return 0", 0, ""), "main");
        assert_eq!(run("recurse 16 1000000", 0, ""), "500000500000");
        run("return 7", 7, "");
        run("linger", 0, "");
        run("exit", 9, "");
        run("abort", 134, "");
        run("throw", 134, "IllegalStateException: from Java");
        run("unwind", 101, "IllegalStateException: from Java");
        run("recurse 4096 -1", 134, "has overflowed its stack");
        run("overflow-thread", 134, "thread 'test' (");
    }
}

#[test]
fn settings_are_obeyed_or_refused() {
    for jdk in JDKS.iter() {
        let run = |flag, code, message| {
            expect(&mut program(jdk, &[flag], "recurse 16 1000000"), code, message)
        };
        run("-Dironjar.stack=64K", 134, "thread 'main' (");
        run("-Dironjar.stack=8 MB", 1, "-Dironjar.stack=8 MB is not a size");
        run("-Dironjar.heap=99999999999g", 1, "is not a size");
        run("-Dironjar.leakcheck=yes", 1, "is neither true nor false");
        run("-Dironjar.memory=fast", 1, "is not one of");
        if jdk.release < 22 {
            run("-Dironjar.memory=ffm", 1, "needs JDK 22");
        } else {
            let flags = ["-Dironjar.memory=ffm", "-Djava.io.tmpdir=/dev"];
            expect(&mut program(jdk, &flags, "return 0"), 0, "");
        }
    }
}
