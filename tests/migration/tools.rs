//! `cargo jvm inspect` and a profiler.

use crate::sandbox::{Expect, Sandbox, assert_contains};
use crate::{CITIZEN, own};

fn marked_line() -> usize {
    1 + include_str!("citizen/src/lib.rs").lines().position(|it| it.contains("stops here")).unwrap()
}

#[test]
fn inspect_shows_the_api_and_the_sizes() {
    let shown = Sandbox::new().jvm("inspect").arg(&*CITIZEN).succeeds().stdout;
    let square =
        "public static final class com.acme.shapes.Shape$Square implements com.acme.shapes.Shape";
    assert_contains(
        &shown,
        &[square, "    public static String initials(String name);", "  citizen\n", "  core\n"],
    );
    assert!(!shown.contains("RustPanic") && !shown.contains("ironjar"), "{shown}");
}

#[test]
fn inspect_shows_bytecode_under_its_lines() {
    let sandbox = Sandbox::new();
    let mut inspect = sandbox.jvm("inspect --code citizen::collatz_steps");
    let shown = inspect.arg(&*CITIZEN).current_dir(own("citizen")).succeeds().stdout;
    assert_contains(&shown, &[&format!("lib.rs:{}  steps += 1;", marked_line()), ": iadd"]);
    sandbox.jvm("inspect --code absent").arg(&*CITIZEN).refuses(&["no function `absent`"]);
    sandbox.write("broken.jar", "<html>");
    sandbox.jvm("inspect broken.jar").refuses(&["broken.jar"]);
}

#[test]
#[ignore = "slow"]
fn flight_recorder_names_rust_functions() {
    let sandbox = Sandbox::new();
    let class_path = sandbox.compile_caller("Busy", std::slice::from_ref(&CITIZEN));
    let mut java =
        sandbox.java("-Xint -XX:StartFlightRecording=filename=run.jfr,settings=profile -cp");
    // That number takes 524 steps, so nearly every sample falls in the function.
    java.arg(class_path).args(["Busy", "50000", "837799"]).succeeds();
    let samples = sandbox.jdk_tool("jfr", "print --events jdk.ExecutionSample run.jfr").succeeds();
    assert_contains(&samples.stdout, &["com.acme.shapes.ironjar.r", ".citizen.collatz_steps("]);
}
