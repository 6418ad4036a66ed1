//! The flags with which crates are compiled for the JVM.

use std::env;
use std::ffi::OsString;

use anyhow::Result;

use super::invocation::Invocation;
use super::portable::{self, Build};
use crate::handoff;

/// These follow the user's flags, and so override them.
const FLAGS: &[&str] = &[
    "-Zunstable-options",
    "-Zallow-features=extern_types,register_tool,structural_match",
    "-Cno-vectorize-loops",
    "-Cno-vectorize-slp",
];

/// The JIT inlines across crates in place of LTO, and the host's processor is not the target's.
const DROPPED_CODEGEN_OPTIONS: [&str; 5] =
    ["lto", "linker-plugin-lto", "linker-flavor", "target-cpu", "target-feature"];

pub fn for_jvm(invocation: &Invocation) -> Result<Vec<OsString>> {
    let mut arguments = invocation.without_target_or(&DROPPED_CODEGEN_OPTIONS);
    portable::apply(Build::Project, invocation, &mut arguments)?;
    arguments.push(target()?);

    // Crates take this variable as leave to use any feature, as they do on other targets.
    let unlocked = env::var_os("RUSTC_BOOTSTRAP").is_some_and(|value| value == "1")
        // Ours need the intrinsic behind `catch_unwind`, and specialization.
        || ["jvm", "ironjar_schema"].contains(&invocation.crate_name());
    let flags = FLAGS.iter().filter(|flag| !(unlocked && flag.starts_with("-Zallow-features")));
    arguments.extend(flags.map(OsString::from));
    arguments.extend(for_profile(invocation).into_iter().map(OsString::from));
    if invocation.values("--sysroot").next().is_none() {
        arguments.push(joined("--sysroot=", handoff::path(handoff::SYSROOT)?));
    }
    arguments.push(joined("-Clinker=", env::current_exe()?));
    Ok(arguments)
}

pub fn target() -> Result<OsString> {
    Ok(joined("--target=", ironjar_std::target_spec(&handoff::path(handoff::SYSROOT)?)))
}

fn for_profile(invocation: &Invocation) -> Vec<&'static str> {
    let (is_own, is_checked) = (invocation.has_relative_source(), handoff::is_checked());
    let mut is_optimised = invocation.codegen_option("opt-level").is_some_and(|level| level != "0");
    let mut flags = Vec::new();
    if is_checked {
        // rustc's own checks would abort before ours, and LLVM deletes the faults that it can see.
        flags.push("-Zub-checks=no");
        if is_optimised && is_own {
            is_optimised = false;
            flags.push("-Copt-level=0");
            if invocation.codegen_option("debug-assertions").is_none() {
                flags.push("-Cdebug-assertions=off");
            }
        }
    }
    let has_debug_info = matches!(invocation.codegen_option("debuginfo"), Some("2" | "full"));
    flags.push(match has_debug_info && is_own && !is_optimised && !is_checked {
        // It marks the first line of each block, which the next pass may leave with no code.
        true => "-Cpasses=pseudo-probe",
        // Stack traces always have lines.
        false => "-Cdebuginfo=line-tables-only",
    });
    if !is_optimised {
        // Such code keeps every local in memory, which HotSpot cannot undo. `sroa` does more, but
        // deletes an access beyond a local.
        flags.push(if is_checked { "-Cpasses=mem2reg" } else { "-Cpasses=sroa" });
    }
    flags
}

fn joined(option: &str, value: impl Into<OsString>) -> OsString {
    OsString::from_iter([option.into(), value.into()])
}
