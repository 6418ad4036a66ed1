//! Running a command under a time limit.

use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;

/// Limits that only a hang reaches, also on a busy machine.
pub const RUN_LIMIT: Duration = Duration::from_secs(180);
pub const BUILD_LIMIT: Duration = Duration::from_secs(3600);

const MAX_STDERR_LINES: usize = 60;

#[derive(Debug)]
pub struct Outcome {
    /// As a shell reports it: death by a signal is 128 plus the signal's number.
    pub code: i32,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Outcome {
    /// The two ends of stderr, which hold the cause and the verdict.
    pub fn stderr_excerpt(&self) -> String {
        let mut lines: Vec<&str> = self.stderr.lines().collect();
        if lines.len() > MAX_STDERR_LINES {
            let half = MAX_STDERR_LINES / 2;
            lines.splice(half..lines.len() - half, ["..."]);
        }
        lines.join("\n")
    }
}

/// Runs `command` on `input`, whatever its exit code. Passing `limit` kills it, and is an error.
pub fn run(command: &mut Command, input: &[u8], limit: Duration) -> Result<Outcome> {
    // Files, unlike pipes, never fill up and need no reader threads.
    let (mut stdin, stdout, stderr) =
        (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let finished = child.wait_timeout(limit)?.is_some();
    if !finished {
        child.kill()?;
    }
    let outcome = Outcome {
        code: shell_code(child.wait()?),
        stdout: contents(stdout)?,
        stderr: String::from_utf8_lossy(&contents(stderr)?).into_owned(),
    };
    if !finished {
        let stdout = String::from_utf8_lossy(&outcome.stdout);
        let last_line = stdout.lines().last().unwrap_or_default();
        bail!(
            "{command:?} ran past {limit:?}, having printed {last_line:?}\n{}",
            outcome.stderr_excerpt()
        );
    }
    Ok(outcome)
}

/// Runs `command` with no input, and fails unless it exits with 0.
pub fn succeed(command: &mut Command, limit: Duration) -> Result<Outcome> {
    let outcome = run(command, &[], limit)?;
    ensure!(
        outcome.code == 0,
        "{command:?} exited with {}\n{}",
        outcome.code,
        outcome.stderr_excerpt()
    );
    Ok(outcome)
}

fn contents(mut file: File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn shell_code(status: ExitStatus) -> i32 {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return 128 + signal;
    }
    status.code().expect("a process that no signal ended has a code")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn passes_input_and_counts_an_abort_as_134() {
        let mut shell = Command::new("sh");
        shell.args(["-c", "cat; echo late >&2; kill -ABRT $$"]);
        let outcome = run(&mut shell, b"early", RUN_LIMIT).unwrap();
        assert_eq!(
            (outcome.code, &outcome.stdout[..], &*outcome.stderr),
            (134, &b"early"[..], "late\n")
        );
    }

    #[test]
    fn a_hang_is_an_error() {
        let error =
            run(Command::new("sleep").arg("600"), &[], Duration::from_millis(50)).unwrap_err();
        assert!(error.to_string().contains("ran past"), "{error}");
    }
}
