//! `classpath` and `maven`, and the check of imports against them.

use crate::sandbox::{Expect, Sandbox, assert_contains};

const GREETER: &str = "package acme; public class Greeter extends Thread {
    public static int count;
    public Greeter(String name) {}
    public static int twice(int n) { return 2 * n; }
    public static long twice(long n) { return 2 * n; }
}";

/// Leaves `greeter.jar` in `folder`.
fn greeter_jar(sandbox: &Sandbox, folder: &str) {
    sandbox.write("Greeter.java", GREETER);
    sandbox.jdk_tool("javac", "-d compiled Greeter.java").succeeds();
    sandbox.jdk_tool("jar", &format!("cf {folder}/greeter.jar -C compiled .")).succeeds();
}

/// A program that uses each import, given as its link name and its Rust signature's two halves.
fn using(imports: &[(&str, &str, &str)]) -> String {
    let calls = imports.iter().map(|(link_name, signature, arguments)| {
        format!(
            "{{ unsafe extern \"C-unwind\" {{ #[link_name = \"jvm:{link_name}\"] safe fn f{signature}; }}
            println!(\"{{:?}}\", f({arguments})); }}"
        )
    });
    format!("#![allow(warnings)] fn main() {{ {} }}", calls.collect::<String>())
}

#[test]
fn a_name_that_matches_nothing_lists_near_matches() {
    let source = using(&[
        ("static:acme/Greeter:twise", "(n: i32) -> i32", "1"),
        ("try:static:acme/Greeter:twice:(S)S", "(n: i16) -> i16", "1"),
        ("static:acme/Greter:twice", "(n: i32) -> i32", "1"),
        ("static:java/lang/Math:Abs", "(n: i32) -> i32", "1"),
        ("new:java/lang/ArrayList:()V", "() -> *const u8", ""),
        ("new:acme/Greeter:()V", "() -> *const u8", ""),
        ("static:acme/Greeter:getPriority", "() -> i32", ""),
        ("static-field:acme/Greeter:count:J", "() -> i64", ""),
    ]);
    let settings = "[package.metadata.jvm]\nclasspath = ['greeter.jar']";
    let sandbox = Sandbox::program("near-matches", settings, &source);
    greeter_jar(&sandbox, ".");
    let stderr = sandbox.jvm("build").exits(101, "").stderr;
    assert_eq!(stderr.matches("matches nothing").count(), 8, "{stderr}");
    assert_contains(
        &stderr,
        &[
            "`jvm:static:acme/Greeter:twise` matches nothing: `acme/Greeter` has no such static method",
            "\n    jvm:static:acme/Greeter:twice:(I)I\n    jvm:static:acme/Greeter:twice:(J)J\n",
            "there is no class `acme/Greter`. The near matches are:\n    acme/Greeter\n",
            "\n    jvm:static:java/lang/Math:abs:(I)I\n",
            "\n    java/util/ArrayList\n",
            "\n    jvm:new:acme/Greeter:(Ljava/lang/String;)V\n",
            "\n    jvm:virtual:acme/Greeter:getPriority:()I\n",
            "\n    jvm:static-field:acme/Greeter:count:I\n",
        ],
    );
}

#[test]
fn inherited_members_and_later_classes_link() {
    let source = using(&[
        ("static:acme/Greeter:interrupted:()Z", "() -> bool", ""),
        ("static-field:acme/Greeter:MAX_PRIORITY", "() -> i32", ""),
        ("static:app/Later:answer", "() -> i32", ""),
    ]);
    let settings = "[package.metadata.jvm]\nclasspath = ['greeter.jar']";
    let sandbox = Sandbox::program("later-classes", settings, &source);
    greeter_jar(&sandbox, ".");
    sandbox.jvm("build").succeeds();

    let later = "package app; public class Later { public static int answer() { return 42; } }";
    sandbox.write("Later.java", later);
    sandbox.jdk_tool("javac", "-d later Later.java").succeeds();
    assert_eq!(sandbox.jvm("run --classpath later").succeeds().stdout, "false\n10\n42\n");
}

#[test]
fn dependencies_bring_their_jars() {
    let source = using(&[
        ("static:acme/Greeter:twice:(I)I", "(n: i32) -> i32", "21"),
        ("static:org/apache/commons/lang3/StringUtils:isBlank", "(s: &str) -> bool", "\" \""),
    ]);
    let dependencies = "[dependencies]\nnear = { path = 'near' }\n\
        unused = { path = 'unused', optional = true }";
    let sandbox = Sandbox::program("jars-of-dependencies", dependencies, &source);
    // This one has commons-lang3 as a dependency of its own.
    let near = "[package.metadata.jvm]\nmaven = ['org.apache.commons:commons-text:1.13.0']\n\
        [dependencies]\nfar = { path = '../far' }";
    sandbox.package("near", "near", near);
    sandbox.package("far", "far", "[package.metadata.jvm]\nclasspath = ['greeter.jar']");
    sandbox.package("unused", "unused", "[package.metadata.jvm]\nclasspath = ['gone.jar']");
    for folder in ["near", "far", "unused"] {
        sandbox.write(format!("{folder}/src/lib.rs"), "");
    }
    greeter_jar(&sandbox, "far");

    assert_eq!(sandbox.jvm("run").succeeds().stdout, "42\ntrue\n");
    let stderr = sandbox.jvm("package -o app.jar").succeeds().stderr;
    assert!(!stderr.contains("Resolving"), "Maven's answer was not kept:\n{stderr}");
    assert_eq!(sandbox.java("-jar app.jar").succeeds().stdout, "42\ntrue\n");
    sandbox.jvm("run --features unused").refuses(&["gone.jar does not exist"]);
}

#[test]
fn a_class_path_may_be_longer_than_a_command_line() {
    let main = r#"unsafe extern "C" { #[link_name = "jvm:static:Last:get:()I"] safe fn get() -> i32; }
        fn main() { println!("{}", get()) }"#;
    let sandbox = Sandbox::program("far-reaching", "", main);
    sandbox.write("Last.java", "public class Last { public static int get() { return 7; } }");
    sandbox.jdk_tool("javac", "-d 100%#classes Last.java").succeeds();
    let folders = (0..800).map(|number| format!("{number:0200}"));
    let folders = folders.inspect(|it| std::fs::create_dir(sandbox.path(it)).unwrap());
    sandbox.write("list.txt", &(String::from_iter(folders.map(|it| it + "\r\n")) + "100%#classes"));
    assert_eq!(sandbox.jvm("run --classpath @list.txt").succeeds().stdout, "7\n");
}
