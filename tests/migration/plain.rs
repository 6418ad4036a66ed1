//! A crate with no annotations, as rustc_codegen_jvm takes it.

use ironjar_test_support::kotlin::Kotlin;

use crate::joined;
use crate::sandbox::{Expect, Sandbox};

#[test]
fn every_pub_item_is_exported_or_listed() {
    let sandbox = Sandbox::new();
    sandbox.package("", "no-marks", "");
    sandbox.write(
        "src/lib.rs",
        &format!("\u{feff}{}", include_str!("plain/lib.rs").replace('\n', "\r\n")),
    );
    sandbox.write("src/geometry.rs", include_str!("plain/geometry.rs"));
    let stderr = sandbox.jvm("package --lib -o plain.jar").succeeds().stderr;
    let listed = stderr
        .lines()
        .filter_map(|it| Some(it.strip_prefix("note: `")?.split_once("` is not exported: ")?.0));
    let expected =
        ["geometry::Point::address", "geometry::View", "geometry::look", "CALLS", "identity"];
    assert_eq!(Vec::from_iter(listed), expected.map(|it| format!("no_marks::{it}")), "{stderr}");
    assert_eq!(sandbox.run_caller("Plain", &[sandbox.path("plain.jar")], &[]), "3");

    sandbox.write(
        "Main.kt",
        "import org.rustlang.runtime.await\nsuspend fun main() = print(no_marks.no_marks.later(7).await<Int>())",
    );
    let mut libraries =
        [Kotlin::NEWEST.libraries(&[]).unwrap(), vec![sandbox.path("plain.jar")]].concat();
    Kotlin::NEWEST
        .compile(&[sandbox.path("Main.kt")], &libraries, &sandbox.path("kotlin"))
        .unwrap();
    libraries.push(sandbox.path("kotlin"));
    assert_eq!(sandbox.java("-cp").arg(joined(&libraries)).arg("MainKt").succeeds().stdout, "7");
}
