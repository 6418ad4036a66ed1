//! Kotlin's compiler and libraries, from Maven Central.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ironjar_java_model::maven;

use crate::jdk::Jdk;
use crate::process::{self, Outcome};

/// The oldest and the newest that are tested.
pub const VERSIONS: [&str; 2] = ["2.0.20", "2.3.20"];

pub const COROUTINES: &str = "org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.9.0";

#[derive(Debug, Clone, Copy)]
pub struct Kotlin {
    pub version: &'static str,
}

impl Kotlin {
    pub const OLDEST: Self = Self { version: VERSIONS[0] };
    pub const NEWEST: Self = Self { version: VERSIONS[1] };

    /// The coordinates of one of Kotlin's own artifacts, such as `stdlib`.
    pub fn artifact(self, name: &str) -> String {
        format!("org.jetbrains.kotlin:kotlin-{name}:{}", self.version)
    }

    /// The JARs of kotlin-stdlib and of `others`, with their dependencies.
    pub fn libraries(self, others: &[&str]) -> Result<Vec<PathBuf>> {
        resolve([&*self.artifact("stdlib")].iter().chain(others))
    }

    /// Compiles `sources` into the folder `classes`, with warnings denied.
    pub fn compile(
        self,
        sources: &[PathBuf],
        class_path: &[PathBuf],
        classes: &Path,
    ) -> Result<()> {
        let outcome = self.try_to_compile(sources, class_path, classes)?;
        ensure!(outcome.code == 0, "Kotlin {}:\n{}", self.version, outcome.stderr_excerpt());
        Ok(())
    }

    /// `class_path` must hold kotlin-stdlib.
    pub fn try_to_compile(
        self,
        sources: &[PathBuf],
        class_path: &[PathBuf],
        classes: &Path,
    ) -> Result<Outcome> {
        // Kotlin 2.0 does not start on JDK 25.
        let jdks = Jdk::under_test().or_else(|_| Jdk::from_environment().map(|jdk| vec![jdk]))?;
        let usable = jdks.iter().find(|jdk| (11..25).contains(&jdk.release));
        let mut java = usable.unwrap_or(&jdks[0]).java();
        let compiler = resolve([&*self.artifact("compiler-embeddable")].iter())?;
        java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"]);
        java.arg(env::join_paths(compiler)?).arg("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
        java.args(["-Werror", "-no-stdlib", "-no-reflect", "-d"]).arg(classes);
        java.arg("-cp").arg(env::join_paths(class_path)?).args(sources);
        process::run(&mut java, &[], process::BUILD_LIMIT)
    }
}

/// The JARs at these Maven coordinates, with their dependencies.
pub fn resolve<'a>(artifacts: impl Iterator<Item = &'a &'a str>) -> Result<Vec<PathBuf>> {
    let coordinates = artifacts.map(|it| it.parse()).collect::<Result<Vec<_>>>()?;
    maven::resolve(&coordinates, || {})
}
