//! The flags with which crates are compiled for the JVM.

use std::env;
use std::ffi::OsString;

use anyhow::Result;

use super::invocation::Invocation;
use crate::handoff;

/// These follow the user's flags, and so override them. Changing the list rebuilds every crate.
pub const FLAGS: &[&str] = &[
    "-Zunstable-options",
    "-Zallow-features=extern_types,register_tool,structural_match",
    // Stack traces always have lines.
    "-Cdebuginfo=line-tables-only",
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
];

/// The JIT inlines across crates in place of LTO, and the host's processor is not the target's.
const DROPPED_CODEGEN_OPTIONS: [&str; 5] =
    ["lto", "linker-plugin-lto", "linker-flavor", "target-cpu", "target-feature"];

pub fn for_jvm(invocation: &Invocation) -> Result<Vec<OsString>> {
    let mut arguments = Vec::new();
    // Cargo names a workspace's own sources relative to its root. Without that root in the
    // bitcode, a JAR does not depend on the folder that it was built in.
    if invocation.has_relative_source() {
        let mut remap = joined("--remap-path-prefix=", env::current_dir()?);
        remap.push("=");
        arguments.push(remap);
    }
    arguments.extend(invocation.without_target_or(&DROPPED_CODEGEN_OPTIONS));
    arguments.push(target()?);

    // Crates take this variable as leave to use any feature, as they do on other targets.
    let unlocked = env::var_os("RUSTC_BOOTSTRAP").is_some_and(|value| value == "1")
        // Ours need the intrinsic behind `catch_unwind`, and specialization.
        || ["jvm", "ironjar_schema"].contains(&invocation.crate_name());
    let flags = FLAGS.iter().filter(|flag| !(unlocked && flag.starts_with("-Zallow-features")));
    arguments.extend(flags.map(OsString::from));
    if handoff::is_checked() {
        arguments.extend(for_checks(invocation).into_iter().map(OsString::from));
    }
    if invocation.values("--sysroot").next().is_none() {
        arguments.push(joined("--sysroot=", handoff::path(handoff::SYSROOT)?));
    }
    arguments.push(joined("-Clinker=", env::current_exe()?));
    Ok(arguments)
}

pub fn target() -> Result<OsString> {
    Ok(joined("--target=", ironjar_std::target_spec(&handoff::path(handoff::SYSROOT)?)))
}

/// rustc's own checks would abort before ours, and LLVM deletes the faults that it can see.
fn for_checks(invocation: &Invocation) -> Vec<&'static str> {
    let mut flags = vec!["-Zub-checks=no"];
    let is_optimised = invocation.codegen_option("opt-level").is_some_and(|level| level != "0");
    if is_optimised && invocation.has_relative_source() {
        flags.push("-Copt-level=0");
        if invocation.codegen_option("debug-assertions").is_none() {
            flags.push("-Cdebug-assertions=off");
        }
    }
    flags
}

fn joined(option: &str, value: impl Into<OsString>) -> OsString {
    OsString::from_iter([option.into(), value.into()])
}
