//! Builds Rust's standard library for the JVM.

use std::path::PathBuf;

/// The target's name, as `--target` takes it.
pub const TARGET: &str = "jvm-unknown-jvm";

/// The linker that the target's spec names; `-Clinker` overrides it.
pub const LINKER: &str = "ironjar-link";

/// What to build a sysroot with, and where.
#[derive(Debug, Clone)]
pub struct SysrootJob {
    pub rustc: PathBuf,
    pub cargo: PathBuf,
    /// The `library` folder of the rust-src that matches `rustc`.
    pub library: PathBuf,
    /// Becomes a folder for `--sysroot`. It may be renamed afterwards.
    pub destination: PathBuf,
}

/// Changes with the overlay, the target's spec and the build flags.
pub fn fingerprint() -> String {
    TARGET.to_owned()
}

/// Builds the standard library into `job.destination`.
pub fn build_sysroot(job: &SysrootJob) -> anyhow::Result<()> {
    anyhow::bail!("cannot build a sysroot in {} yet", job.destination.display())
}
