//! The `cargo jvm` command.
//!
//! One executable has four roles. The command runs Cargo with `RUSTC` pointing back at itself, and
//! as that [shim] it runs the real rustc with itself as the [linker]. Build scripts run it as their
//! compiler for [c].

mod c;
mod cargo;
mod commands;
mod files;
mod handoff;
mod home;
mod jar;
mod linker;
mod process;
mod project;
mod report;
mod shim;
mod toolchain;
mod vendor;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

pub use vendor::copy_into_workspace;

pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = env::args_os().skip(1).collect();
    let tool = env::args_os().next().and_then(|name| c::Tool::named(name.as_ref()));
    let result = match (tool, arguments.first().and_then(|first| first.to_str())) {
        (Some(tool), _) => tool.run(arguments),
        (_, Some("jvm")) => commands::run(&arguments[1..]),
        // rustc starts every linker of the `gnu-lld` flavour this way.
        (_, Some("-flavor")) => return linker::run(&arguments),
        _ if env::var_os(handoff::RUSTC).is_some() => shim::run(arguments),
        _ => commands::run(&arguments),
    };
    result.unwrap_or_else(|error| match error.downcast_ref::<process::Reported>() {
        Some(failure) => failure.exit_code(),
        None => {
            report::error(&error);
            ExitCode::FAILURE
        }
    })
}
