//! What must hold for every JAR that Ironjar writes.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use cafebabe::attributes::AttributeData;
use cafebabe::{MethodAccessFlags, ParseOptions};
use tempfile::TempDir;
use zip::ZipArchive;

use crate::jdk::Jdk;
use crate::process;

/// HotSpot never compiles a larger method.
const MAX_METHOD_BYTES: usize = 8000;
const JAVA_8: u16 = 52;
/// ELF, PE, and 64-bit Mach-O.
const NATIVE_MAGIC: [&[u8]; 3] = [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe"];

/// Checks JARs with one JDK's verifier.
pub struct JarChecker {
    jdk: Jdk,
    tool: TempDir,
}

impl JarChecker {
    pub fn new(jdk: &Jdk) -> Result<Self> {
        let tool = tempfile::tempdir()?;
        let source = tool.path().join("LinkClasses.java");
        fs::write(&source, include_str!("../java/LinkClasses.java"))?;
        jdk.compile(&[source], None, tool.path())?;
        Ok(Self { jdk: jdk.clone(), tool })
    }

    /// Fails unless `jar` is verifiable Java 8 bytecode that HotSpot will compile, with no native code.
    pub fn check(&self, jar: &Path) -> Result<()> {
        self.check_against(jar, &[])
    }

    /// As [`Self::check`], for a JAR whose classes refer to those of `libraries`.
    pub fn check_against(&self, jar: &Path, libraries: &[PathBuf]) -> Result<()> {
        check_entries(jar)
            .and_then(|()| self.verify(jar, libraries))
            .with_context(|| format!("in {}", jar.display()))
    }

    fn verify(&self, jar: &Path, libraries: &[PathBuf]) -> Result<()> {
        let mut java = self.jdk.java();
        java.args(["-XX:TieredStopAtLevel=1", "-cp"])
            .arg(env::join_paths(libraries.iter().map(AsRef::as_ref).chain([self.tool.path()]))?)
            .arg("LinkClasses")
            .arg(jar);
        process::succeed(&mut java, process::RUN_LIMIT)
            .map(drop)
            .context("the verifier refuses a class")
    }
}

fn check_entries(jar: &Path) -> Result<()> {
    let mut archive = ZipArchive::new(File::open(jar)?)?;
    ensure!(archive.file_names().any(|name| name.ends_with(".class")), "there are no classes");
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index)?;
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes)?;
        let name = entry.name();
        ensure!(
            !NATIVE_MAGIC.iter().any(|magic| bytes.starts_with(magic)),
            "{name} is native code"
        );
        if name.ends_with(".class") {
            check_class(&bytes).with_context(|| format!("in {name}"))?;
        }
    }
    Ok(())
}

fn check_class(bytes: &[u8]) -> Result<()> {
    let class =
        cafebabe::parse_class_with_options(bytes, ParseOptions::default().parse_bytecode(false))
            .map_err(|error| anyhow!("{error}"))?;
    ensure!(class.major_version == JAVA_8, "the class version is {}", class.major_version);
    for method in &class.methods {
        ensure!(
            !method.access_flags.contains(MethodAccessFlags::NATIVE),
            "{} is a native method",
            method.name
        );
        for attribute in &method.attributes {
            if let AttributeData::Code(body) = &attribute.data {
                let size = body.code.len();
                ensure!(size <= MAX_METHOD_BYTES, "{} has {size} bytes of code", method.name);
            }
        }
    }
    Ok(())
}
