//! `jvm-bindgen --skeleton`, `cargo jvm compare`, and the options of a drop-in.

use std::process::Command;

use crate::sandbox::{Expect, Sandbox, assert_contains};
use crate::{JVM_BINDGEN, jvm_dependency, own, path_with_commands};

const GUIDE: &str = include_str!("../../docs/migration.md");

fn blocks(language: &str) -> impl Iterator<Item = &'static str> {
    GUIDE
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |it| it.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn a_skeleton_builds_and_breaks_nothing() {
    let sandbox = Sandbox::new();
    sandbox.jdk_tool("javac", "-parameters -d old").arg(own("old/Library.java")).succeeds();
    sandbox.jdk_tool("jar", "cf old.jar -C old .").succeeds();
    let mut script = sandbox.prepare(Command::new("sh"), "-ec");
    script.arg(blocks("sh").next().unwrap()).env("PATH", path_with_commands());
    assert_eq!(script.succeeds().stdout, "0 binary incompatibilities in 10 public classes\n");

    let expected = sandbox.run_caller("Skeletal", &[sandbox.path("old.jar")], &[]);
    assert_eq!(sandbox.java("-ea -cp new.jar:classes Skeletal rust").succeeds().stdout, expected);
    let mut again = sandbox.prepare(Command::new(JVM_BINDGEN), "--skeleton old.jar -o rewrite");
    again.refuses(&["not empty"]);
}

#[test]
fn the_guides_class_works() {
    let sandbox = Sandbox::new();
    sandbox.package("", "guided", &jvm_dependency());
    sandbox.write("src/lib.rs", &blocks("rust").collect::<String>());
    sandbox.jvm("package --lib -o guided.jar").succeeds();
    let body: String = blocks("java").collect();
    sandbox.write("Main.java", &format!("import com.acme.*; class Main {{ public static void main(String[] a) throws Exception {{ {body} }} }}"));
    sandbox.jdk_tool("javac", "-cp guided.jar Main.java").succeeds();
    sandbox.java("-ea -cp guided.jar:. Main").succeeds();
}

#[test]
fn a_wrong_declaration_fails_the_link() {
    let sandbox = Sandbox::new();
    sandbox.package("", "misdeclared", &jvm_dependency());
    for (source, reason) in [
        (
            r#"java = "public static long f(int)")] pub fn f(_: i32) -> i32 { 0 }"#,
            "has a `int` where",
        ),
        (
            r#"object, java = "public class a.B implements Runnable")] pub struct B {}"#,
            "does not implement `java.lang.Runnable.run()`",
        ),
        (
            r#"object, java = "public class a.B extends String")] pub struct B {}"#,
            "cannot extend `java.lang.String`",
        ),
    ] {
        sandbox.write("src/lib.rs", &format!("#[jvm::export({source}"));
        assert_contains(&sandbox.jvm("package --lib").exits(101, "").stderr, &[reason]);
    }
}

/// Each row has an old body, a new one, a use that the JVM then refuses, and what `compare` says.
const CHANGES: [[&str; 4]; 11] = [
    ["class A { public void f() {} }", "class A {}", "new A().f();", ".f() is missing"],
    [
        "class A { public int f() { return 0; } }",
        "class A { public long f() { return 0; } }",
        "new A().f();",
        ".f() is missing",
    ],
    [
        "class A { public void f() {} }",
        "class A { public static void f() {} }",
        "new A().f();",
        ".f() is now static",
    ],
    [
        "class A { public void f() {} }",
        "class A { void f() {} }",
        "new A().f();",
        ".f() is less accessible",
    ],
    [
        "class A { public void f() {} }",
        "class A { public final void f() {} }",
        "new A() { public void f() {} };",
        ".f() is now final",
    ],
    [
        "class A { public int n; }",
        "class A { public final int n = 0; }",
        "new A().n = 1;",
        ".n is now final",
    ],
    ["class A {}", "final class A {}", "new A() {};", " is now final"],
    ["class A {}", "abstract class A {}", "new A();", " is now abstract"],
    ["class A {}", "interface A {}", "new A();", " is now `"],
    [
        "class A extends Error {}",
        "class A {}",
        "Error e = new A(); e.getCause();",
        " is no longer a java.lang.Error",
    ],
    [
        "interface A { default void f() {} }",
        "interface A { void f(); }",
        "new A() {}.f();",
        ".f() is now abstract",
    ],
];

#[test]
fn compare_agrees_with_the_jvm() {
    let sandbox = Sandbox::new();
    for (side, folder) in ["old", "new"].into_iter().enumerate() {
        let classes = CHANGES
            .iter()
            .enumerate()
            .map(|(n, it)| format!("public static {}", it[side].replace('A', &format!("A{n}"))));
        // Moving a method up breaks nothing.
        let moved = [
            "class Low { public void f() {} }",
            "class Low extends High {} static class High { public void f() {} }",
        ][side];
        sandbox.write(
            "Api.java",
            &format!(
                "package a; public class Api {{ {} public static {moved} }}",
                classes.collect::<String>()
            ),
        );
        sandbox.jdk_tool("javac", &format!("-d {folder} Api.java")).succeeds();
    }
    let uses = CHANGES.iter().enumerate().map(|(n, it)| {
        let used = it[2].replace('A', &format!("a.Api.A{n}"));
        format!("try {{ new Runnable() {{ public void run() {{ {used} }} }}.run(); }} catch (LinkageError e) {{ System.out.print('x'); }}")
    });
    sandbox.write(
        "Main.java",
        &format!(
            "class Main {{ public static void main(String[] s) {{ new a.Api.Low().f(); {} }} }}",
            uses.collect::<String>()
        ),
    );
    sandbox.jdk_tool("javac", "-cp old Main.java").succeeds();
    assert_eq!(sandbox.java("-cp old:. Main").succeeds().stdout, "");
    assert_eq!(sandbox.java("-cp new:. Main").succeeds().stdout, "x".repeat(CHANGES.len()));

    let report = sandbox.jvm("compare old new").exits(1, "").stdout;
    for (n, change) in CHANGES.iter().enumerate() {
        assert_contains(&report, &[&format!("break: a.Api$A{n}{}", change[3])]);
    }
    assert!(!report.contains("Low"), "{report}");
    sandbox.jvm("compare new new").succeeds();
}
