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

#[test]
fn a_message_gives_its_code() {
    assert_eq!(texts::code_in("error=19, No such device"), Some(19));
    assert_eq!(texts::code_in("No such device or address (while opening)"), Some(6));
    assert_eq!(texts::code_in("Symbolic link loop"), Some(40));
    assert_eq!(texts::code_in("CreateProcess error=2, Datei nicht gefunden"), Some(2));
    assert_eq!(texts::code_in("Success is no error"), None);
}
