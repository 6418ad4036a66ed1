//! `package`.

use std::fs;

use crate::sandbox::{Expect, Sandbox, assert_contains, debug_jar, shared_target};

#[test]
fn the_default_program_goes_to_the_package_folder() {
    let sandbox = Sandbox::program("packed", "", "fn main() { println!(\"first\") }");
    sandbox.write("src/bin/packed-too.rs", "fn main() { println!(\"second\") }");
    sandbox.jvm("package").refuses(&["more than one", "-p packed --bin=packed-too"]);
    sandbox.jvm("package --lib").refuses(&["no such target"]);

    sandbox.jvm("package --release --bin packed-too").succeeds();
    let jar = shared_target().join("jvm-package/release/packed-too.jar");
    assert_eq!(sandbox.java("-jar").arg(jar).succeeds().stdout, "second\n");

    sandbox.package("", "packed", "default-run = 'packed'");
    sandbox.jvm("package --output out/app.jar").succeeds();
    assert_eq!(sandbox.java("-jar out/app.jar").succeeds().stdout, "first\n");
}

#[test]
fn a_library_needs_no_crate_type() {
    let sandbox = Sandbox::new();
    sandbox.jvm("new --lib plain-library").succeeds();
    let manifest = sandbox.read("plain-library/Cargo.toml").replace("crate-type", "# crate-type");
    let settings = "[package.metadata.jvm]\npackage = 'com.acme'\nclass = 'Greeter'\n";
    sandbox.write("plain-library/Cargo.toml", &(manifest + settings));
    sandbox.jvm("package --lib --manifest-path plain-library/Cargo.toml -o lib.jar").succeeds();

    let call = "System.out.print(com.acme.Greeter.greet(\"Java\"));";
    sandbox.write(
        "Main.java",
        &format!("class Main {{ public static void main(String[] a) {{ {call} }} }}"),
    );
    sandbox.jdk_tool("javac", "-cp lib.jar Main.java").succeeds();
    assert_eq!(sandbox.java("-cp lib.jar:. Main").succeeds().stdout, "Hello, Java!");
}

#[test]
fn a_program_and_a_library_of_one_name_are_both_built() {
    let sandbox = Sandbox::program("namesake", "[lib]\ncrate-type = ['cdylib']", "fn main() {}");
    sandbox.write("src/lib.rs", "");
    // The second build is fresh.
    for _ in 0..2 {
        sandbox.jvm("build").succeeds();
        sandbox.java("-jar").arg(debug_jar("namesake")).succeeds();
        let library = sandbox.java("-jar").arg(debug_jar("namesake-lib")).exits(1, "");
        assert_contains(&library.stderr, &["no main manifest attribute"]);
    }
}

#[test]
fn a_sources_jar_goes_along() {
    let sandbox = Sandbox::new();
    sandbox.package("", "sourced", "[lib]\ncrate-type = ['cdylib']");
    sandbox.write("src/lib.rs", "");
    sandbox.jvm("build --target-dir target").succeeds();
    let folder = "target/jvm-unknown-jvm/debug";
    sandbox.write(format!("{folder}/deps/sourced-sources.jar"), "sources");
    fs::remove_file(sandbox.path(format!("{folder}/sourced-sources.jar"))).ok();

    sandbox.jvm("build --target-dir target").succeeds();
    assert_eq!(sandbox.read(&format!("{folder}/sourced-sources.jar")), "sources");
    sandbox.jvm("package --target-dir target -o v1.2.jar").succeeds();
    assert_eq!(sandbox.read("v1.2-sources.jar"), "sources");
}

#[test]
fn the_class_path_feeds_run_and_is_merged() {
    let main = r#"unsafe extern "C" {
        #[link_name = "jvm:static:p1/One:get:()I"] safe fn one() -> i32;
        #[link_name = "jvm:static:p2/Two:get:()I"] safe fn two() -> i32;
    }
    fn main() { println!("{} {}", one(), two()) }"#;
    let settings = "[package.metadata.jvm]\nclasspath = ['lib/*', 'classes']";
    let sandbox = Sandbox::program("merged", settings, main);
    for (class, number, folder) in [("One", 1, "lib"), ("Two", 2, "classes")] {
        let source = format!(
            "package p{number}; public class {class} {{ public static int get() {{ return {number}; }} }}"
        );
        sandbox.write(format!("{folder}/{class}.java"), &source);
        sandbox.jdk_tool("javac", &format!("-d {folder} {folder}/{class}.java")).succeeds();
    }
    sandbox.jdk_tool("jar", "cf lib/one.jar -C lib p1").succeeds();
    // The JVM refuses a JAR that keeps a signature made for other contents.
    let store = "-keystore keys -storepass secret -keypass secret";
    sandbox
        .jdk_tool("keytool", &format!("-genkeypair -keyalg EC -alias a -dname CN=a {store}"))
        .succeeds();
    sandbox.jdk_tool("jarsigner", &format!("{store} lib/one.jar a")).succeeds();

    assert_eq!(sandbox.jvm("run").current_dir(sandbox.path("src")).succeeds().stdout, "1 2\n");
    let [first, second] = ["a.jar", "b.jar"].map(|jar| {
        sandbox.jvm(&format!("package -o {jar}")).succeeds();
        fs::read(sandbox.path(jar)).unwrap()
    });
    assert!(first == second);
    assert_eq!(sandbox.java("-jar a.jar").succeeds().stdout, "1 2\n");

    sandbox.write("lib/page.jar", "<html>");
    assert_contains(
        &sandbox.jvm("package -o a.jar").exits(101, "").stderr,
        &["page.jar is not a JAR"],
    );
    assert!(fs::read(sandbox.path("a.jar")).unwrap() == first);
}
