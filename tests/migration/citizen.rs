//! The JAR among others: POMs, modules, shading, Jackson and `ServiceLoader`.

use std::process::Command;

use ironjar_test_support::jdk::Jdk;

use crate::sandbox::{Expect, Sandbox, assert_contains, debug_jar};
use crate::{CITIZEN, JACKSON, joined, jvm_dependency, maven, own};

fn package(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut package = sandbox.jvm(&format!("package --lib {arguments} --manifest-path"));
    package.arg(own("citizen/Cargo.toml"));
    package
}

#[test]
fn maven_reads_the_pom_and_java_the_module_name() {
    let sandbox = Sandbox::new();
    let mut mvn = sandbox.prepare(Command::new("mvn"), "-B validate -f");
    let read = mvn.arg(CITIZEN.with_extension("pom")).succeeds().stdout;
    assert_contains(&read, &["com.acme.shapes:citizen", "citizen 1.2.3"]);
    let mut mvn =
        sandbox.prepare(Command::new("mvn"), "-B -q -DforceStdout -Dexpression=project -f");
    mvn.arg(CITIZEN.with_extension("pom"))
        .arg("org.apache.maven.plugins:maven-help-plugin:3.5.1:evaluate");
    let about = [
        "<name>MIT</name>",
        "<name>Apache-2.0</name>",
        "<name>The shapes &amp; sizes team</name>",
        "<email>shapes@example.com</email>",
        "<connection>scm:git:https://example.com/shapes.git</connection>",
    ];
    assert_contains(&mvn.succeeds().stdout, &about);
    let module = sandbox.jdk_tool("jar", "--describe-module --file").arg(&*CITIZEN).succeeds();
    assert_contains(&module.stdout, &["com.acme.shapes automatic"]);
    let listed = sandbox.jdk_tool("jar", "tf").arg(&*CITIZEN).succeeds();
    assert_contains(&listed.stdout, &["META-INF/maven/com.acme.shapes/citizen/pom.properties"]);
}

#[test]
fn rust_provides_a_service() {
    let printed = Sandbox::new().run_caller("Provided", std::slice::from_ref(&CITIZEN), &[]);
    assert_eq!(printed, "com.acme.shapes.Tally12");
}

#[test]
fn two_thin_jars_share_a_module_path() {
    let sandbox = Sandbox::new();
    package(&sandbox, "--thin -o modules/shapes.jar").succeeds();
    sandbox.package("", "pairs", &jvm_dependency());
    sandbox
        .write("src/lib.rs", "#[jvm::export] pub fn pair() -> (i32, String) { (1, \"b\".into()) }");
    sandbox.jvm("package --lib --thin -o modules/pairs.jar").succeeds();
    assert_contains(&sandbox.read("modules/pairs.pom"), &["<artifactId>ironjar-runtime<"]);

    let requires = "requires pairs; requires com.acme.shapes; uses com.acme.shapes.Counter;";
    sandbox.write("app/module-info.java", &format!("module app {{ {requires} }}"));
    sandbox.write(
        "app/Main.java",
        "package app; public class Main { public static void main(String[] arguments) {
            var counter = java.util.ServiceLoader.load(com.acme.shapes.Counter.class).findFirst().get();
            System.out.print(pairs.Pairs.pair()._1 + counter.bump() + com.acme.shapes.Citizen.initials(\"a z\"));
        } }",
    );
    let modules = "modules/shapes.jar:modules/pairs.jar:modules/ironjar-runtime.jar";
    sandbox
        .jdk_tool("javac", &format!("-p {modules} -d out app/module-info.java app/Main.java"))
        .succeeds();
    for jdk in Jdk::under_test().unwrap().iter().filter(|jdk| jdk.release > 8) {
        let mut java = sandbox.prepare(jdk.java(), &format!("-p {modules}:out -m app/app.Main"));
        let printed = java.env("LC_ALL", "C.UTF-8").succeeds();
        assert_eq!((&*printed.stdout, &*printed.stderr), ("b1az", ""), "{jdk}");
    }
}

#[test]
fn it_survives_shading_and_relocation() {
    let sandbox = Sandbox::new();
    sandbox.compile_caller("Provided", std::slice::from_ref(&CITIZEN));
    sandbox.jdk_tool("jar", "xf").arg(&*CITIZEN).current_dir(sandbox.path("classes")).succeeds();
    sandbox.write("pom.xml", include_str!("shading.xml"));
    sandbox.prepare(Command::new("mvn"), "-B -q package").env("LC_ALL", "C.UTF-8").succeeds();
    let listed = sandbox.jdk_tool("jar", "tf target/shaded-1.jar").succeeds().stdout;
    assert!(
        !listed.contains("com/acme/shapes/") && !listed.contains("org/rustlang/runtime/"),
        "{listed}"
    );
    for jdk in Jdk::under_test().unwrap() {
        let mut java = sandbox.prepare(jdk.java(), "-cp target/shaded-1.jar Provided");
        let printed = java.env("LC_ALL", "C.UTF-8").succeeds();
        assert_eq!((&*printed.stdout, &*printed.stderr), ("hidden.shapes.Tally12", ""), "{jdk}");
    }
}

#[test]
fn jackson_reads_back_values_and_enums() {
    let (sandbox, mut libraries) = (Sandbox::new(), maven(&[JACKSON]));
    package(&sandbox, "--release -o shapes.jar")
        .arg("--classpath")
        .arg(joined(&libraries))
        .succeeds();
    libraries.push(sandbox.path("shapes.jar"));
    assert_eq!(
        sandbox.run_caller("Json", &libraries, &[]),
        r#"{"title":"été","shapes":[{"@type":"Dot"},{"@type":"Square","side":3}],"scale":null}"#
    );
}

#[test]
fn the_class_path_is_never_taken_for_empty() {
    const JACKSON_ANNOTATIONS: &str = "com.fasterxml.jackson.core:jackson-annotations:2.18.2";
    let (sandbox, jackson) = (Sandbox::new(), maven(&[JACKSON_ANNOTATIONS]));
    let with_class_path = |entry: &str| {
        let settings = format!("[package.metadata.jvm]\nclasspath = ['{entry}', {:?}]", jackson[0]);
        sandbox.package(
            "",
            "class-path-reader",
            &format!("[lib]\ncrate-type = ['cdylib']\n{settings}\n{}", jvm_dependency()),
        );
    };
    sandbox.write("src/lib.rs", "#[jvm::export] pub enum Shape { Dot }");
    sandbox.write("damaged.jar", "no archive");
    with_class_path("damaged.jar");
    let stderr = sandbox.jvm("build").exits(101, "").stderr;
    assert_contains(&stderr, &["cannot read the class path", "damaged.jar"]);

    with_class_path("not-compiled-yet");
    sandbox.jvm("build").succeeds();
    let mut javap = sandbox.jdk_tool("javap", "-v class_path_reader.Shape");
    let listing = javap.env("CLASSPATH", debug_jar("class_path_reader")).succeeds().stdout;
    assert_contains(&listing, &["JsonTypeInfo"]);
}
