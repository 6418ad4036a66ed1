//! What cannot be linked, at build time or at an import's first call.

use std::fs;

use crate::sandbox::{Expect, Sandbox, assert_contains, debug_jar};

const UNDEFINED: &str =
    "unsafe extern \"C\" { safe fn nowhere_defined(); } fn main() { nowhere_defined() }";

#[test]
fn an_undefined_symbol_is_one_message() {
    let stderr = Sandbox::program("undefined", "", UNDEFINED).jvm("build").exits(101, "").stderr;
    assert_contains(
        &stderr,
        &[
            "`nowhere_defined`",
            "`undefined::main` in crate `undefined`",
            "help:",
            "due to 1 previous error",
        ],
    );
    assert!(!stderr.contains("linking with") && !stderr.contains("-flavor"), "{stderr}");
}

#[test]
fn a_failed_link_leaves_the_old_jars() {
    let sandbox = Sandbox::program("survivor", "", "fn main() {}");
    sandbox.jvm("package -o app.jar").succeeds();
    let jars =
        || [debug_jar("survivor"), sandbox.path("app.jar")].map(|jar| fs::read(jar).unwrap());
    let before = jars();
    sandbox.write("src/main.rs", UNDEFINED);
    for command in ["build", "package -o app.jar", "run"] {
        sandbox.jvm(command).exits(101, "");
        assert!(jars() == before, "{command} changed a JAR");
    }
}

#[test]
fn a_c_dependency_is_named_as_such() {
    let main = r#"#[link(name = "z")] unsafe extern "C" { safe fn zlibVersion(); }
        fn main() { zlibVersion(); c_part::add() }"#;
    let sandbox = Sandbox::program("with-c", "[dependencies]\nc-part.path = 'part'", main);
    sandbox.package("part", "c-part", "");
    sandbox.write("part/add.c", "void added_in_c(void) {}");
    sandbox.write(
        "part/src/lib.rs",
        r#"unsafe extern "C" { safe fn added_in_c(); } pub fn add() { added_in_c() }"#,
    );
    sandbox.write(
        "part/build.rs",
        r#"fn main() {
            let out = std::env::var("OUT_DIR").unwrap();
            let source = std::fs::canonicalize("add.c").unwrap();
            let tool = |name| { let mut it = std::process::Command::new(name); it.current_dir(&out); it };
            assert!(tool("cc").arg("-c").arg(source).status().unwrap().success());
            assert!(tool("ar").args(["rc", "libadd.a", "add.o"]).status().unwrap().success());
            println!("cargo::rustc-link-search={out}");
            println!("cargo::rustc-link-lib=static=add");
        }"#,
    );
    assert_contains(
        &sandbox.jvm("build").exits(101, "").stderr,
        &[
            "native code that crate `c_part` bundles",
            "the C library `z`",
            "help: native code cannot run",
        ],
    );
}

#[test]
fn each_bad_import_is_refused_with_its_reason() {
    let imports = [
        ("jvm:statik:a/B:c", "()", "()", "has none of the forms"),
        ("jvm:static:java.lang.Math:abs", "()", "()", "not a class name with slashes"),
        ("jvm:static:a/B:c:(I", "()", "()", "`(I`"),
        ("jvm:new:a/B:()I", "()", "()", "must end with `V`"),
        ("jvm:static:a/B:c:(I)V", "()", "()", "1 arguments in Java and 0 in Rust"),
        ("jvm:static:a/B:c:(J)V", "(x: i32)", "(1)", "do not match its descriptor"),
        ("jvm:static:a/B:c:(La/B;)V", "(x: &str)", "(\"\")", "cannot take a `&str`"),
        ("jvm:virtual:size", "(x: i32)", "(1)", "first argument"),
    ];
    let (mut source, mut calls) = (String::new(), String::new());
    for (n, (name, parameters, arguments, _)) in imports.iter().enumerate() {
        source += &format!(
            "unsafe extern \"C\" {{ #[link_name = {name:?}] safe fn import{n}{parameters}; }}
            fn caller{n}() {{ import{n}{arguments} }}"
        );
        calls += &format!("caller{n}();");
    }
    let sandbox = Sandbox::program("bad-imports", "", &format!("{source} fn main() {{ {calls} }}"));
    let stderr = sandbox.jvm("build").exits(101, "").stderr;
    for (n, (name, .., reason)) in imports.iter().enumerate() {
        let line = stderr.lines().find(|line| line.contains(&format!("bad_imports::caller{n}`")));
        assert_contains(line.expect(&stderr), &[name, reason]);
    }
}

#[test]
fn a_short_import_that_matches_nothing_says_why() {
    let main = r#"#![allow(improper_ctypes)] unsafe extern "C" {
        #[link_name = "jvm:static:java/lang/Math:abs"] safe fn abs(x: bool) -> bool;
        #[link_name = "jvm:static:java/util/Arrays:hashCode"] safe fn hash(x: &[i32]) -> i32;
        #[link_name = "jvm:new:no/Such"] safe fn missing() -> *const ();
    }
    fn main() {
        match &*std::env::args().nth(1).unwrap() {
            "abs" => _ = abs(true),
            "hash" => _ = hash(&[]),
            _ => _ = missing(),
        }
    }"#;
    let sandbox = Sandbox::program("unmatched", "", main);
    for (case, parts) in [
        ("abs", ["fn(bool) -> bool", "(D)D, (F)F, (I)I, (J)J"]),
        ("hash", ["is ambiguous", "add a descriptor"]),
        ("missing", ["NoClassDefFoundError", "no/Such"]),
    ] {
        assert_contains(&sandbox.jvm("run -q --").arg(case).exits(134, "").stderr, &parts);
    }
}

#[test]
fn the_address_of_an_import_with_several_types_is_refused() {
    let source = r#"#![allow(warnings)]
        unsafe extern "C" {
            #[link_name = "jvm:static:java/lang/Math:abs"] safe fn whole(value: i32) -> i32;
            #[link_name = "jvm:static:java/lang/Math:abs"] safe fn real(value: f64) -> f64;
        }
        fn main() { std::hint::black_box(real as extern "C" fn(f64) -> f64)(1.0); whole(1); }"#;
    Sandbox::program("two-types", "", source).jvm("build").exits(101, "which has several types");
}
