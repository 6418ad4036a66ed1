//! Finding JDKs and starting their tools.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use anyhow::{Context, Result, ensure};

use crate::process;

/// The variable that lists the homes of the JDKs to test on, separated as in `PATH`.
pub const TEST_JDKS_VARIABLE: &str = "IRONJAR_TEST_JDKS";

/// These add flags to every JVM, and announce that on stderr.
const FLAG_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Jdk {
    pub home: PathBuf,
    /// The feature release: 8, 17, 25.
    pub release: u32,
}

impl Jdk {
    pub fn at(home: &Path) -> Result<Self> {
        let not_a_jdk = || format!("{} is not the home of a JDK", home.display());
        let home = home.canonicalize().with_context(not_a_jdk)?;
        // Not every build of JDK 8 has a `release` file.
        let described = || described_release(&fs::read_to_string(home.join("release")).ok()?);
        let release = if home.join("jre/lib/rt.jar").exists() { Some(8) } else { described() };
        let jdk = Self { home: home.clone(), release: release.with_context(not_a_jdk)? };
        ensure!(jdk.tool_path("javac").is_file(), "{}: it has no javac", not_a_jdk());
        Ok(jdk)
    }

    /// The JDK that `JAVA_HOME` names, or else the one on `PATH`.
    pub fn from_environment() -> Result<Self> {
        if let Some(home) = env::var_os("JAVA_HOME").filter(|home| !home.is_empty()) {
            return Self::at(Path::new(&home)).context("JAVA_HOME is wrong");
        }
        let java = which::which("java").context("no JDK: set JAVA_HOME, or put `java` on PATH")?;
        let mut report = Command::new(java);
        report.args(["-XshowSettings:properties", "-version"]);
        // `java` may be a shim, so only the JVM knows its home.
        let properties = process::succeed(&mut report, process::RUN_LIMIT)?.stderr;
        let home = properties.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
        let home = Path::new(home.context("`java` did not report its home")?);
        Self::at(if home.ends_with("jre") { home.parent().unwrap_or(home) } else { home })
    }

    /// The environment's JDK first, then each other one that [`TEST_JDKS_VARIABLE`] lists.
    pub fn under_test() -> Result<Vec<Self>> {
        let listed = env::var_os(TEST_JDKS_VARIABLE).filter(|homes| !homes.is_empty());
        let mut jdks = vec![Self::from_environment()?];
        for home in listed.iter().flat_map(env::split_paths) {
            let jdk = Self::at(&home).with_context(|| format!("{TEST_JDKS_VARIABLE} is wrong"))?;
            if !jdks.contains(&jdk) {
                jdks.push(jdk);
            }
        }
        Ok(jdks)
    }

    /// The `java` launcher, with the JVM's default flags.
    pub fn java(&self) -> Command {
        self.tool("java")
    }

    /// Compiles `sources` for Java 8 into the folder `classes`, with warnings denied.
    pub fn compile(
        &self,
        sources: &[PathBuf],
        class_path: Option<&Path>,
        classes: &Path,
    ) -> Result<()> {
        fs::create_dir_all(classes)?;
        let mut javac = self.tool("javac");
        if self.release > 8 {
            javac.args(["--release", "8"]);
        }
        // New compilers warn, under `options`, that release 8 is old. `classfile` warns that the
        // class of an exported type's `kotlin.Metadata` is absent.
        javac.args(["-Xlint:all,-options,-classfile", "-Werror", "-encoding", "UTF-8"]);
        javac.arg("-d").arg(classes);
        if let Some(class_path) = class_path {
            javac.arg("-cp").arg(class_path);
        }
        process::succeed(javac.args(sources), process::RUN_LIMIT).map(drop)
    }

    pub fn tool(&self, name: &str) -> Command {
        let mut command = Command::new(self.tool_path(name));
        for variable in FLAG_VARIABLES {
            command.env_remove(variable);
        }
        command
    }

    fn tool_path(&self, name: &str) -> PathBuf {
        self.home.join("bin").join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

impl fmt::Display for Jdk {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "JDK {} ({})", self.release, self.home.display())
    }
}

/// Reads the feature release from the text of a JDK's `release` file.
fn described_release(description: &str) -> Option<u32> {
    let version = description.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    ironjar_java_model::feature_release(version)
}

#[cfg(test)]
mod tests {
    use super::described_release;

    #[test]
    fn reads_old_and_new_version_schemes() {
        assert_eq!(described_release("JAVA_VERSION=\"1.8.0_412\"\n"), Some(8));
        assert_eq!(described_release("OS=\"x\"\r\nJAVA_VERSION=\"17.0.15\"\r\n"), Some(17));
        assert_eq!(described_release("JAVA_VERSION=\"25\""), Some(25));
        assert_eq!(described_release("JAVA_VERSION_DATE=\"2025-04-15\""), None);
    }
}
