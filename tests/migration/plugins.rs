//! The example applications, under Maven and under Gradle.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Once};

use ironjar_test_support::{conda, copy_folder, repository};

use crate::install::with_checkout;
use crate::sandbox::{Expect, Sandbox, assert_contains};
use crate::{own, path_with_commands};

const CRATE: &str = "example/rates/src/main/rust";

/// Into the user's local repository.
pub fn install_maven_plugin() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        tool(&with_checkout(), "mvn", "-B -q install", "checkout/plugins/maven").succeeds();
    });
}

pub fn gradle() -> &'static Path {
    static GRADLE: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("gradle");
        if !folder.join("bin/gradle").exists() {
            conda::install("gradle", &folder).unwrap();
        }
        folder.join("bin/gradle")
    });
    &GRADLE
}

fn copy() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_folder(&repository().join("plugins"), &sandbox.path("")).unwrap();
    let manifest = format!("{CRATE}/Cargo.toml");
    let checkout = repository().to_str().unwrap();
    let member = sandbox.read(&manifest).replace("../../../../../..", checkout);
    let member =
        member.replace("[workspace]", "").replace("version =", "version.workspace = true #");
    sandbox.write(&manifest, &member);
    write_workspace(&sandbox, "1.0.0");
    let file = format!("{CRATE}/src/lib.rs");
    sandbox.write(&file, &(sandbox.read(&file) + LABEL));
    sandbox.script("wrapper", EDITS_AFTER_RUSTC);
    sandbox
}

const LABEL: &str = r#"#[jvm::export]
pub fn label() -> String { concat!("as first written ", env!("CARGO_PKG_VERSION")).into() }"#;

/// While a file `edit` exists, it changes the source just after rustc has read it.
const EDITS_AFTER_RUSTC: &str = r#""$@" || exit
marker="$(dirname "$0")/edit"
if [ "$CARGO_CRATE_NAME" = rates ] && [ -e "$marker" ]; then
    rm "$marker"
    sed -i.old 's/as first written/as edited/' "$CARGO_MANIFEST_DIR/src/lib.rs"
fi"#;

fn write_workspace(sandbox: &Sandbox, version: &str) {
    let members = "members = ['rates/src/main/rust']\nresolver = '3'";
    let manifest = format!("[workspace]\n{members}\npackage.version = '{version}'\n");
    sandbox.write("example/Cargo.toml", &manifest);
}

