//! The user's Rust toolchain and JDK, and what is derived from them.

mod jdk;
pub mod rust_src;
pub mod sysroot;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::semver::Version;
pub use jdk::Jdk;

use crate::handoff;
use crate::process::{self, path_variable};

/// The minor versions of Rust 1 whose standard library the overlay fits.
const SUPPORTED: [u64; 2] = [95, 96];

pub struct Toolchain {
    /// The compiler itself, so that no working directory can select another.
    pub rustc: PathBuf,
    pub version: Version,
    pub commit: String,
    /// The toolchain's own sysroot, which we only read.
    pub folder: PathBuf,
}

impl Toolchain {
    /// The toolchain that Cargo would use in the current folder.
    pub fn detect() -> Result<Self> {
        // Inside a build, RUSTC is the shim.
        let chosen = match path_variable(handoff::RUSTC) {
            Some(rustc) => Some(rustc),
            None => cargo_config2::Config::load()?.build.rustc,
        };
        let rustc = chosen.as_deref().unwrap_or(Path::new("rustc"));
        let about = ask(rustc, "-vV")?;
        let field = |name: &str| about.lines().find_map(|line| line.strip_prefix(name));
        let version = Version::parse(field("release: ").context("rustc gave no version")?)?;
        check_supported(&version)?;
        let folder = PathBuf::from(ask(rustc, "--print=sysroot")?);
        Ok(Self {
            rustc: chosen.or_else(|| tool(&folder, "rustc")).unwrap_or_else(|| "rustc".into()),
            version,
            commit: field("commit-hash: ").unwrap_or("unknown").to_owned(),
            folder,
        })
    }

    pub fn cargo(&self) -> PathBuf {
        tool(&self.folder, "cargo").unwrap_or_else(process::cargo_executable)
    }

    pub fn rustdoc(&self) -> PathBuf {
        let chosen = path_variable(handoff::RUSTDOC).or_else(|| path_variable("RUSTDOC"));
        chosen.or_else(|| tool(&self.folder, "rustdoc")).unwrap_or_else(|| "rustdoc".into())
    }

    /// The shared library of the LLVM that wrote the bitcode.
    pub fn llvm(&self) -> Result<PathBuf> {
        if let Some(path) = path_variable("IRONJAR_LLVM") {
            ensure!(path.is_file(), "IRONJAR_LLVM is {}, which is not a file", path.display());
            return Ok(std::path::absolute(path)?);
        }
        let lib = self.folder.join("lib");
        let libraries = fs::read_dir(&lib).into_iter().flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let shared = name.starts_with("libLLVM") && !name.ends_with(".a");
            // Size tells the library from the linker script beside it.
            shared.then_some((name.contains("-rust-"), entry.metadata().ok()?.len(), entry.path()))
        });
        libraries.max().map(|(.., path)| path).with_context(|| {
            format!(
                "{} has no libLLVM\nhelp: set IRONJAR_LLVM to a shared library of the LLVM version \
                 that `rustc -vV` names",
                lib.display()
            )
        })
    }
}

fn check_supported(version: &Version) -> Result<()> {
    let [oldest, .., newest] = SUPPORTED;
    ensure!(
        version.major == 1 && SUPPORTED.contains(&version.minor) && version.pre.is_empty(),
        "Rust {version} is not supported: Ironjar needs stable Rust 1.{oldest} to 1.{newest}\n\
         help: run `rustup override set 1.{newest}`, or name that channel in rust-toolchain.toml"
    );
    Ok(())
}

fn ask(rustc: &Path, question: &str) -> Result<String> {
    let output = process::capture(Command::new(rustc).arg(question))?;
    Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
}

fn tool(toolchain: &Path, name: &str) -> Option<PathBuf> {
    Some(toolchain.join("bin").join(process::executable_name(name))).filter(|path| path.is_file())
}
