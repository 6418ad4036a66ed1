//! Finding or fetching the sources of the toolchain's standard library.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::{Toolchain, installers};
use crate::home::Home;
use crate::{files, process, report};

/// Where rustup and conda alike put the sources, below their prefix.
const LIBRARY: &str = "lib/rustlib/src/rust/library";

/// The `library` folder, if this machine already has one.
pub fn find(toolchain: &Toolchain, home: &Home) -> Result<Option<PathBuf>> {
    let library = match process::path_variable("IRONJAR_RUST_SRC") {
        Some(given) => {
            let found =
                [given.join("library"), given.clone()].into_iter().find(|at| is_library(at));
            let missing =
                || format!("IRONJAR_RUST_SRC is {}, which holds no rust-src", given.display());
            Some(found.with_context(|| format!("{}\n{}", missing(), way_out(toolchain)))?)
        }
        None => {
            let cached = home.rust_sources().get(&toolchain.version.to_string());
            let prefixes = [toolchain.folder.clone()].into_iter().chain(cached);
            prefixes.into_iter().find_map(|prefix| library_in(&prefix))
        }
    };
    library.map(|library| matching(&library, toolchain)).transpose()
}

pub fn find_or_fetch(toolchain: &Toolchain, home: &Home) -> Result<PathBuf> {
    if let Some(library) = find(toolchain, home)? {
        return Ok(library);
    }
    match Fetcher::choose(toolchain)?.fetch(toolchain, home) {
        Ok(library) => matching(&library, toolchain),
        Err(error) => bail!("cannot fetch rust-src: {error:#}\n{}", way_out(toolchain)),
    }
}

pub enum Fetcher {
    Conda(PathBuf),
    Rustup(PathBuf),
}

impl Fetcher {
    pub fn choose(toolchain: &Toolchain) -> Result<Self> {
        let from_rustup = toolchain.folder.parent().is_some_and(|all| all.ends_with("toolchains"));
        let (conda, rustup) = (installers::conda(), installers::rustup().filter(|_| from_rustup));
        conda.map(Self::Conda).or(rustup.map(Self::Rustup)).with_context(|| {
            format!(
                "rust-src, the source of Rust's standard library, is missing, and neither rustup \
                 nor conda can fetch it here\n{}",
                way_out(toolchain)
            )
        })
    }

    pub fn program(&self) -> &Path {
        let (Self::Conda(program) | Self::Rustup(program)) = self;
        program
    }

    fn fetch(&self, toolchain: &Toolchain, home: &Home) -> Result<PathBuf> {
        let version = toolchain.version.to_string();
        let install = |command: &mut Command| {
            let program = self.program().display();
            report::status("Fetching", format!("rust-src {version} with {program}"));
            process::capture(command).map(drop)
        };
        let prefix = match self {
            Self::Conda(conda) => home.rust_sources().get_or_build(&version, |prefix| {
                let packages = [format!("rust-src={version}")];
                install(&mut installers::from_conda_forge(conda, &packages, prefix))
            })?,
            Self::Rustup(rustup) => {
                // rustup does not guard itself against two installations at once.
                let _lock = home.rust_sources().lock("rustup")?;
                let name = toolchain.folder.file_name().unwrap_or_default();
                let arguments = ["component", "add", "rust-src", "--toolchain"];
                install(Command::new(rustup).args(arguments).arg(name))?;
                toolchain.folder.clone()
            }
        };
        library_in(&prefix).with_context(|| format!("{} has no sources", prefix.display()))
    }
}

/// On Windows, conda has one more folder.
fn library_in(prefix: &Path) -> Option<PathBuf> {
    [prefix.join(LIBRARY), prefix.join("Library").join(LIBRARY)]
        .into_iter()
        .find(|it| is_library(it))
}

fn is_library(folder: &Path) -> bool {
    folder.join("core/src/lib.rs").is_file()
}

fn matching(library: &Path, toolchain: &Toolchain) -> Result<PathBuf> {
    let minor = newest_stabilisation(library)?;
    ensure!(
        minor == Some(toolchain.version.minor),
        "the rust-src in {} is for {}, but rustc is {}\n{}",
        library.display(),
        minor.map_or("an unknown Rust".to_owned(), |minor| format!("Rust 1.{minor}")),
        toolchain.version,
        way_out(toolchain)
    );
    Ok(std::path::absolute(library)?)
}

/// rust-src does not state its version, but each release stabilises something in `core`.
fn newest_stabilisation(library: &Path) -> Result<Option<u64>> {
    let mut newest = None;
    for entry in WalkDir::new(library.join("core/src")) {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = files::read_text(&path)?;
            newest = newest.max(text.split("#[stable(").skip(1).filter_map(since_minor).max());
        }
    }
    Ok(newest)
}

fn since_minor(attribute: &str) -> Option<u64> {
    let (_, version) = attribute.split_once(')')?.0.split_once("since = \"1.")?;
    version.split_once('.')?.0.parse().ok()
}

fn way_out(toolchain: &Toolchain) -> String {
    format!(
        "help: set IRONJAR_RUST_SRC to the `library` folder of Rust {}, or unset it and run \
         `rustup component add rust-src`",
        toolchain.version
    )
}
