//! Links the runtime and the Java tests into a JAR, as the linker does with compiled Rust.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::jdk::JDKS;

pub static JAR: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("java runtime");
    fs::create_dir_all(&folder).unwrap();
    let mut entries = compile_tests();
    entries.insert("ironjar/rt/classes.txt".into(), class_list(&entries).into_bytes());
    entries.insert("ironjar/rt/data.bin".into(), data());
    entries.insert("ironjar/rt/numbers.bin".into(), crate::numbers::cases());
    let manifest = "Main-Class: ironjar.rt.Main\nAdd-Exports: java.base/jdk.internal.misc\n";
    entries.insert("META-INF/MANIFEST.MF".into(), manifest.into());

    let path = folder.join("tests.jar");
    let mut jar = ZipWriter::new(File::create(&path).unwrap());
    for (name, bytes) in entries {
        jar.start_file(name, SimpleFileOptions::default()).unwrap();
        jar.write_all(&bytes).unwrap();
    }
    jar.finish().unwrap();
    path
});

fn files_under(root: &Path) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(root).into_iter().map(|entry| entry.unwrap().into_path()).filter(|p| p.is_file())
}

/// The runtime's classes and the tests', whose `Program` replaces the declared one.
fn compile_tests() -> BTreeMap<String, Vec<u8>> {
    let classes = tempfile::tempdir().unwrap();
    for (name, bytes) in ironjar_java_runtime::classes() {
        let path = classes.path().join(format!("{name}.class"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let mut sources: Vec<PathBuf> = files_under(Path::new("src/test/java")).collect();
    sources.push("src/stubs/java/sun/misc/Unsafe.java".into());
    JDKS[0].compile(&sources, Some(classes.path()), classes.path()).unwrap();

    let mut entries = BTreeMap::new();
    for path in files_under(classes.path()) {
        let name = path.strip_prefix(classes.path()).unwrap().to_str().unwrap().replace('\\', "/");
        if !name.starts_with("sun/") {
            entries.insert(name, fs::read(path).unwrap());
        }
    }
    entries
}

fn find(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}

/// With CRLF, as a repackaging tool may leave it.
fn class_list(entries: &BTreeMap<String, Vec<u8>>) -> String {
    let mut list = String::new();
    for (name, bytes) in entries {
        let is_listed = find(bytes, "sun/misc/Unsafe").is_some();
        if is_listed && !name.starts_with("ironjar/rt/Boot") {
            list += name.strip_prefix("ironjar/rt/").unwrap().strip_suffix(".class").unwrap();
            list += "\r\n";
        }
    }
    list
}

/// The image that `MemoryTest` and `StackTest` expect.
fn data() -> Vec<u8> {
    let (size, stored, thread_locals) = (300_000, 200_000, 256);
    let mut pointers = vec![(3, 100), (thread_locals + 8, 5)];
    pointers.extend((1000..stored).step_by(8).map(|offset| (offset, offset)));
    let mut image = vec![0; stored];
    image[thread_locals] = 77;
    for &(offset, target) in &pointers {
        image[offset..offset + 8].copy_from_slice(&(target as u64).to_le_bytes());
    }

    let word = |number: usize| (number as u32).to_be_bytes();
    let mut data = [0, size, 4096, thread_locals, 40, 128, stored].map(word).concat();
    data.extend(image);
    data.extend(word(pointers.len()));
    data.extend(pointers.iter().flat_map(|&(offset, _)| word(offset)));
    [&crc32fast::hash(&data).to_be_bytes()[..], &data].concat()
}
