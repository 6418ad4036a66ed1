//! What a caller asks the linker to do.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ironjar_api::naming::CrateNames;
use ironjar_ir::LARGEST_METHOD;

/// One link: bitcode in, a JAR out.
#[derive(Debug, Clone)]
pub struct LinkJob {
    /// Object files and archives, in rustc's order.
    pub inputs: Vec<PathBuf>,
    /// The names that rustc passed with `-l`. Those that are no input explain undefined symbols.
    pub native_libraries: Vec<String>,
    /// Gives the archive of the C library. Only a link that needs it asks.
    pub c_library: fn() -> Result<PathBuf>,
    /// The JAR to write. It is replaced in one step, and only by a link that succeeds.
    pub output: PathBuf,
    pub kind: OutputKind,
    /// The folder that the paths of the user's own sources start from.
    pub workspace: PathBuf,
    /// The crate's name as rustc spells it, with underscores.
    pub crate_name: String,
    /// The dotted Java package of the public classes.
    pub package: String,
    /// The Java release that the public classes are written for.
    pub release: u16,
    /// Whether they get Kotlin's metadata.
    pub is_for_kotlin: bool,
    /// Whether each memory access is checked.
    pub is_checked: bool,
    /// Whether rustc optimised the crate, and so the linker should.
    pub is_optimised: bool,
    /// A file for the costs of the link, as JSON.
    pub metrics: Option<PathBuf>,
    pub ir_dump: Option<IrDump>,
    /// Gives the settings of a crate that exports, from the folder of its manifest and its name.
    pub names_of_crate: fn(&Path, &str) -> Result<CrateNames>,
    pub class_path: fn() -> Result<Libraries>,
}

/// Asks for a function's IR after each pass.
#[derive(Debug, Clone)]
pub struct IrDump {
    /// Its Rust path, or the end of that.
    pub function: String,
    pub file: PathBuf,
}

/// The JARs and folders of the class path.
pub struct Libraries {
    pub present: Vec<PathBuf>,
    /// Whether one does not exist yet, as javac may make it after the Rust is built.
    pub lacks_an_entry: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OutputKind {
    /// A JAR with a `Main-Class`.
    Program,
    Library,
}

/// The size at which methods are split. Tests lower it, so that small programs get split too.
pub(crate) fn method_limit() -> Result<Option<usize>> {
    const VARIABLE: &str = "IRONJAR_METHOD_LIMIT";
    let Ok(text) = std::env::var(VARIABLE) else { return Ok(None) };
    let limit = text.parse().ok().filter(|limit| (300..=LARGEST_METHOD).contains(limit));
    limit.map(Some).with_context(|| {
        format!("{VARIABLE} is `{text}`, not a number from 300 to {LARGEST_METHOD}")
    })
}

/// Whether the IR is verified after each pass, as it is in tests.
pub(crate) fn verifies_ir() -> bool {
    std::env::var_os("IRONJAR_VERIFY").is_some_and(|value| !value.is_empty())
}

/// The crate of which every function must link, whether or not it is used, as in the census.
pub(crate) fn wholly_linked_crate() -> Option<String> {
    std::env::var("IRONJAR_LINK_ALL_OF").ok()
}
