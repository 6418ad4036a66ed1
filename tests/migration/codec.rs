//! Classes of commons-codec in Rust, under that library's own tests.

use ironjar_test_support::codec;

use crate::sandbox::{CARGO_JVM, Expect, Sandbox, assert_contains, shared_target};
use crate::{JVM_BINDGEN, joined, maven};

const TEST_LIBRARIES: [&str; 4] = [
    "commons-codec:commons-codec:jar:tests:1.17.1",
    "org.junit.platform:junit-platform-console-standalone:1.10.3",
    "org.apache.commons:commons-lang3:3.14.0",
    "commons-io:commons-io:2.16.1",
];

#[test]
fn its_own_tests_pass() {
    let (sandbox, scratch) = (Sandbox::new(), shared_target().join("codec"));
    let rewritten = codec::build(CARGO_JVM.as_ref(), JVM_BINDGEN.as_ref(), &scratch).unwrap();
    let original = &maven(&[codec::ARTIFACT])[0];
    let compared = sandbox.jvm("compare").arg(original).arg(&rewritten).succeeds().stdout;
    assert!(compared.starts_with("0 binary incompatibilities"), "{compared}");
    for class in codec::CLASSES {
        let code = sandbox.jdk_tool("javap", "-c -cp").arg(&rewritten).arg(class).succeeds().stdout;
        assert_contains(&code, &["/ironjar/r", "/Entries."]);
    }
    let mut clippy = sandbox.cargo("clippy --manifest-path");
    clippy.arg(scratch.join("codec/Cargo.toml")).args(["--", "-Dwarnings"]).succeeds();

    // Some tests open their resources as files, by a path that they do not decode.
    let (mut libraries, tests) = (maven(&TEST_LIBRARIES), tempfile::tempdir().unwrap());
    sandbox.jdk_tool("jar", "xf").arg(&libraries[0]).current_dir(&tests).succeeds();
    libraries[0] = tests.path().to_owned();
    let [expected, actual] = [original, &rewritten].map(|jar| {
        let mut junit = sandbox.java("-cp");
        junit.arg(joined([jar].into_iter().chain(&libraries)));
        junit.args(["org.junit.platform.console.ConsoleLauncher", "execute", "--details=summary"]);
        let report = junit
            .args(codec::CLASSES.map(|it| format!("--select-class={it}Test")))
            .succeeds()
            .stdout;
        report.lines().find(|it| it.contains("tests successful")).unwrap().to_owned()
    });
    println!("{actual}");
    assert!(actual == expected && !actual.contains(" 0 tests"), "{actual}");
}
