//! The JAR checks refuse each fault that they exist to find.

use std::fs::{self, File};
use std::io::Write;

use ironjar_test_support::jar::JarChecker;
use ironjar_test_support::jdk::Jdk;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Checks a JAR of one class with `members`, after `tamper` has edited the class file.
fn check(members: &str, tamper: fn(&mut [u8]), resource: &[u8]) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("Sample.java");
    fs::write(&source, format!("class Sample {{ {members} }}")).unwrap();
    let jdk = Jdk::from_environment().unwrap();
    jdk.compile(&[source], None, folder.path()).unwrap();
    let mut class = fs::read(folder.path().join("Sample.class")).unwrap();
    tamper(&mut class);

    let jar = folder.path().join("sample.jar");
    let mut writer = ZipWriter::new(File::create(&jar).unwrap());
    for (name, bytes) in [("Sample.class", &class[..]), ("data.bin", resource)] {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap();
    JarChecker::new(&jdk).unwrap().check(&jar).map_err(|error| format!("{error:#}"))
}

fn assert_refused(verdict: Result<(), String>, reason: &str) {
    let error = verdict.unwrap_err();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn accepts_a_sound_class_without_initialising_it() {
    assert_eq!(check("static { System.exit(3); }", |_| (), b"data"), Ok(()));
}

#[test]
fn refuses_a_huge_method() {
    let method = format!("int huge(int x) {{ {} return x; }}", "x *= x;".repeat(2000));
    assert_refused(check(&method, |_| (), b""), "huge has 8002 bytes");
}

#[test]
fn refuses_a_newer_class_version() {
    assert_refused(check("", |class| class[7] = 53, b""), "version is 53");
}

#[test]
fn refuses_native_methods_and_libraries() {
    assert_refused(check("native void outside();", |_| (), b""), "outside is a native method");
    assert_refused(check("", |_| (), b"\x7fELF\x02"), "data.bin is native code");
}

#[test]
fn refuses_unverifiable_code() {
    fn return_an_int_as_a_reference(class: &mut [u8]) {
        let (bipush, ireturn, areturn) = (0x10, 0xac, 0xb0);
        let start = class.windows(3).position(|code| code == [bipush, 77, ireturn]).unwrap();
        class[start + 2] = areturn;
    }
    assert_refused(
        check("int number() { return 77; }", return_an_int_as_a_reference, b""),
        "VerifyError",
    );
}
