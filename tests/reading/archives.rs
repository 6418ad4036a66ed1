//! Odd archives read like plain ones, and damaged ones get a message that names them.

use std::fs;
use std::sync::Arc;

use ironjar_java_model::{Class, ClassPath, LARGEST_ENTRY, Locations, MOST_ENTRIES};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::process;
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

use crate::library::{Files, class_file, class_files, fixture, input, jar, scratch, zip};

fn open(name: &str, bytes: &[u8]) -> anyhow::Result<ClassPath> {
    let folder = scratch();
    fs::write(folder.path().join(name), bytes).unwrap();
    ClassPath::open(&input(&folder.path().join(name)))
}

fn classes(name: &str, bytes: &[u8]) -> Vec<Arc<Class>> {
    let class_path = open(name, bytes).unwrap();
    assert_eq!(class_path.warnings(), [""; 0]);
    class_path.inputs().to_vec()
}

#[track_caller]
fn assert_refused(bytes: &[u8], parts: &[&str]) {
    let message = format!("{:#}", open("bad.jar", bytes).err().unwrap());
    for part in parts.iter().chain(&["bad.jar"]) {
        assert!(message.contains(part), "no `{part}` in: {message}");
    }
}

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> (String, Vec<u8>) {
    (name.to_owned(), bytes.into())
}

fn empty_files(count: usize) -> Files {
    (0..count).map(|index| file(&index.to_string(), "")).collect()
}

fn stored() -> SimpleFileOptions {
    SimpleFileOptions::default().compression_method(CompressionMethod::Stored)
}

#[test]
fn odd_archives_read_like_the_folder() {
    let (files, expected) = (class_files(), fixture());
    let script = b"#!/bin/sh\r\nexec java -jar \"$0\" \"$@\"\n";
    let zip64 = zip(&[files.clone(), empty_files(66_000)].concat(), stored().large_file(true));
    let clutter = vec![
        file("__MACOSX/shapes/._Shelf.class", "\0\x05"),
        file("META-INF/versions/9/shapes/Shelf.class", "unused without a manifest"),
        file("../outside.class", ""),
    ];
    // A package's classes stay together, for the sake of its defaults.
    let (marked, rest): (Files, Files) =
        files.clone().into_iter().partition(|it| it.0.starts_with("marked/"));
    let aar = vec![
        file("classes.jar", jar(&rest)),
        file("libs/more.jar", jar(&marked)),
        file("R.txt", ""),
    ];
    for (name, bytes) in [
        ("plain.jar", jar(&files)),
        ("no extension", jar(&files)),
        ("script.jar", [&script[..], &jar(&files)].concat()),
        ("zip64 and script.jar", [&script[..], &zip64].concat()),
        ("zip64.jar", zip64),
        ("clutter.jar", jar(&[files.clone(), clutter].concat())),
        ("android.aar", jar(&aar)),
    ] {
        assert!(classes(name, &bytes) == expected.inputs(), "{name}");
    }
}

#[test]
fn any_class_version_is_read() {
    for major in [70u16, 99, u16::MAX] {
        let mut files = class_files();
        files.iter_mut().for_each(|(_, bytes)| bytes[6..8].copy_from_slice(&major.to_be_bytes()));
        assert!(classes("new.jar", &jar(&files)) == fixture().inputs());
    }
}