/// Those of the one build that the module's JAR must hold.
fn statics(sandbox: &Sandbox, jar: &str) -> String {
    let mut jar = zip::ZipArchive::new(File::open(sandbox.path(jar)).unwrap()).unwrap();
    let private =
        jar.file_names().filter_map(|name| name.split_once("/ironjar/")?.1.split_once('/'));
    assert_eq!(BTreeSet::from_iter(private.map(|it| it.0)).len(), 1);
    let name = jar.file_names().find(|name| name.ends_with("/data.bin")).unwrap().to_owned();
    let mut bytes = Vec::new();
    jar.by_name(&name).unwrap().read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn assert_has_fast_memory(sandbox: &Sandbox, jar: &str) {
    let mut jar = zip::ZipArchive::new(File::open(sandbox.path(jar)).unwrap()).unwrap();
    // `JarInputStream` finds a manifest only there.
    assert!(jar.index_for_name("META-INF/MANIFEST.MF").unwrap() <= 1);
    let manifest = std::io::read_to_string(jar.by_name("META-INF/MANIFEST.MF").unwrap()).unwrap();
    assert_contains(&manifest, &["Add-Exports: java.base/jdk.internal.misc\r\n"]);
}

fn tool(sandbox: &Sandbox, program: impl AsRef<Path>, arguments: &str, folder: &str) -> Command {
    let mut tool = sandbox.prepare(Command::new(program.as_ref()), arguments);
    tool.current_dir(sandbox.path(folder))
        .env("PATH", path_with_commands())
        .env("RUSTC_WRAPPER", sandbox.path("wrapper"))
        .env("LC_ALL", "C.UTF-8");
    tool
}

/// `build` gives the log of a build that must exit with a code.
fn check(sandbox: &Sandbox, build: impl Fn(i32) -> String, fresh: &str, bindings: &str, jar: &str) {
    assert_contains(&build(0), &["test tests::rounds_up_to_kilograms ... ok"]);
    assert_contains(&build(0), &[fresh]);

    write_workspace(sandbox, "1.0.1");
    sandbox.write("edit", "");
    build(0);
    assert!(statics(sandbox, jar).contains("as first written 1.0.1"));
    build(0);
    assert!(statics(sandbox, jar).contains("as edited 1.0.1"));

    let mut clippy = sandbox.cargo("clippy --all-targets -- -Dwarnings");
    clippy
        .current_dir(sandbox.path(CRATE))
        .env("IRONJAR_BINDINGS", sandbox.path(bindings))
        .succeeds();

    let file = format!("{CRATE}/src/lib.rs");
    let source = sandbox.read(&file);
    let line = 1 + source.lines().position(|it| it.contains("= 30_000")).unwrap();
    sandbox.write(&file, &source.replace("30_000", "true"));
    assert_contains(
        &build(1),
        &[&format!("{}:{line}:23: error[E0308]", sandbox.path(&file).display())],
    );
    sandbox.write(&file, &source.replace("cents: 500", "cents: 501"));
    assert_contains(&build(1), &["test tests::rounds_up_to_kilograms ... FAILED"]);
}

#[test]
#[ignore = "slow"]
fn maven_builds_the_example() {
    let sandbox = copy();
    install_maven_plugin();
    let build = |code| tool(&sandbox, "mvn", "-B verify", "example").exits(code, "").stdout;
    let (bindings, jar) =
        ("example/rates/target/ironjar/bindings.rs", "example/rates/target/rates-1.0.jar");
    check(&sandbox, build, "The Rust is up to date", bindings, jar);
    assert_has_fast_memory(&sandbox, "example/app/target/app-1.0.jar");
    assert!(
        sandbox.path("example/app/target/surefire-reports/parcels.app.LabelsTest.txt").exists()
    );
}

#[test]
#[ignore = "slow"]
fn maven_verifies_the_spring_service() {
    let sandbox = copy();
    install_maven_plugin();
    copy_folder(&repository().join("examples/checkout"), &sandbox.path("checkout")).unwrap();
    let manifest = "checkout/src/main/rust/Cargo.toml";
    sandbox.write(
        manifest,
        &sandbox.read(manifest).replace("../../../../..", repository().to_str().unwrap()),
    );
    let log = tool(&sandbox, "mvn", "-B verify", "checkout").succeeds().stdout;
    assert_contains(&log, &["Tests run: 5, Failures: 0, Errors: 0, Skipped: 0"]);
}

#[test]
#[ignore = "slow"]
fn gradle_builds_the_example() {
    let sandbox = copy();
    let build = |code| run_gradle(&sandbox, "--no-build-cache build", "example", code);
    let (bindings, jar) =
        ("example/rates/build/ironjar/bindings.rs", "example/rates/build/libs/rates.jar");
    check(&sandbox, build, ":rates:compileRust UP-TO-DATE", bindings, jar);
    assert_has_fast_memory(&sandbox, "example/app/build/libs/app.jar");
    assert!(
        sandbox
            .path("example/app/build/test-results/test/TEST-parcels.app.LabelsTest.xml")
            .exists()
    );
}

fn run_gradle(sandbox: &Sandbox, arguments: &str, folder: &str, code: i32) -> String {
    let arguments = format!("--no-daemon --console=plain {arguments}");
    let printed = tool(sandbox, gradle(), &arguments, folder).exits(code, "");
    printed.stdout + &printed.stderr
}

/// A module whose Rust binds its Kotlin, its Lombok and its generated Java, all of which call Rust.
fn with_mixed(sandbox: &Sandbox, folder: &str) {
    copy_folder(&own("mixed"), &sandbox.path(folder)).unwrap();
    let jvm = "[workspace]\n[dependencies]\njvm = { package = 'ironjar-jvm', version = '0' }";
    sandbox.package(&format!("{folder}/src/main/rust"), "mixed", jvm);
}

const REPORT: &str = "TEST-rust.mixed.tests.xml";
const ALL_REPORTED: [&str; 3] = [
    "tests=\"3\" failures=\"0\"",
    "name=\"calls_every_language\" classname=\"mixed.tests\"",
    "<skipped/>",
];

#[test]
#[ignore = "slow"]
fn maven_binds_every_language_and_reports_rusts_tests() {
    install_maven_plugin();
    let sandbox = copy();
    with_mixed(&sandbox, "mixed");
    let maven = |more: &str, code| {
        tool(&sandbox, "mvn", &format!("-B test{more}"), "mixed").exits(code, "").stdout
    };
    let report = || sandbox.read(&format!("mixed/target/surefire-reports/{REPORT}"));
    assert_contains(&maven("", 0), &["Tests run: 1, Failures: 0", "Rust tests run: 3"]);
    assert_contains(&report(), &ALL_REPORTED);
    assert!(!maven(" -DskipTests", 0).contains("ests run"));
    assert_contains(&maven(" -Dtest=AllTest", 0), &["Tests run: 1", "Rust tests run: 0"]);
    assert_contains(&maven(" -Dtest=tests#is_cho*", 0), &["is_chosen ... ok", "Rust tests run: 1"]);
    assert_contains(&maven(" -Dtest=absent", 1), &["No tests matching"]);

    let file = "mixed/src/main/rust/src/lib.rs";
    sandbox.write(file, &sandbox.read(file).replace("#[ignore = \"for the report\"]", ""));
    assert_contains(&maven("", 1), &["Rust tests failed: mixed.tests.is_ignored"]);
    assert_contains(&report(), &["failures=\"1\"", "&lt;not&gt; &amp; run"]);
}

#[test]
#[ignore = "slow"]
fn gradle_binds_every_language_and_uses_its_caches() {
    let sandbox = copy();
    let cache = format!("buildCache.local.directory = '{}'", sandbox.path("cache").display());
    for folder in ["mixed", "moved"] {
        with_mixed(&sandbox, folder);
        let settings = format!("{folder}/settings.gradle");
        sandbox.write(&settings, &(sandbox.read(&settings) + &cache));
    }
    let gradle = |arguments, folder| run_gradle(&sandbox, arguments, folder, 0);
    assert_contains(
        &gradle("test", "mixed"),
        &["Rust tests run: 3", "Configuration cache entry stored"],
    );
    assert_contains(
        &sandbox.read(&format!("mixed/build/test-results/testRust/{REPORT}")),
        &ALL_REPORTED,
    );
    let again = ["Reusing configuration cache", ":compileRust UP-TO-DATE", ":testRust UP-TO-DATE"];
    assert_contains(&gradle("test", "mixed"), &again);
    let chosen = gradle("test --tests tests::is_chosen", "moved");
    assert_contains(&chosen, &[":compileRust FROM-CACHE", "Rust tests run: 1"]);
    assert_contains(&gradle("test --tests AllTest", "mixed"), &["Rust tests run: 0"]);
}

#[test]
fn the_plugins_know_this_version_and_its_rust() {
    let source = |name| std::fs::read_to_string(repository().join("plugins").join(name)).unwrap();
    let version = env!("CARGO_PKG_VERSION");
    for file in [
        "common/src/org/rustlang/ironjar/Installation.java",
        "maven/pom.xml",
        "gradle/build.gradle",
    ] {
        assert_contains(&source(file), &[version]);
    }
    let [oldest, .., newest] = ironjar_std::RELEASES;
    let wanted = [format!("OLDEST_MINOR = {};", &oldest[2..]), format!("FETCHED = \"{newest}\"")];
    assert_contains(
        &source("common/src/org/rustlang/ironjar/Rust.java"),
        &[&wanted[0], &wanted[1]],
    );
}

#[test]
fn the_manual_quotes_the_example() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<String>();
    let files = ["pom.xml", "build.gradle", "src/main/rust/src/lib.rs"];
    let blocks =
        Vec::from_iter(include_str!("../../docs/plugins.md").split("```").skip(1).step_by(2));
    assert_eq!(blocks.len(), files.len());
    for (block, file) in blocks.into_iter().zip(files) {
        let text = std::fs::read_to_string(repository().join("plugins/example/rates").join(file));
        assert_contains(
            &unindented(&text.unwrap()),
            &[&unindented(block.split_once('\n').unwrap().1)],
        );
    }
}
