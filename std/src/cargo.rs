//! Runs Cargo on the prepared sources, cut off from the user's build settings.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{SysrootJob, releases_in_words, target_spec};

const RUSTFLAGS: &[&str] = &[
    "-Zunstable-options",
    // Keeps std's own dependencies, such as hashbrown, out of users' reach.
    "-Zforce-unstable-if-unmarked",
    // std then has Linux's sockets and extensions, on the types of our C library.
    "--cfg=target_os=\"linux\"",
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
    // Users' profiles may ask for LTO.
    "-Cembed-bitcode=yes",
    // The edits leave some code unused. Cargo cannot probe a target under `--cap-lints=allow`.
    "--cap-lints=warn",
    "-Awarnings",
    "-Aexplicit_builtin_cfgs_in_flags",
];

/// Spelled out in full, because `--config` outranks the profiles in the user's Cargo home.
const PROFILE: &[&str] = &[
    "profile.release.opt-level=3",
    "profile.release.debug='line-tables-only'",
    "profile.release.split-debuginfo='off'",
    "profile.release.strip='none'",
    "profile.release.debug-assertions=false",
    "profile.release.overflow-checks=false",
    "profile.release.lto=false",
    "profile.release.panic='unwind'",
    "profile.release.incremental=false",
    "profile.release.codegen-units=1",
    "profile.release.package.compiler_builtins.codegen-units=1",
];

/// The variables that say how to reach the registry and how to show progress.
const KEPT_VARIABLES: &[&str] =
    &["CARGO_HOME", "CARGO_HTTP_", "CARGO_NET_", "CARGO_REGISTR", "CARGO_TERM_"];

/// Everything here that shapes the compiled code.
pub fn settings() -> impl Iterator<Item = &'static str> {
    RUSTFLAGS.iter().chain(PROFILE).copied()
}

/// Builds `library`, with the target's spec and all output in `scratch`, and gives the rlibs.
pub fn build(job: &SysrootJob, scratch: &Path, library: &Path) -> Result<Vec<PathBuf>> {
    let target_dir = scratch.join("target");
    let mut cargo = Command::new(runnable_anywhere(&job.cargo)?);
    forget_user_settings(&mut cargo)?;
    cargo
        .current_dir(library)
        .env("RUSTC", runnable_anywhere(&job.rustc)?)
        .envs(job.variables.iter().cloned())
        .env("RUSTC_BOOTSTRAP", "1")
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS.join("\x1f"))
        .env("CARGO_TARGET_DIR", &target_dir)
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        // Gives these crates other symbols than a user's build of the same versions.
        .env("__CARGO_DEFAULT_LIB_METADATA", "ironjar")
        .args(["build", "--release", "--locked", "--package=sysroot", "-Zjson-target-spec"])
        .arg("--target")
        .arg(target_spec(scratch))
        .arg("--message-format=json-render-diagnostics")
        .args(PROFILE.iter().flat_map(|setting| ["--config", setting]))
        .stderr(Stdio::inherit());
    let output = cargo.output().with_context(|| format!("cannot run {}", job.cargo.display()))?;
    ensure!(
        output.status.success(),
        "cannot build the standard library from {}; Cargo's messages are above. \
         Ironjar supports Rust {}, with the rust-src of the same release",
        job.library.display(),
        releases_in_words()
    );
    rlibs_in(&output.stdout)
}

fn forget_user_settings(cargo: &mut Command) -> Result<()> {
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        let is_setting = ["CARGO_", "__CARGO_", "RUSTC_"].iter().any(|it| text.starts_with(it));
        if is_setting && !KEPT_VARIABLES.iter().any(|kept| text.starts_with(kept)) {
            cargo.env_remove(&name);
        }
    }
    if let Some(home) = env::var_os("CARGO_HOME").filter(|home| !home.is_empty()) {
        cargo.env("CARGO_HOME", path::absolute(home)?);
    }
    // Empty, not absent: that also turns off a wrapper from a config file.
    cargo.env("RUSTC_WRAPPER", "").env("RUSTC_WORKSPACE_WRAPPER", "");
    Ok(())
}

/// A bare name is left for `PATH` to find.
fn runnable_anywhere(program: &Path) -> Result<PathBuf> {
    let is_bare = program.components().count() == 1;
    Ok(if is_bare { program.to_owned() } else { path::absolute(program)? })
}

fn rlibs_in(messages: &[u8]) -> Result<Vec<PathBuf>> {
    let mut rlibs = Vec::new();
    for message in serde_json::Deserializer::from_slice(messages).into_iter::<Value>() {
        let message = message.context("cannot read Cargo's list of what it built")?;
        // `sysroot` is an empty crate that only depends on the others.
        if message["reason"] == "compiler-artifact" && message["target"]["name"] != "sysroot" {
            let files = message["filenames"].as_array().into_iter().flatten();
            let files = files.filter_map(Value::as_str).filter(|file| file.ends_with(".rlib"));
            rlibs.extend(files.map(PathBuf::from));
        }
    }
    Ok(rlibs)
}
