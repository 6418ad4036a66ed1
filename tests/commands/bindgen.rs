//! The `jvm-bindgen` command's options and failures.

use std::fs;
use std::process::Command;

use crate::sandbox::{Expect, Sandbox, assert_contains};

fn bindgen(sandbox: &Sandbox, arguments: &str) -> Command {
    sandbox.prepare(Command::new(env!("CARGO_BIN_EXE_jvm-bindgen")), arguments)
}

/// Has `acme.jar`, which needs the folder `base`.
fn library() -> Sandbox {
    let sandbox = Sandbox::new();
    for (file, text) in [
        ("other/Base", "package other; public class Base { public void inherited() {} }"),
        ("acme/deep/Gadget", "package acme.deep; public class Gadget {}"),
        ("acme/Hidden", "package acme; class Hidden {}"),
        (
            "acme/Widget",
            "package acme; public class Widget extends other.Base {
                /** Makes it wider. */ public void widen(int extraWidth) {}
                public void take(Hidden hidden) {}
            }",
        ),
    ] {
        sandbox.write(format!("src/{file}.java"), text);
    }
    sandbox
        .jdk_tool("javac", "-d base -cp src src/acme/Widget.java src/acme/deep/Gadget.java")
        .succeeds();
    sandbox.jdk_tool("jar", "cf acme.jar -C base acme").succeeds();
    fs::remove_dir_all(sandbox.path("base/acme")).unwrap();
    sandbox
}

#[test]
fn options_choose_what_is_bound() {
    let sandbox = library();
    let run = |options: &str| bindgen(&sandbox, format!("acme.jar {options}").trim()).succeeds();

    let alone = run("");
    assert_contains(&alone.stdout, &["struct Widget", "struct Gadget"]);
    assert_eq!(
        alone.stderr,
        "warning: supertypes are missing from the class path, and so are their members: other.Base\n\
         bound 3 of 4 public members in 2 classes; 1 left out; --list has more\n"
    );
    assert_eq!(
        run("--list").stdout,
        "acme.Widget.take(acme.Hidden): it takes a acme.Hidden, which is not public\n\
         other.Base: it is not on the class path\n"
    );
    let whole = run("--classpath base --sources src");
    assert_contains(&whole.stdout, &["fn inherited", "Makes it wider.", "extra_width: i32"]);
    assert!(!whole.stderr.contains("warning"), "{}", whole.stderr);

    for (options, has_widget, has_gadget) in [
        ("--include acme.*", true, false),
        ("--include acme.**", true, true),
        ("--include acme.** --exclude **.Widget", false, true),
    ] {
        let has = |name| run(options).stdout.contains(name);
        assert_eq!(
            (has("struct Widget"), has("struct Gadget")),
            (has_widget, has_gadget),
            "{options}"
        );
    }
    assert_contains(&run("--include acme").stderr, &["the pattern `acme` matches no class"]);
    assert_eq!(run("-o out/bindings.rs").stdout, "");
    assert_eq!(sandbox.read("out/bindings.rs"), alone.stdout);
}

#[test]
fn a_failure_is_one_message_and_no_output() {
    let sandbox = library();
    let jar = fs::read(sandbox.path("acme.jar")).unwrap();
    fs::write(sandbox.path("cut.jar"), &jar[..jar.len() / 2]).unwrap();
    sandbox.write("base/other/Bad.class", "damaged");
    sandbox.write("bindings.rs", "as it was");
    for (arguments, parts) in [
        ("cut.jar", &["cut.jar is not a JAR, or it is cut short"][..]),
        ("gone.jar", &["cannot read gone.jar"]),
        ("base", &["cannot read other/Bad.class in base"]),
        ("acme.jar --classpath gone", &["gone does not exist"]),
        ("acme.jar --include acme/*", &["dotted names"]),
        ("--jdk java.bass", &["no module `java.bass`"]),
        ("--maven guava", &["GROUP:ARTIFACT:VERSION"]),
        ("--list", &["nothing to bind"]),
    ] {
        bindgen(&sandbox, &format!("{arguments} -o bindings.rs")).refuses(parts);
        assert_eq!(sandbox.read("bindings.rs"), "as it was");
    }
    assert_contains(
        &bindgen(&sandbox, "base --exclude other.Bad").succeeds().stdout,
        &["struct Base"],
    );
}

#[test]
fn maven_is_needed_and_heard() {
    let sandbox = Sandbox::new();
    let jdk = ironjar_test_support::jdk::Jdk::from_environment().unwrap();
    let refuses = |parts: &[&str]| {
        let mut command = bindgen(&sandbox, "--maven a:b:1");
        command.env("PATH", sandbox.path("bin")).env("JAVA_HOME", &jdk.home).refuses(parts);
    };
    refuses(&["cannot resolve a:b:1", "there is no `mvn` on the PATH"]);
    sandbox.script("bin/mvn", "echo '[ERROR] a:b:jar:1 was not found -> [Help 1]'; exit 1");
    refuses(&["cannot resolve a:b:1", "a:b:jar:1 was not found"]);
}

#[test]
fn subclass_offers_far_methods() {
    let sandbox = Sandbox::new();
    let offers_of_grandparent = |options: &str| {
        let arguments = format!("--jdk java.base --include java.util.Stack{options}");
        let source = bindgen(&sandbox, &arguments).succeeds().stdout;
        let (_, rest) = source.split_once("pub trait StackTrait").unwrap();
        rest.split_once("fn __dispatch").unwrap().0.contains("fn remove_range")
    };
    assert!(!offers_of_grandparent(""));
    assert!(offers_of_grandparent(" --subclass java.util.Stack"));
}

#[test]
fn maven_sources_give_javadoc() {
    let sandbox = Sandbox::new();
    let has_javadoc = |options: &str| {
        let arguments =
            format!("--maven commons-codec:commons-codec:1.17.1 --include **.Hex{options}");
        bindgen(&sandbox, &arguments).succeeds().stdout.contains("Converts hexadecimal Strings.")
    };
    assert!(!has_javadoc(""));
    assert!(has_javadoc(" --maven-sources"));
}
