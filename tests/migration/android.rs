//! What can be checked of Android with no device.

use std::path::Path;

use crate::sandbox::{Expect, Sandbox, shared_target};
use crate::{CITIZEN, joined, maven, own};

const LEVEL: u32 = 33;

#[test]
fn d8_accepts_the_jar() {
    let (sandbox, jdk) =
        (Sandbox::new(), ironjar_test_support::jdk::Jdk::from_environment().unwrap());
    let mut d8 = sandbox.java("-cp");
    d8.arg(joined(&maven(&["com.android.tools:r8:8.5.35"]))).arg("com.android.tools.r8.D8");
    d8.args(["--min-api", &LEVEL.to_string(), "--lib"]).arg(jdk.home).arg(&*CITIZEN);
    assert_eq!(d8.succeeds().stderr, "");
    assert!(sandbox.path("classes.dex").metadata().unwrap().len() > 100_000);
}

/// The runtime's classes and calls for other platforms, which Android never reaches.
const GUARDED: [&str; 10] = [
    "/Backing.class:",
    "/BootInternal.class:",
    "/MappedAccess.class:",
    "/Mapping.class:",
    "/MemoryHandles.class:",
    "Math.unsignedMultiplyHigh(",
    "Unsafe.copyMemory(",
    "Unsafe.defineClass(",
    "Unsafe.reallocateMemory(",
    "java.lang.management.",
];

#[test]
fn it_needs_no_api_that_android_lacks() {
    expect_only_androids_api(&CITIZEN);
}

#[test]
#[ignore = "slow"]
fn input_and_output_need_no_api_that_android_lacks() {
    let (sandbox, jar) = (Sandbox::new(), shared_target().join("inout.jar"));
    let mut package = sandbox.jvm("package --lib --manifest-path");
    package.arg(own("../exports/inout/Cargo.toml")).arg("-o").arg(&jar).succeeds();
    expect_only_androids_api(&jar);
}

fn expect_only_androids_api(jar: &Path) {
    let api = maven(&[&format!("com.toasttab.android:gummy-bears-api-{LEVEL}:signature:0.10.0")]);
    let arguments = [api[0].clone().into(), jar.into()];
    let report = Sandbox::new().run_caller(
        "Sniffer",
        &maven(&["org.codehaus.mojo:animal-sniffer:1.24"]),
        &arguments,
    );
    // The description gives these a base object, which libcore's own methods do not take. And it
    // cannot match a call that takes any signature.
    let is_misjudged = |line: &str| {
        line.contains(".invokeExact(")
            || line.contains("void sun.misc.Unsafe.put") && line.contains("(long, ")
    };
    let missing = report
        .lines()
        .filter(|it| !is_misjudged(it) && !GUARDED.iter().any(|part| it.contains(part)));
    assert!(report.contains(GUARDED[1]));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}

#[test]
fn the_paths_for_android_work_on_a_jdk() {
    assert_eq!(Sandbox::new().run_caller("AsAndroid", std::slice::from_ref(&CITIZEN), &[]), "true");
}
