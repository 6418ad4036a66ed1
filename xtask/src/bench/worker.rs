//! The process of a kernel or a job, which runs one iteration whenever it is asked to.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::costs::peak_megabytes;

#[derive(Deserialize)]
pub struct Iteration {
    pub checksum: u64,
    pub seconds: f64,
}

pub struct Worker {
    child: Child,
    requests: ChildStdin,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    pub fn start(command: &mut Command) -> Result<Self> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.with_context(|| format!("cannot start {command:?}"))?;
        let requests = child.stdin.take().expect("it is piped");
        let answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        Ok(Self { child, requests, answers })
    }

    pub fn iterate(&mut self) -> Result<Iteration> {
        writeln!(self.requests)?;
        for line in &mut self.answers {
            let line = line?;
            // A flag such as -XX:+PrintCompilation has the JVM print too.
            match line.find("{\"checksum\"") {
                Some(start) => return Ok(serde_json::from_str(&line[start..])?),
                None => eprintln!("{line}"),
            }
        }
        bail!("the process ended with {}", self.child.wait()?)
    }

    /// Lets the process end by itself, so that a profiler's flags can write their files. Gives its
    /// peak resident megabytes.
    pub fn finish(self) -> Result<u64> {
        let Self { mut child, requests, answers } = self;
        let peak = peak_megabytes(&child);
        drop(requests);
        for line in answers {
            eprintln!("{}", line?);
        }
        child.wait()?;
        Ok(peak)
    }
}
