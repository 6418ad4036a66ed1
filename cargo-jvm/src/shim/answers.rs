//! Remembering what rustc tells Cargo about itself, which Cargo asks five times in each build.
//!
//! Cargo's own cache would keep an answer when the compiler or the sysroot behind the shim changes.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result};

use super::invocation::Invocation;
use crate::home::Home;
use crate::process::{self, Reported};
use crate::{files, handoff};

pub fn is_question(invocation: &Invocation) -> bool {
    let is_about_target = invocation.has("-") && invocation.crate_name() == "___";
    env::var_os(handoff::COMPILE_KEY).is_some()
        && (invocation.arguments() == ["-vV"] || is_about_target)
}

/// `rustc` lacks its `arguments`.
pub fn answer(rustc: &mut Command, arguments: &[OsString]) -> Result<ExitCode> {
    let variables = [handoff::COMPILE_KEY, "RUSTC_BOOTSTRAP"].map(env::var_os);
    let key =
        files::digest((files::identity(rustc.get_program().as_ref()).ok(), arguments, variables));
    let file = Home::find()?.path().join("answers").join(key);
    let known = fs::read(&file).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let [stdout, stderr]: [String; 2] = match known {
        Some(known) => known,
        None => {
            let output =
                rustc.args(arguments).output().with_context(|| process::cannot_run(rustc))?;
            let texts =
                [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
            Reported::check(output.status).inspect_err(|_| eprint!("{}", texts[1]))?;
            // A shared folder may be read-only, which only costs time.
            _ = files::replace(&file, &serde_json::to_vec(&texts)?);
            texts
        }
    };
    io::stdout().write_all(stdout.as_bytes())?;
    io::stderr().write_all(stderr.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}
