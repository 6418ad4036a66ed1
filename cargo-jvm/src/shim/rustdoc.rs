//! Standing in for rustdoc, so that it has the shim compile the doctests.

use std::env;
use std::ffi::OsString;
use std::process::{Command, ExitCode};

use anyhow::Result;

use super::invocation::Invocation;
use super::{as_linux, flags};
use crate::{handoff, process};

/// Cargo gives this option to rustdoc with every run of doctests, and rustc has none like it.
pub fn is_meant(invocation: &Invocation) -> bool {
    invocation.values("--test-run-directory").next().is_some()
}

pub fn run(invocation: &Invocation, arguments: Vec<OsString>) -> Result<ExitCode> {
    let mut rustdoc = Command::new(handoff::path(handoff::RUSTDOC)?);
    if invocation.targets_jvm() {
        rustdoc.args(invocation.without_target_or(&[])).arg(flags::target()?);
        rustdoc.arg("--sysroot").arg(handoff::path(handoff::SYSROOT)?);
        rustdoc.args(["-Zunstable-options", "--test-builder"]).arg(env::current_exe()?);
        rustdoc.args(as_linux::FLAGS.iter().filter(|_| as_linux::was_needed(invocation)));
        // The shim takes any other value for the user's leave to use every feature.
        if env::var_os("RUSTC_BOOTSTRAP").is_none() {
            rustdoc.env("RUSTC_BOOTSTRAP", invocation.crate_name());
        }
    } else {
        rustdoc.args(arguments);
    }
    process::exec(&mut rustdoc)
}
