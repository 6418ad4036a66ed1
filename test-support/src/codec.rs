//! The JAR of commons-codec with the classes of tests/migration/codec.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::cargo::Builder;
use crate::process::{self, BUILD_LIMIT};
use crate::{copy_folder, repository};

pub const ARTIFACT: &str = "commons-codec:commons-codec:1.17.1";
pub const CLASSES: [&str; 6] = [
    "org.apache.commons.codec.binary.BinaryCodec",
    "org.apache.commons.codec.binary.Hex",
    "org.apache.commons.codec.digest.MurmurHash2",
    "org.apache.commons.codec.digest.PureJavaCrc32",
    "org.apache.commons.codec.digest.PureJavaCrc32C",
    "org.apache.commons.codec.digest.XXHash32",
];

/// The crate is `codec` in `scratch`.
pub fn build(cargo_jvm: &Path, jvm_bindgen: &Path, scratch: &Path) -> Result<PathBuf> {
    let (package, jar) = (scratch.join("codec"), scratch.join("codec.jar"));
    if package.exists() {
        fs::remove_dir_all(&package)?;
    }
    let mut skeleton = Command::new(jvm_bindgen);
    skeleton.args(["--skeleton", "--maven", ARTIFACT, "-o"]).arg(&package);
    process::succeed(skeleton.args(CLASSES.map(|it| format!("--include={it}"))), BUILD_LIMIT)?;
    copy_folder(&repository().join("tests/migration/codec"), &package.join("src"))?;
    // `scratch` may be inside the checkout's workspace.
    let manifest = package.join("Cargo.toml");
    fs::write(&manifest, fs::read_to_string(&manifest)? + "[workspace]\n")?;

    let mut build = Builder::jvm(cargo_jvm, scratch).command("package", &package);
    process::succeed(build.args(["--release", "-o"]).arg(&jar), BUILD_LIMIT)?;
    Ok(jar)
}
