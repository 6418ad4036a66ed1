//! The shim role: stands in for rustc, and changes only the invocations that name our target.

mod answers;
mod dep_info;
mod export_all;
mod flags;
mod hints;
mod invocation;
mod link_error;
mod long_lines;
mod portable;
mod ports;
mod rustdoc;

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::hash::Hash;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, ExitCode, ExitStatus, Stdio};

use anyhow::{Context, Result};
use invocation::Invocation;
use long_lines::add_arguments;
use portable::Build;
pub use ports::MACROS as PORTED_MACROS;

use crate::process::{self, Reported};
use crate::{handoff, jar};

/// All that the shim changes in a crate. When it differs, every crate is compiled again.
pub fn identity() -> impl Hash {
    (include_str!("flags.rs"), include_str!("portable.rs"), ports::PORTS, ports::DROPPED_FROM_TOKIO)
}

pub fn run(arguments: Vec<OsString>) -> Result<ExitCode> {
    let mut rustc = Command::new(handoff::path(handoff::RUSTC)?);
    let invocation = Invocation::read(&arguments)?;
    if rustdoc::is_meant(&invocation) {
        return rustdoc::run(&invocation, arguments);
    }
    let is_for_jvm = invocation.targets_jvm();
    if is_for_jvm && env::var_os(handoff::BUILDS_SYSROOT).is_some() {
        let mut arguments = invocation.arguments().to_vec();
        portable::apply(Build::Sysroot, &invocation, &mut arguments)?;
        let _file = add_arguments(&mut rustc, &arguments)?;
        Reported::check(rustc.status().with_context(|| process::cannot_run(&rustc))?)?;
        return Ok(ExitCode::SUCCESS);
    }
    if !is_for_jvm && answers::is_question(&invocation) {
        return answers::answer(&mut rustc, &arguments);
    }
    if !is_for_jvm && !ports::is_for_macro(&invocation) {
        return process::exec(rustc.args(arguments));
    }

    let mut arguments =
        if is_for_jvm { flags::for_jvm(&invocation)? } else { invocation.without_target_or(&[]) };
    rustc.envs(is_for_jvm.then_some(("RUSTC_BOOTSTRAP", "1")));
    if answers::is_question(&invocation) {
        // Cargo joins both for build scripts, so none picks assembly for a real PowerPC.
        let second = ["-Aexplicit_builtin_cfgs_in_flags", "--cfg=target_arch=\"jvm\""];
        arguments.extend(second.map(OsString::from).into_iter().filter(|_| is_for_jvm));
        return answers::answer(&mut rustc, &arguments);
    }
    let copy = ports::apply(&invocation, &mut arguments)?;
    let _file = add_arguments(&mut rustc, &arguments)?;
    let status = run_explained(&mut rustc, &invocation);
    Reported::check(status.with_context(|| process::cannot_run(&rustc))?)?;

    if let Some(path) = invocation.dep_info() {
        if invocation.makes_library() && !jar::sources_beside(&path.with_extension("jar")).exists()
        {
            // Cargo would take the JAR for finished while this file is there.
            export_all::link(&invocation, &arguments)
                .inspect_err(|_| _ = std::fs::remove_file(&path))?;
        }
        let mut variables = vec![handoff::COMPILE_KEY.to_owned()];
        if invocation.links() {
            variables
                .extend([handoff::LINK_KEY, handoff::METRICS, handoff::DUMPS].map(str::to_owned));
            variables.extend(env::var("CARGO_PKG_NAME").map(|name| handoff::settings_key(&name)));
        }
        dep_info::depend_on(&path, &variables, copy.as_ref())?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Passes on stderr a line at a time, since Cargo acts on messages while rustc still runs.
fn run_explained(rustc: &mut Command, invocation: &Invocation) -> io::Result<ExitStatus> {
    let mut child = rustc.stderr(Stdio::piped()).spawn()?;
    let mut hints = BTreeSet::new();
    for line in BufReader::new(child.stderr.take().expect("stderr is piped")).split(b'\n') {
        let line = line?;
        hints.extend(hints::for_diagnostic(&line));
        let mut line = link_error::clarify(&line).unwrap_or(line);
        line.push(b'\n');
        io::stderr().write_all(&line)?;
    }
    let status = child.wait()?;
    // Cargo caps the lints of all but the user's own packages.
    if !status.success() && hints.is_empty() && invocation.values("--cap-lints").next().is_some() {
        hints.insert(hints::FOR_A_DEPENDENCY);
    }
    hints.iter().for_each(|hint| eprintln!("help: {hint}"));
    Ok(status)
}
