//! `test`.

use crate::sandbox::{Expect, Sandbox, assert_contains};

const LIBRARY: &str = r#"/// ```
/// assert_eq!(tested::system(), "jvm");
/// ```
///
/// ```should_panic
/// assert_eq!(tested::system(), "linux");
/// ```
///
/// ```compile_fail
/// let number: u8 = tested::system();
/// ```
pub fn system() -> &'static str { if cfg!(target_os = "jvm") { "jvm" } else { "other" } }

#[cfg(test)]
mod unit {
    static BOTH: std::sync::Barrier = std::sync::Barrier::new(2);
    #[test] fn quiet() { println!("chatter"); assert_eq!(super::system(), "jvm") }
    #[test] #[should_panic(expected = "by zero")] fn panics() { _ = 1 / std::hint::black_box(0); }
    #[test] #[ignore] fn fails() { println!("last words"); assert_eq!(1, 2) }
    #[test] #[ignore] fn meets_one() { BOTH.wait(); }
    #[test] #[ignore] fn meets_other() { BOTH.wait(); }
}"#;

const INTEGRATION: &str = r#"#[test]
fn runs_the_program_and_reads_a_file() -> std::io::Result<()> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_tested")).output()?;
    assert_eq!(output.stdout, std::fs::read("tests/expected é.txt")?);
    Ok(())
}"#;

#[test]
fn runs_unit_integration_and_documentation_tests() {
    let sandbox = Sandbox::program("tested", "", r#"fn main() { print!("{}", tested::system()) }"#);
    sandbox.write("src/lib.rs", LIBRARY);
    sandbox.write("tests/whole.rs", INTEGRATION);
    sandbox.write("tests/expected é.txt", "jvm");

    let all = sandbox.jvm("test").succeeds().stdout;
    assert_contains(&all, &["2 passed; 0 failed; 3 ignored", "reads_a_file ... ok"]);
    assert_contains(
        &all,
        &["system (line 1) ... ok", "(line 5) - should panic ... ok", "compile fail ... ok"],
    );
    assert!(!all.contains("chatter"), "{all}");

    let shown = sandbox.jvm("test --lib quiet -- --nocapture").succeeds().stdout;
    assert_contains(&shown, &["chatter", "1 passed", "4 filtered out"]);
    let failed = sandbox.jvm("test --lib -- --ignored --test-threads 3").exits(101, "").stdout;
    assert_contains(&failed, &["last words", "src/lib.rs:19", "2 passed; 1 failed"]);
}
