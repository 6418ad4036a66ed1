//! Running other programs.

use std::path::PathBuf;
use std::process::{Command, ExitCode, ExitStatus, Output};
use std::{env, fmt, panic, thread};

use anyhow::{Context, Result, ensure};

/// Half of the command line that Windows allows.
pub const LONGEST_ARGUMENTS: usize = 16_000;

/// The failure of a program that has already told the user why.
#[derive(Debug)]
pub struct Reported(ExitStatus);

impl Reported {
    pub fn check(status: ExitStatus) -> Result<()> {
        ensure!(status.code().is_some(), "a child process ended with {status}");
        if status.success() { Ok(()) } else { Err(Self(status).into()) }
    }

    pub fn exit_code(&self) -> ExitCode {
        let code = self.0.code().and_then(|code| u8::try_from(code).ok());
        code.map_or(ExitCode::FAILURE, ExitCode::from)
    }
}

impl fmt::Display for Reported {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl std::error::Error for Reported {}

pub fn cannot_run(command: &Command) -> String {
    format!("cannot run {}", command.get_program().display())
}

/// Runs a command to its end, showing its output only if it fails.
pub fn capture(command: &mut Command) -> Result<Output> {
    let output = command.output().with_context(|| cannot_run(command))?;
    ensure!(
        output.status.success(),
        "{} failed ({}):\n{}",
        command.get_program().display(),
        output.status,
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(output)
}

/// Becomes the command, so that signals and the exit status are its own.
#[cfg(unix)]
pub fn exec(command: &mut Command) -> Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command)).context(cannot_run(command))
}

#[cfg(not(unix))]
pub fn exec(command: &mut Command) -> Result<ExitCode> {
    let status = command.status().with_context(|| cannot_run(command))?;
    std::process::exit(status.code().unwrap_or(1))
}

pub fn executable_name(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

pub fn find_on_path(name: &str) -> Option<PathBuf> {
    which::which(name).ok()
}

/// One of rustup's programs, whose folder an IDE or a build server may not have on its `PATH`.
pub fn find_tool(name: &str) -> Option<PathBuf> {
    find_on_path(name).or_else(|| {
        let home = path_variable("CARGO_HOME").or_else(|| Some(env::home_dir()?.join(".cargo")))?;
        Some(home.join("bin").join(executable_name(name))).filter(|path| path.is_file())
    })
}

/// Waits for two programs at once.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let (first, second) = (scope.spawn(first), second());
        (first.join().unwrap_or_else(|payload| panic::resume_unwind(payload)), second)
    })
}

pub fn cargo_executable() -> PathBuf {
    path_variable("CARGO").unwrap_or_else(|| "cargo".into())
}

/// The path in an environment variable; an empty one counts as unset.
pub fn path_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

/// The folder in which a JAR shows the sources of the package that Cargo is building.
pub fn shown_package() -> String {
    let part = |name| std::env::var(name).unwrap_or_default();
    format!("/crates/{}-{}/", part("CARGO_PKG_NAME"), part("CARGO_PKG_VERSION"))
}
