//! Runs rustc, and passes on what it says.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, ExitStatus, Stdio};

use super::link_error;

pub struct Run {
    pub status: ExitStatus,
    /// What was not yet passed on.
    held: Vec<u8>,
    /// Whether it got as far as an output, or the linker.
    pub has_compiled: bool,
}

/// Cargo acts on a message while rustc still runs, so `holds_back` ends with the first output.
pub fn run(rustc: &mut Command, holds_back: bool) -> io::Result<Run> {
    let mut child = rustc.stderr(Stdio::piped()).spawn()?;
    let (mut held, mut has_compiled) = (Vec::new(), false);
    for line in BufReader::new(child.stderr.take().expect("stderr is piped")).split(b'\n') {
        let line = line?;
        let clarified = link_error::clarify(&line);
        has_compiled |= clarified.is_some() || is_about_output(&line);
        held.extend(clarified.unwrap_or(line));
        held.push(b'\n');
        if has_compiled || !holds_back {
            io::stderr().write_all(&std::mem::take(&mut held))?;
        }
    }
    Ok(Run { status: child.wait()?, held, has_compiled })
}

/// The list of dependencies is written before the crate is checked.
fn is_about_output(line: &[u8]) -> bool {
    let message = serde_json::from_slice::<serde_json::Value>(line).unwrap_or_default();
    message["artifact"].is_string() && message["emit"] != "dep-info"
}

impl Run {
    pub fn finish(self) -> io::Result<ExitStatus> {
        io::stderr().write_all(&self.held).map(|()| self.status)
    }
}
