//! Building a standalone package, natively or for the JVM.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Names the folder of another Rust toolchain, for the differential tests to build with.
pub const TEST_RUST_VARIABLE: &str = "IRONJAR_TEST_RUST";

/// Makes the linker verify the IR after each pass.
pub const VERIFY_VARIABLE: &str = "IRONJAR_VERIFY";

/// The Cargo that started this process.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// One way to build packages, with the target folder that keeps its outputs warm.
#[derive(Debug, Clone)]
pub struct Builder {
    cargo_jvm: Option<PathBuf>,
    target_dir: PathBuf,
    toolchain: Option<PathBuf>,
    is_timed: bool,
}

impl Builder {
    pub fn native(scratch: &Path) -> Self {
        Self {
            cargo_jvm: None,
            target_dir: scratch.join("native"),
            toolchain: None,
            is_timed: false,
        }
    }

    pub fn jvm(cargo_jvm: &Path, scratch: &Path) -> Self {
        let target_dir = scratch.join("jvm");
        Self { cargo_jvm: Some(cargo_jvm.to_owned()), target_dir, ..Self::native(scratch) }
    }

    /// Builds as users do, with no verifier.
    pub fn timed(self) -> Self {
        Self { is_timed: true, ..self }
    }

    pub fn with_toolchain(self, toolchain: Option<PathBuf>) -> Self {
        Self { toolchain, ..self }
    }

    /// `cargo SUBCOMMAND` or `cargo jvm SUBCOMMAND`, in the folder `package`.
    pub fn command(&self, subcommand: &str, package: &Path) -> Command {
        let mut command = match &self.cargo_jvm {
            Some(cargo_jvm) => {
                let mut command = Command::new(cargo_jvm);
                command.arg("jvm").envs((!self.is_timed).then_some((VERIFY_VARIABLE, "1")));
                command
            }
            None => cargo(),
        };
        command.arg(subcommand).current_dir(package).env("CARGO_TARGET_DIR", &self.target_dir);
        command.envs(self.toolchain.iter().map(|folder| ("RUSTC", folder.join("bin/rustc"))));
        command
    }

    /// Where a build leaves the executable or JAR of `binary`.
    pub fn output(&self, profile: &str, binary: &str) -> PathBuf {
        let folder = if profile == "dev" { "debug" } else { profile };
        match self.cargo_jvm {
            Some(_) => {
                self.target_dir.join("jvm-unknown-jvm").join(folder).join(format!("{binary}.jar"))
            }
            None => {
                self.target_dir.join(folder).join(format!("{binary}{}", env::consts::EXE_SUFFIX))
            }
        }
    }
}
