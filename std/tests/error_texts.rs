//! Compares the overlay's error texts with those of the Linux that runs the test.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

#[path = "../overlay/std/src/sys/io/error/jvm/texts.rs"]
mod texts;

#[test]
fn error_texts_are_native() {
    for code in (-1..=133).chain([i32::MIN, i32::MAX]) {
        let ours = format!("{} (os error {code})", texts::error_string(code));
        assert_eq!(ours, std::io::Error::from_raw_os_error(code).to_string());
    }
}
