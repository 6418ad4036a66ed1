//! The examples: each is a Rust library with a Java caller, `java/Main.java`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::Result;

use crate::cargo::Builder;
use crate::jdk::Jdk;
use crate::{entries, files_with_extension, repository, stem};

#[derive(Debug, Clone)]
pub struct Example {
    pub name: String,
    pub folder: PathBuf,
    pub jar: PathBuf,
    classes: PathBuf,
}

impl Example {
    /// Every example, sorted by name. Their outputs will go under `scratch`.
    pub fn all(scratch: &Path) -> Result<Vec<Self>> {
        let folders = entries(&repository().join("examples"))?;
        let examples = folders.into_iter().filter(|folder| folder.is_dir()).map(|folder| {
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

    pub fn compile_caller(&self, jdk: &Jdk) -> Result<()> {
        let sources = files_with_extension(&self.folder.join("java"), "java")?;
        jdk.compile(&sources, Some(&self.jar), &self.classes)
    }

    /// The command that runs the compiled caller.
    pub fn caller(&self, jdk: &Jdk) -> Result<Command> {
        let class_path: OsString = env::join_paths([&self.jar, &self.classes])?;
        let mut java = jdk.java();
        java.arg("-cp").arg(class_path).arg("Main");
        Ok(java)
    }
}
