//! Which crates are told that they are on Linux, whose types and numbers the C library has.
//!
//! To the others the JVM is a Unix that they do not know. Their code for that is the portable
//! kind, which reads no `/proc` and so also runs on a Mac or on Windows.

use super::invocation::Invocation;
use crate::process::path_variable;

/// The last is what nix's build script would have added.
pub const FLAGS: [&str; 3] =
    ["-Aexplicit_builtin_cfgs_in_flags", r#"--cfg=target_os="linux""#, "--cfg=linux_android"];

/// For an unknown Unix these compile, but would lack parts, or make their answers up.
const ALWAYS: [&str; 4] = ["errno", "libc", "ring", "whoami"];

#[derive(PartialEq)]
pub enum Need {
    Always,
    /// It is compiled again.
    IfItFails,
    Never,
}

pub fn need(invocation: &Invocation) -> Need {
    let is_published =
        path_variable("CARGO_MANIFEST_DIR").is_some_and(|it| it.join("Cargo.toml.orig").is_file());
    // Cargo caps the lints of all but the user's own packages.
    if !is_published && invocation.values("--cap-lints").next().is_none() {
        Need::Never
    } else if ALWAYS.contains(&invocation.crate_name()) {
        Need::Always
    } else {
        Need::IfItFails
    }
}
