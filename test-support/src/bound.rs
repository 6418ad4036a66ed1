//! A program with generated bindings beside it, as `src/bindings.rs`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::repository;

pub struct BoundPackage {
    pub name: String,
    pub folder: PathBuf,
}

impl BoundPackage {
    /// Writes the package, with warnings denied. `maven` is what it needs at run time.
    pub fn new(scratch: &Path, name: &str, maven: &[&str]) -> Result<Self> {
        let folder = scratch.join("packages").join(name);
        fs::create_dir_all(folder.join("src"))?;
        let jvm = repository().join("runtime/jvm");
        let manifest = format!(
            "[package]\nname = {name:?}\nedition = '2024'\nmetadata.jvm.maven = {maven:?}\n\
             [dependencies]\njvm = {{ package = 'ironjar-jvm', path = {jvm:?} }}\n[lints.rust]\nwarnings = 'deny'\n[workspace]\n"
        );
        fs::write(folder.join("Cargo.toml"), manifest)?;
        // Cargo keeps the versions that the package needs, and drops the rest.
        fs::copy(repository().join("Cargo.lock"), folder.join("Cargo.lock"))?;
        Ok(Self { name: name.to_owned(), folder })
    }

    pub fn bindings(&self) -> PathBuf {
        self.folder.join("src/bindings.rs")
    }

    /// The command that writes the bindings. It lacks its inputs.
    pub fn bind(&self, jvm_bindgen: &Path) -> Command {
        let mut command = Command::new(jvm_bindgen);
        command.arg("--output").arg(self.bindings());
        command
    }

    pub fn write_main(&self, source: &str) -> Result<()> {
        Ok(fs::write(self.folder.join("src/main.rs"), source)?)
    }
}
