//! The fixture, compiled once, and archives made of it.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use ironjar_java_model::{Class, ClassPath, Container, Locations, Method};
use ironjar_test_support::jdk::Jdk;
use ironjar_test_support::{entries, files_with_extension, process, repository};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub type Files = Vec<(String, Vec<u8>)>;

pub fn sources() -> PathBuf {
    repository().join("tests/reading/fixture")
}

pub fn compile(debug_flag: &str) -> PathBuf {
    let classes = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("reading{debug_flag}").replace(':', "-"));
    _ = fs::remove_dir_all(&classes);
    let mut javac = Jdk::from_environment().unwrap().tool("javac");
    javac.args([debug_flag, "--release", "17", "-encoding", "UTF-8", "-d"]).arg(&classes);
    for package in entries(&sources()).unwrap() {
        javac.args(files_with_extension(&package, "java").unwrap());
    }
    process::succeed(&mut javac, process::RUN_LIMIT).unwrap();
    classes
}

pub static CLASSES: LazyLock<PathBuf> = LazyLock::new(|| compile("-g"));

pub fn class_files() -> Files {
    let folder = Container::open(&CLASSES).unwrap();
    let read = |name: String| (name.clone(), folder.read(&name).unwrap().unwrap());
    folder.names().unwrap().into_iter().map(read).collect()
}

pub fn class_file(name: &str) -> Vec<u8> {
    fs::read(CLASSES.join(format!("{name}.class"))).unwrap()
}

pub fn zip(files: &Files, options: SimpleFileOptions) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn jar(files: &Files) -> Vec<u8> {
    zip(files, SimpleFileOptions::default())
}

pub fn scratch() -> TempDir {
    tempfile::Builder::new().prefix("mon été ").tempdir().unwrap()
}

pub fn input(path: &Path) -> Locations {
    Locations { inputs: vec![path.to_owned()], ..Locations::default() }
}

pub fn method<'a>(class: &'a Class, name: &str) -> &'a Method {
    class.methods.iter().find(|method| *method.name == *name).unwrap()
}

pub fn param_names(method: &Method) -> Vec<&str> {
    method.params.iter().map(|param| param.name.as_deref().unwrap_or("?")).collect()
}

pub fn fixture() -> ClassPath {
    ClassPath::open(&input(&CLASSES)).unwrap()
}
