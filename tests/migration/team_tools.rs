//! A debugger, JaCoCo, and the shrinkers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use ironjar_test_support::copy_folder;
use ironjar_test_support::jdk::Jdk;

use crate::sandbox::{Expect, Sandbox, assert_contains, shared_target};
use crate::{JVM_BINDGEN, joined, jvm_dependency, maven, own};

const DESCRIBED: &str = "déjà!é 2.5 true 4294967295 2\n";

/// A debug build of `debugged`, with the sources JAR beside it.
static DEBUGGED: LazyLock<[PathBuf; 2]> = LazyLock::new(|| {
    let (sandbox, jar) = (Sandbox::new(), shared_target().join("debugged.jar"));
    sandbox.package("", "debugged", &(jvm_dependency() + "itoa = '1'"));
    copy_folder(&own("debugged"), &sandbox.path("")).unwrap();
    sandbox.jvm("package --lib -o").arg(&jar).succeeds();
    [jar, shared_target().join("debugged-sources.jar")]
});

fn java_of(jdk: &Jdk, sandbox: &Sandbox, arguments: &str) -> Command {
    let mut java = sandbox.prepare(jdk.java(), arguments);
    java.env("LC_ALL", "C.UTF-8");
    java
}

#[test]
fn a_debugger_finds_the_source_and_shows_the_variables() {
    let (sandbox, [jar, sources]) = (Sandbox::new(), &*DEBUGGED);
    sandbox.compile_caller("Described", std::slice::from_ref(jar));
    let class_path = sandbox.compile_caller("Debugger", std::slice::from_ref(jar));
    let common = "initial=\"é\", is_long=true";
    let in_loop = |step, total| {
        format!(
            "describe lib.rs:21 {{count=5, {common}, line=\"déjà!\", ratio=2.5, step={step}, \
             text=\"déjà\", total={total}}}\n"
        )
    };
    let expected = in_loop(0, u32::MAX - 3)
        + &in_loop(1, u32::MAX - 2)
        + "sign src/left/mod.rs:5 {number=21474836480}\n"
        + &format!(
            "describe lib.rs:27 {{count=21474836480, {common}, line=\"déjà!é\", point$name=\"ici\", \
             point$x=2, ratio=2.5, text=\"déjà\", total=4294967295}}\n"
        )
        + "Point$shifted lib.rs:11 {by=-3, self$name=\"ici\", self$x=2}\n";
    for jdk in Jdk::under_test().unwrap() {
        let mut debugger = java_of(&jdk, &sandbox, "-cp");
        assert_eq!(
            debugger.arg(&class_path).arg("Debugger").arg(sources).succeeds().stdout,
            expected
        );
    }
}

/// The value of an attribute, in XML from its element's name on.
fn attribute<'a>(element: &'a str, name: &str) -> &'a str {
    element.split_once(&format!(" {name}=\"")).unwrap().1.split('"').next().unwrap()
}

#[test]
fn jacoco_reports_the_users_lines_alone() {
    let (sandbox, [jar, sources]) = (Sandbox::new(), &*DEBUGGED);
    let class_path = sandbox.compile_caller("Described", std::slice::from_ref(jar));
    let jacoco = |name| maven(&[&format!("org.jacoco:org.jacoco.{name}:0.8.14")]).remove(0);
    let (agent, command) = (jacoco("agent:jar:runtime"), jacoco("cli:jar:nodeps"));
    sandbox.jdk_tool("jar", "xf").arg(sources).succeeds();
    for jdk in Jdk::under_test().unwrap() {
        let mut java =
            java_of(&jdk, &sandbox, &format!("-javaagent:{}=append=false", agent.display()));
        assert_eq!(java.arg("-cp").arg(&class_path).arg("Described").succeeds().stdout, DESCRIBED);
        let mut report = sandbox.java("-jar");
        report.arg(&command).args("report jacoco.exec --xml report.xml --classfiles".split(' '));
        report.arg(jar).succeeds();

        let (report, mut marked) = (sandbox.read("report.xml"), BTreeMap::new());
        for package in report.split("<package").skip(1) {
            for file in package.split("<sourcefile").skip(1) {
                let (name, file) =
                    (attribute(file, "name"), file.split("</sourcefile>").next().unwrap());
                if !file.contains("<counter") || file.split('>').next().unwrap().ends_with('/') {
                    continue;
                }
                let source = sandbox.read(&format!("{}/{name}", attribute(package, "name")));
                for line in file.split("<line").skip(1) {
                    let number: usize = attribute(line, "nr").parse().unwrap();
                    let text = source.lines().nth(number - 1).unwrap();
                    assert!(!text.contains("#[jvm::export]"), "{name}:{number} is not the user's");
                    if let Some((_, mark)) = text.split_once("// ") {
                        assert_eq!(
                            attribute(line, "ci") == "0",
                            mark == "missed",
                            "{name}:{number} on {jdk}"
                        );
                        *marked.entry(name).or_insert(0) += 1;
                    }
                }
            }
        }
        let expected = [("lib.rs", 4), ("src/left/mod.rs", 2), ("src/right/mod.rs", 1)];
        assert_eq!(marked, expected.into());
    }
}

