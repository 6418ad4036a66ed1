//! Finding the JDK.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process;

pub struct Jdk {
    pub java: PathBuf,
}

impl Jdk {
    pub fn find() -> Result<Self> {
        let Some(home) = process::path_variable("JAVA_HOME") else {
            let java = process::find_on_path("java").context(
                "no JDK found: JAVA_HOME is not set, and there is no `java` on the PATH\n\
                 help: install a JDK, version 8 or later, and set JAVA_HOME to its folder",
            )?;
            return Ok(Self { java });
        };
        let java = home.join("bin").join(process::executable_name("java"));
        ensure!(
            java.is_file(),
            "no JDK found: JAVA_HOME is {}, which has no bin/java\n\
             help: set JAVA_HOME to the folder of a JDK, or unset it to use the `java` on the PATH",
            home.display()
        );
        Ok(Self { java })
    }

    /// The feature release, such as 8 or 21. Asking starts a JVM.
    pub fn release(&self) -> Result<u32> {
        let output = process::capture(Command::new(&self.java).arg("-version"))?;
        parse_release(&String::from_utf8_lossy(&output.stderr))
            .with_context(|| format!("`{} -version` names no version", self.java.display()))
    }
}

fn parse_release(banner: &str) -> Option<u32> {
    let (_, version) = banner.split_once(" version \"")?;
    ironjar_java_model::feature_release(version)
}

#[cfg(test)]
mod tests {
    use super::parse_release;

    #[test]
    fn reads_old_and_new_version_schemes() {
        assert_eq!(parse_release("openjdk version \"1.8.0_412\""), Some(8));
        assert_eq!(parse_release("Picked up X: 1\njava version \"17.0.2\" 2022-01-18"), Some(17));
        assert_eq!(parse_release("openjdk version \"25-ea\""), Some(25));
    }
}
