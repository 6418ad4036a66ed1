//! The environment variables by which the command instructs the shim and the linker.
//!
//! They start with `CARGO_` because compiler caches such as sccache hash such variables.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

pub const PREFIX: &str = "CARGO_JVM_";

/// The real rustc. Its presence makes the executable act as the shim.
pub const RUSTC: &str = "CARGO_JVM_RUSTC";
pub const RUSTDOC: &str = "CARGO_JVM_RUSTDOC";
pub const SYSROOT: &str = "CARGO_JVM_SYSROOT";
/// Set while the shim compiles the standard library.
pub const BUILDS_SYSROOT: &str = "CARGO_JVM_BUILDS_SYSROOT";
/// Changes when every crate for the JVM must be compiled again.
pub const COMPILE_KEY: &str = "CARGO_JVM_COMPILE_KEY";
/// Changes when every JAR must be linked again.
pub const LINK_KEY: &str = "CARGO_JVM_LINK_KEY";
/// A file with the entries of `--classpath`, one a line. They may be too long for a variable.
pub const CLASS_PATH: &str = "CARGO_JVM_CLASS_PATH";
/// For `--metrics`, the folder in which each link leaves its figures.
pub const METRICS: &str = "CARGO_JVM_METRICS";
/// For `--dump-ir`, the function to show, and the folder in which each link leaves its IR.
pub const DUMPED_FUNCTION: &str = "CARGO_JVM_DUMPED_FUNCTION";
pub const DUMPS: &str = "CARGO_JVM_DUMPS";
/// Set for the link of a library that has no annotations of its own.
pub const EXPORTS_ALL: &str = "CARGO_JVM_EXPORTS_ALL";
/// Set for `--checked`.
pub const CHECKED: &str = "CARGO_JVM_CHECKED";

/// Precedes a link error on stderr, so that the shim finds it inside rustc's diagnostic.
pub const ERROR_MARKER: &str = "ironjar-link: error: ";

pub fn is_checked() -> bool {
    env::var_os(CHECKED).is_some()
}

/// Names the variable that lists the manifests of a package's dependencies that have a class path.
pub fn class_path_manifests(package: &str) -> String {
    format!("{PREFIX}CLASS_PATH_MANIFESTS_{package}")
}

/// Names the variable that changes when one package's JARs must be linked again.
pub fn settings_key(package: &str) -> String {
    format!("{PREFIX}SETTINGS_KEY_{package}")
}

pub fn path(variable: &str) -> Result<PathBuf> {
    let value = env::var_os(variable);
    value
        .map(PathBuf::from)
        .with_context(|| format!("{variable} is not set; use `cargo jvm build`"))
}