const GREETER: &str = r#"package acme;
public interface Greeter {
    String name();
    default String greet() { return "hi " + name(); }
    static String motto() { return "be brief"; }
}"#;

const SHRUNK: &str = r#"mod bindings;
use bindings::acme::{Greeter, GreeterTrait};

struct Ada;
impl GreeterTrait for Ada {
    fn name(&self) -> jvm::Result<Option<String>> { Ok(Some("Ada".into())) }
}

#[jvm::export]
pub enum Shape { Dot, Line { points: Vec<(i32, i32)> } }

unsafe extern "C" {
    #[link_name = "jvm:static:Main:secret"]
    safe fn secret() -> i32;
}

#[jvm::export]
pub fn all(shape: Shape, label: impl Fn(i32) -> String) -> jvm::Result<String> {
    let Shape::Line { points } = shape else { panic!("no line") };
    let (greeting, motto) = (Greeter::implement(Ada)?.greet()?, Greeter::motto()?);
    Ok(format!("{greeting:?} {motto:?} {} {points:?}", label(secret())))
}"#;

const MAIN: &str = r#"import java.util.Collections;
import org.rustlang.runtime.*;
import shrunk.*;
public class Main {
    public static int secret() { return 7; }
    public static void main(String[] arguments) {
        System.out.println(Shrunk.all(new Shape.Line(Collections.singletonList(new Tuple2<>(1, 2))), n -> "n" + n));
        try { Shrunk.all(Shape.Dot.INSTANCE, n -> ""); } catch (RustPanic e) { System.out.println(e.getMessage()); }
    }
}
class Unused {}"#;

#[test]
fn r8_needs_no_rule_of_the_users() {
    let sandbox = Sandbox::new();
    sandbox.package("", "shrunk", &jvm_dependency());
    sandbox.write("Greeter.java", GREETER);
    sandbox.write("Main.java", MAIN);
    sandbox.write("src/lib.rs", SHRUNK);
    sandbox.write("rules.pro", "-keep class Main { public static void main(java.lang.String[]); }");
    sandbox.jdk_tool("javac", "--release 8 -nowarn -d classes Greeter.java").succeeds();
    sandbox.prepare(Command::new(JVM_BINDGEN), "classes -o src/bindings.rs").succeeds();
    sandbox.jvm("package --lib --release -o lib.jar").succeeds();
    sandbox.jdk_tool("javac", "--release 8 -nowarn -d classes -cp lib.jar Main.java").succeeds();
    sandbox.jdk_tool("jar", "cf app.jar -C classes .").succeeds();
    let expected = sandbox.java("-cp app.jar:lib.jar Main").succeeds().stdout;
    assert_contains(&expected, &["hi Ada", "be brief", "n7 [(1, 2)]", "no line"]);

    shrink(&sandbox, "--pg-conf rules.pro app.jar lib.jar", "-cp out.jar Main", &expected);
    assert!(!sandbox.jdk_tool("jar", "tf out.jar").succeeds().stdout.contains("Unused"));
}

#[test]
fn r8_leaves_a_program_working() {
    let sandbox = Sandbox::program("minified", "", r#"fn main() { println!("{:?}", [1.5, 2.0]) }"#);
    sandbox.jvm("package --release -o app.jar").succeeds();
    sandbox.write("rules.pro", "-repackageclasses\n-allowaccessmodification");
    shrink(&sandbox, "--pg-conf rules.pro app.jar", "-jar out.jar", "[1.5, 2.0]\n");
}

fn shrink(sandbox: &Sandbox, inputs: &str, start: &str, expected: &str) {
    let mut r8 = sandbox.java("-cp");
    r8.arg(joined(&maven(&["com.android.tools:r8:8.5.35"]))).arg("com.android.tools.r8.R8");
    r8.args(format!("--release --classfile --output out.jar {inputs}").split(' '));
    r8.arg("--lib").arg(Jdk::from_environment().unwrap().home).succeeds();
    for jdk in Jdk::under_test().unwrap() {
        let printed = java_of(&jdk, sandbox, start).succeeds();
        assert_eq!((&*printed.stdout, &*printed.stderr), (expected, ""), "on {jdk}");
    }
}
