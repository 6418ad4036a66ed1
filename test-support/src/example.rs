//! The examples: each is a Rust library with a caller, `java/Main.java` or `kotlin/Main.kt`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use crate::cargo::Builder;
use crate::jdk::Jdk;
use crate::kotlin::{COROUTINES, Kotlin};
use crate::{entries, files_with_extension, repository, stem};

#[derive(Debug, Clone)]
pub struct Example {
    pub name: String,
    pub folder: PathBuf,
    pub jar: PathBuf,
    classes: PathBuf,
}

impl Example {
    /// Every example but the Maven projects, sorted by name. Their outputs will go under `scratch`.
    pub fn all(scratch: &Path) -> Result<Vec<Self>> {
        let folders = entries(&repository().join("examples"))?;
        let examples =
            folders.into_iter().filter(|folder| folder.join("Cargo.toml").exists()).map(|folder| {
                let name = stem(&folder);
                let (jar, classes) =
                    (scratch.join(format!("{name}.jar")), scratch.join(format!("{name}-classes")));
                Self { name, folder, jar, classes }
            });
        fs::create_dir_all(scratch)?;
        Ok(examples.collect())
    }

    /// The command that packages the library as [`Self::jar`].
    pub fn package(&self, builder: &Builder) -> Command {
        let mut command = builder.command("package", &self.folder);
        command.args(["--lib", "--release", "--output"]).arg(&self.jar);
        command
    }

    fn is_for_kotlin(&self) -> bool {
        self.folder.join("kotlin").is_dir()
    }

    /// The packaged JAR, and what else the caller needs.
    pub fn class_path(&self) -> Result<Vec<PathBuf>> {
        let mut class_path = vec![self.jar.clone()];
        if self.is_for_kotlin() {
            class_path.extend(Kotlin::NEWEST.libraries(&[COROUTINES])?);
        }
        Ok(class_path)
    }

    pub fn compile_caller(&self, jdk: &Jdk) -> Result<()> {
        if self.is_for_kotlin() {
            let sources = files_with_extension(&self.folder.join("kotlin"), "kt")?;
            return Kotlin::NEWEST.compile(&sources, &self.class_path()?, &self.classes);
        }
        let sources = files_with_extension(&self.folder.join("java"), "java")?;
        jdk.compile(&sources, Some(&self.jar), &self.classes)
    }

    /// The command that runs the compiled caller.
    pub fn caller(&self, jdk: &Jdk) -> Result<Command> {
        let class_path = env::join_paths(self.class_path()?.iter().chain([&self.classes]))?;
        let mut java = jdk.java();
        java.arg("-cp").arg(class_path).arg("Main");
        Ok(java)
    }
}
