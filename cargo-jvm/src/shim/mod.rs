//! The shim role: stands in for rustc, and changes only the invocations that name our target.

mod answers;
mod as_linux;
mod dep_info;
mod export_all;
mod flags;
mod invocation;
mod link_error;
mod long_lines;
mod messages;
mod portable;
mod ports;
mod rustdoc;

use std::env;
use std::ffi::OsString;
use std::hash::Hash;
use std::process::{Command, ExitCode, ExitStatus};

use anyhow::{Context, Result};
use as_linux::Need;
use invocation::Invocation;
use long_lines::add_arguments;
use portable::Build;
pub use ports::MACROS as PORTED_MACROS;

use crate::process::{self, Reported};
use crate::{handoff, jar};

/// All that the shim changes in a crate. When it differs, every crate is compiled again.
pub fn identity() -> impl Hash {
    (
        include_str!("flags.rs"),
        include_str!("portable.rs"),
        include_str!("as_linux.rs"),
        ports::PORTS,
    )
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
    Reported::check(compile(&mut rustc, &invocation, &arguments)?)?;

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

fn compile(
    rustc: &mut Command,
    invocation: &Invocation,
    arguments: &[OsString],
) -> Result<ExitStatus> {
    let need = if invocation.targets_jvm() { as_linux::need(invocation) } else { Need::Never };
    let _file = add_arguments(rustc, arguments)?;
    let run = |rustc: &mut Command, holds_back| {
        messages::run(rustc, holds_back).with_context(|| process::cannot_run(rustc))
    };
    if need != Need::Always {
        let first = run(rustc, need == Need::IfItFails)?;
        if first.status.success() || first.has_compiled || need == Need::Never {
            return Ok(first.finish()?);
        }
    }
    as_linux::marker(invocation).map_or(Ok(()), |marker| std::fs::write(marker, ""))?;
    let second = run(rustc.args(as_linux::FLAGS), false)?;
    if !second.status.success() && !second.has_compiled {
        eprintln!(
            "help: if this crate builds natively, it has no code for the JVM, either as a Unix or as \
             Linux. Turn off the feature that needs it, or depend on it only under \
             `cfg(not(target_os = \"jvm\"))`"
        );
    }
    Ok(second.status)
}