#[test]
fn a_multi_release_module_gives_the_classes_that_the_jvm_loads() {
    let (folder, jdk) = (scratch(), Jdk::from_environment().unwrap());
    let mut files =
        vec![file("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\r\nMulti-Release: true\r\n")];
    fs::write(folder.path().join("module-info.java"), "@p.NullMarked module m { exports p; }")
        .unwrap();
    fs::write(folder.path().join("NullMarked.java"), "package p; public @interface NullMarked {}")
        .unwrap();
    for (prefix, field) in [
        ("", "base"),
        ("META-INF/versions/9/", "nine"),
        ("META-INF/versions/11/", "eleven"),
        ("META-INF/versions/99/", "future"),
    ] {
        fs::write(
            folder.path().join("V.java"),
            format!("package p; public class V {{ public String {field}; }}"),
        )
        .unwrap();
        let mut javac = jdk.tool("javac");
        javac
            .args(["-d", ".", "V.java", "NullMarked.java", "module-info.java"])
            .current_dir(&folder)
            .env("LC_ALL", "C.UTF-8");
        process::succeed(&mut javac, process::RUN_LIMIT).unwrap();
        for name in ["p/V.class", "module-info.class"] {
            files.push(file(
                &format!("{prefix}{name}"),
                fs::read(folder.path().join(name)).unwrap(),
            ));
        }
    }
    let [class] = &classes("versions.jar", &jar(&files))[..] else { panic!("not one class") };
    assert_eq!(&*class.fields[0].name, "eleven");
    assert_eq!(class.fields[0].ty.note, ironjar_java_model::Nullability::NonNull);
}

#[test]
fn damage_is_named() {
    let whole = jar(&class_files());
    assert_refused(&whole[..whole.len() / 2], &["is not a JAR, or it is cut short"]);
    assert_refused(b"<html>404</html>", &["is not a JAR"]);
    assert_refused(b"", &["is not a JAR"]);
    let shelf = class_file("shapes/Shelf");
    let with = |bytes: &[u8]| jar(&vec![file("shapes/Shelf.class", bytes)]);
    assert_refused(&with(&shelf[..shelf.len() - 9]), &["shapes/Shelf.class", "damaged"]);
    assert_refused(&with(b"text"), &["shapes/Shelf.class", "not a class file"]);

    let mut flipped = zip(&vec![file("shapes/Shelf.class", shelf)], stored());
    flipped[200] ^= 1;
    assert_refused(&flipped, &["shapes/Shelf.class", "checksum"]);
}

#[test]
fn limits_are_stated() {
    let mut huge = jar(&vec![file("Huge.class", vec![0; LARGEST_ENTRY as usize + 1])]);
    assert_refused(&huge, &["Huge.class", "the limit is 16 MiB"]);
    // The same entry, claiming in the central directory to be small.
    let directory = huge.windows(4).rposition(|it| it == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&100u32.to_le_bytes());
    assert_refused(&huge, &["Huge.class", "100 bytes that it claims"]);

    assert_refused(&zip(&empty_files(MOST_ENTRIES + 1), stored()), &["the limit is 500000"]);
}

#[test]
fn what_is_not_fatal_is_a_warning() {
    let boot = jar(&vec![file("BOOT-INF/classes/shapes/Shelf.class", class_file("shapes/Shelf"))]);
    let class_path = open("boot.jar", &boot).unwrap();
    assert!(class_path.inputs().is_empty());
    assert!(
        class_path.warnings()[0].contains("BOOT-INF/classes/shapes/Shelf.class holds shapes/Shelf")
    );
    assert!(
        open("empty.jar", &jar(&Vec::new())).unwrap().warnings()[0]
            .ends_with("empty.jar holds no classes")
    );

    let folder = scratch();
    fs::write(folder.path().join("Bad.class"), "").unwrap();
    let locations = Locations { libraries: vec![folder.path().into()], ..Locations::default() };
    let class_path = ClassPath::open(&locations).unwrap();
    assert!(class_path.find("Bad").is_none());
    assert!(class_path.warnings()[0].starts_with("cannot read Bad.class in "));
}

#[test]
fn a_compressed_jdk_is_refused() {
    let (folder, jdk) = (tempfile::tempdir().unwrap(), Jdk::from_environment().unwrap());
    let home = folder.path().join("small");
    let mut jlink = jdk.tool("jlink");
    jlink.args(["--add-modules=java.base", "--compress=2", "--output"]).arg(&home);
    process::succeed(&mut jlink, process::RUN_LIMIT).unwrap();
    let error = ClassPath::open(&Locations { jdk_home: Some(home), ..Locations::default() });
    assert!(format!("{:#}", error.err().unwrap()).contains("it is compressed"));
}
