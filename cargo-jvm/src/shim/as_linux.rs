//! Which crates are told that they are on Linux, whose types and numbers the C library has.
//!
//! To the others the JVM is a Unix that they do not know. Their code for that is the portable
//! kind, which reads no `/proc` and so also runs on a Mac or on Windows.

use std::path::{Path, PathBuf};

use super::invocation::Invocation;
use crate::process::path_variable;

/// The last is what nix's build script would have added.
pub const FLAGS: [&str; 3] =
    ["-Aexplicit_builtin_cfgs_in_flags", r#"--cfg=target_os="linux""#, "--cfg=linux_android"];

/// For an unknown Unix these compile, but would lack parts, or make their answers up.
const ALWAYS: [&str; 4] = ["errno", "libc", "ring", "whoami"];

const MARKER: &str = "linux";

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
    let is_own = !is_published && invocation.values("--cap-lints").next().is_none();
    // rustdoc passes its own settings on, with an example that can be read only once.
    if invocation.values("--cfg").any(|it| FLAGS[1].strip_prefix("--cfg=") == Some(it)) {
        Need::Always
    } else if is_own || invocation.has("-") {
        Need::Never
    } else if ALWAYS.contains(&invocation.crate_name()) {
        Need::Always
    } else {
        Need::IfItFails
    }
}

/// An empty file beside a library that was compiled as for Linux, by which rustdoc knows.
pub fn marker(invocation: &Invocation) -> Option<PathBuf> {
    invocation.dep_info().map(|it| it.with_extension(MARKER))
}

/// For rustdoc, which is given the library whose examples it runs.
pub fn was_needed(invocation: &Invocation) -> bool {
    let own = format!("{}=", invocation.crate_name());
    let library = invocation.values("--extern").find_map(|it| it.strip_prefix(&own)).map(Path::new);
    let stem = library.and_then(|it| it.file_stem()?.to_str()?.strip_prefix("lib"));
    library
        .zip(stem)
        .is_some_and(|(it, stem)| it.with_file_name(stem).with_extension(MARKER).exists())
}
