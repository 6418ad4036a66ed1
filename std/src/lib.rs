//! Builds Rust's standard library for the JVM.
//!
//! A scratch copy of rust-src gets the files under `overlay/` and a few edits that hook them in.
//! Cargo builds that copy, and the rlibs become a sysroot.

mod cargo;
mod edits;
pub mod libc;
mod overlay;

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

/// The JVM's modules of the `backtrace` crate, which std has a copy of.
pub const BACKTRACE_FRAMES: &str = include_str!("../overlay/backtrace/src/backtrace/libunwind.rs");
pub const BACKTRACE_SYMBOLS: &str = include_str!("../overlay/backtrace/src/symbolize/noop.rs");

/// The target's name, as Cargo's `--target` takes it.
pub const TARGET: &str = "jvm-unknown-jvm";

/// The linker that the target's spec names; `-Clinker` overrides it.
pub const LINKER: &str = "ironjar-link";

const SPEC: &str = include_str!("../target.json");

/// The releases of Rust that the overlay fits, oldest first.
pub const RELEASES: [&str; 2] = ["1.95", "1.96"];

pub fn releases_in_words() -> String {
    format!("{} to {}", RELEASES[0], RELEASES[RELEASES.len() - 1])
}

/// What to build a sysroot with, and where.
#[derive(Debug, Clone)]
pub struct SysrootJob {
    /// The toolchain's own binary: the build runs elsewhere, where a rustup proxy may pick another.
    pub rustc: PathBuf,
    /// For `rustc`, if it is a stand-in.
    pub variables: Vec<(&'static str, OsString)>,
    pub cargo: PathBuf,
    /// The `library` folder of the rust-src that matches `rustc`.
    pub library: PathBuf,
    /// Becomes a folder for `--sysroot`. It may be renamed afterwards.
    pub destination: PathBuf,
}

/// Changes with the overlay, the target's spec and the build flags.
pub fn fingerprint() -> String {
    let files = overlay::FILES.iter().flat_map(|file| [file.path, file.text]);
    let edits = edits::all().flat_map(|edit| [edit.file, edit.anchor, edit.replacement]);
    let mut hasher = Sha256::new();
    for part in files.chain(edits).chain(cargo::settings()).chain([TARGET, SPEC]) {
        hasher.update(part);
        hasher.update([0]);
    }
    format!("{:.16x}", hasher.finalize())
}

/// Builds the standard library into `job.destination`, with Cargo's progress on stderr.
pub fn build_sysroot(job: &SysrootJob) -> Result<()> {
    // In the system's temporary folder, no project's `.cargo/config.toml` applies.
    let scratch = tempfile::Builder::new()
        .prefix("ironjar-std-")
        .tempdir()
        .context("cannot create a temporary folder to build the standard library in")?;
    let library = scratch.path().join("library");
    overlay::copy_sources(&job.library, &library)?;
    edits::apply(&library)?;
    overlay::lay_on(&library)?;
    write(&target_spec(scratch.path()), SPEC)?;
    let rlibs = cargo::build(job, scratch.path(), &library)?;
    install(&rlibs, &job.destination)
}

/// What rustc takes as `--target`. By the target's name alone, rustdoc cannot run doctests.
pub fn target_spec(sysroot: &Path) -> PathBuf {
    sysroot.join(format!("{TARGET}.json"))
}

fn install(rlibs: &[PathBuf], sysroot: &Path) -> Result<()> {
    let lib = sysroot.join("lib/rustlib").join(TARGET).join("lib");
    create_folder(&lib)?;
    for rlib in rlibs {
        let name = rlib.file_name().context("Cargo reported an rlib without a name")?;
        copy(rlib, &lib.join(name))?;
    }
    // Last, so that rustc does not know the target until its libraries are whole.
    write(&target_spec(sysroot), SPEC)
}

fn create_folder(path: &Path) -> Result<()> {
    fs::create_dir_all(path).with_context(|| format!("cannot create {}", path.display()))
}

fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

/// Copies the contents alone: a read-only toolchain must not make the copy read-only.
fn copy(from: &Path, to: &Path) -> Result<()> {
    write(to, fs::read(from).with_context(|| format!("cannot read {}", from.display()))?)
}
