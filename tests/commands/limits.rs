//! The limit on the Rust heap.

use crate::sandbox::{Expect, Sandbox, assert_contains};

const MAIN: &str = r#"fn main() {
    let size = std::env::args().nth(1).unwrap().parse::<usize>().unwrap() << 20;
    println!("{}", Vec::<u8>::new().try_reserve_exact(size).is_ok());
    let mut block = std::hint::black_box(vec![0u8; size]);
    block[size - 1] = 7;
    println!("{}", std::hint::black_box(&block)[size - 2..].iter().sum::<u8>());
}"#;

#[test]
fn the_heap_has_the_limit_that_is_set_or_else_javas() {
    let sandbox = Sandbox::program("hungry", "", MAIN);
    sandbox.jvm("package -o app.jar").succeeds();
    let java =
        |flags: &str, megabytes: u32| sandbox.java(&format!("{flags} -jar app.jar {megabytes}"));
    for (flags, fits, too_much) in [
        ("-Xmx64m", 40, 80),
        ("-Xmx1g -Dironjar.heap=32m", 20, 40),
        ("-Xmx64m -Dironjar.heap=6g", 5 << 10, 7 << 10),
    ] {
        assert_eq!(java(flags, fits).succeeds().stdout, "true\n7\n");
        let refused = java(flags, too_much).exits(134, "");
        assert_eq!(refused.stdout, "false\n");
        assert_contains(&refused.stderr, &["memory allocation of"]);
    }
}
