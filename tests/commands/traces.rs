//! Stack traces name Rust's functions, files and lines.

use crate::sandbox::{Expect, Sandbox, assert_contains};

const MAIN: &str = "mod parts;
fn main() {
    let text = std::env::args().nth(1).unwrap();
    let number = parts::parse(&text);
    println!(\"{number}\");
}";

const PARTS: &str = r#"#[allow(improper_ctypes)] unsafe extern "C-unwind" {
    #[link_name = "jvm:static:java/lang/Integer:parseInt"] safe fn parse_int(text: &str) -> i32;
}
#[inline(never)]
pub fn parse(text: &str) -> i32 {
    let number = parse_int(text);
    assert!(number > 0);
    number
}"#;

#[test]
fn panics_and_exceptions_show_rust_lines() {
    let sandbox = Sandbox::program("traced", "", MAIN);
    sandbox.write("src/parts.rs", PARTS);
    for profile in ["dev", "release"] {
        for (argument, line) in [("x", 6), ("0", 7)] {
            let mut run = sandbox.jvm(&format!("run -q --profile {profile} -- {argument}"));
            assert_contains(
                &run.env("RUST_BACKTRACE", "1").exits(101, "").stderr,
                &[&format!("traced$parts.parse(parts.rs:{line})"), "traced.main(main.rs:4)"],
            );
        }
    }
}
