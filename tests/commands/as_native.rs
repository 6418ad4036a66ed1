//! Comparing a sandbox's program with its native build.

use ironjar_test_support::jdk::Jdk;

use crate::sandbox::{Expect, Sandbox, debug_jar, shared_target};

const VARIABLES: [(&str, &str); 3] =
    [("FOR_C", "set"), ("TZ", "America/St_Johns"), ("LC_ALL", "C.UTF-8")];

/// On each JDK: in debug, and in release with both a program's memory and a library's.
pub fn assert_as_native(sandbox: &Sandbox, name: &str) {
    let expected = sandbox.cargo("run -q").envs(VARIABLES).succeeds().stdout;
    assert!(!expected.is_empty());
    sandbox.jvm("build").succeeds();
    sandbox.jvm("build --release").succeeds();
    let release = shared_target().join(format!("jvm-unknown-jvm/release/{name}.jar"));
    let main = format!("{}.ironjar.Main", name.replace('-', "_"));
    for jdk in Jdk::under_test().unwrap() {
        for (option, jar) in [("-jar", &debug_jar(name)), ("-jar", &release), ("-cp", &release)] {
            let mut java = sandbox.prepare(jdk.java(), option);
            java.arg(jar).args((option == "-cp").then_some(&main)).envs(VARIABLES);
            assert_eq!(java.succeeds().stdout, expected, "on {jdk}, with {option}");
        }
    }
}
