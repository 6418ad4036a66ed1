//! The Rust toolchain and the JDK, and what is derived from them.

mod choice;
pub mod installers;
mod jdk;
mod pin;
pub mod rust_src;
pub mod sysroot;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use cargo_metadata::semver::Version;
pub use choice::{Choice, choose};
pub use jdk::Jdk;

use crate::handoff;
use crate::process::{self, path_variable};

pub struct Toolchain {
    /// The compiler itself, so that no working directory can select another.
    pub rustc: PathBuf,
    pub version: Version,
    pub commit: String,
    /// The toolchain's own sysroot, which we only read.
    pub folder: PathBuf,
}

impl Toolchain {
    /// The one that Cargo would use in the current folder.
    fn current() -> Result<Self> {
        // Inside a build, RUSTC is the shim.
        let configured = match path_variable(handoff::RUSTC) {
            Some(rustc) => Some(rustc),
            None => cargo_config2::Config::load()?.build.rustc,
        };
        match configured {
            Some(rustc) => Self::of(which::which(&rustc).unwrap_or(rustc)),
            None => {
                let found =
                    Self::of(process::find_tool("rustc").unwrap_or_else(|| "rustc".into()))?;
                Ok(Self { rustc: found.tool("rustc").unwrap_or(found.rustc.clone()), ..found })
            }
        }
    }

    fn of(rustc: PathBuf) -> Result<Self> {
        // rustup would otherwise fetch a toolchain only to say which it is.
        let ask = |question| {
            let mut rustc = Command::new(&rustc);
            let output = process::capture(rustc.arg(question).env("RUSTUP_AUTO_INSTALL", "0"))?;
            anyhow::Ok(String::from_utf8(output.stdout)?.trim_end().to_owned())
        };
        let (about, folder) = process::both(|| ask("-vV"), || ask("--print=sysroot"));
        let about = about?;
        let field = |name: &str| about.lines().find_map(|line| line.strip_prefix(name));
        Ok(Self {
            version: Version::parse(field("release: ").context("rustc gave no version")?)?,
            commit: field("commit-hash: ").unwrap_or("unknown").to_owned(),
            folder: folder?.into(),
            rustc,
        })
    }

    /// Another release's Cargo may not suit this compiler, or may lay out its folders otherwise.
    pub fn cargo_executable(&self) -> PathBuf {
        self.tool("cargo").unwrap_or_else(process::cargo_executable)
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = Command::new(self.cargo_executable());
        cargo.arg(subcommand).env("RUSTC", &self.rustc);
        cargo
    }

    pub fn rustdoc(&self) -> PathBuf {
        let chosen = path_variable(handoff::RUSTDOC).or_else(|| path_variable("RUSTDOC"));
        chosen.or_else(|| self.tool("rustdoc")).unwrap_or_else(|| "rustdoc".into())
    }

    fn tool(&self, name: &str) -> Option<PathBuf> {
        tool_in(&self.folder, name)
    }
}

fn tool_in(toolchain: &Path, name: &str) -> Option<PathBuf> {
    Some(toolchain.join("bin").join(process::executable_name(name))).filter(|path| path.is_file())
}
