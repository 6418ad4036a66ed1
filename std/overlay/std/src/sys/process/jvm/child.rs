//! Starting a child, and waiting for it.

use super::{Command, ExitStatus, Stdio};
use crate::ffi::OsStr;
use crate::process::StdioPipes;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::endpoint::Endpoint;
use crate::sys::pipe::Pipe;
use crate::{io, thread};

runtime_calls!("Child" {
    "static" "prepare" => fn prepare(words: Bytes, variables: Bytes, folder: Bytes) -> Object;
    "virtual" "inherit" => fn inherit[this](stream: Int) -> Void;
    "virtual" "silence" => fn silence[this](stream: Int) -> Void;
    "virtual" "connect" => fn connect[this](stream: Int, endpoint: Handle) -> Void;
    "virtual" "start" => fn start[this]() -> Void;
    "virtual" "pipe" => fn pipe[this](stream: Int) -> Object;
    "virtual" "id" => fn id[this]() -> Int;
    "virtual" "kill" => fn kill[this]() -> Void;
    "virtual" "status" => fn status[this](waits: Boolean) -> Int;
});

runtime_calls!("StreamEndpoint" {
    "static" "standard" => fn standard(is_error: Boolean) -> Object;
});

const RUNNING: i32 = i32::MIN;
const HAS_NUL: io::Error =
    io::const_error!(io::ErrorKind::InvalidInput, "nul byte found in provided data");

pub struct Process(Object);

/// Ends each item with a NUL.
fn list(items: impl IntoIterator<Item: AsRef<OsStr>>) -> io::Result<Vec<u8>> {
    let mut list = Vec::new();
    for item in items {
        let item = item.as_ref().as_encoded_bytes();
        if item.contains(&0) {
            return Err(HAS_NUL);
        }
        list.extend(item.iter().chain(&[0]));
    }
    Ok(list)
}

impl Command {
    pub fn spawn(
        &mut self,
        default: Stdio,
        needs_stdin: bool,
    ) -> io::Result<(Process, StdioPipes)> {
        let variables = self.variables.capture().into_iter().flat_map(|(name, it)| [name, it]);
        let mut folder = list(self.get_current_dir())?;
        folder.pop();
        let process = Process(prepare(&list(&self.words)?, &list(variables)?, &folder)?);
        let child = process.0.as_raw();

        let defaults = [if needs_stdin { &default } else { &Stdio::Null }, &default, &default];
        let streams =
            [0, 1, 2].map(|index| self.streams[index].as_ref().unwrap_or(defaults[index]));
        for (stream, number) in streams.into_iter().zip(0..) {
            match stream {
                Stdio::MakePipe => {}
                Stdio::Null => silence(child, number)?,
                Stdio::Standard(own) if *own != number => {
                    connect(child, number, Endpoint(standard(*own == 2)?).handle())?
                }
                Stdio::Inherit | Stdio::Standard(_) => inherit(child, number)?,
                Stdio::Connected(endpoint) => connect(child, number, endpoint.handle())?,
            }
        }
        start(child)?;
        let [stdin, stdout, stderr] = [0, 1, 2].map(|number| {
            let is_piped = matches!(streams[number as usize], Stdio::MakePipe);
            is_piped.then(|| pipe(child, number).map(|end| Pipe(Endpoint(end)))).transpose()
        });
        Ok((process, StdioPipes { stdin: stdin?, stdout: stdout?, stderr: stderr? }))
    }
}

impl Process {
    pub fn id(&self) -> u32 {
        id(self.0.as_raw()).expect("the JVM knows the id of its child") as u32
    }

    pub fn kill(&mut self) -> io::Result<()> {
        kill(self.0.as_raw())
    }

    pub fn wait(&mut self) -> io::Result<ExitStatus> {
        status(self.0.as_raw(), true).map(ExitStatus)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = status(self.0.as_raw(), false)?;
        Ok((status != RUNNING).then_some(ExitStatus(status)))
    }
}

pub fn output(command: &mut Command) -> io::Result<(ExitStatus, Vec<u8>, Vec<u8>)> {
    let (mut process, StdioPipes { stdin, stdout, stderr }) =
        command.spawn(Stdio::MakePipe, false)?;
    drop(stdin);
    let (printed, complaints) = read_both(stdout, stderr)?;
    Ok((process.wait()?, printed, complaints))
}

pub fn read_output(
    stdout: Pipe,
    printed: &mut Vec<u8>,
    stderr: Pipe,
    complaints: &mut Vec<u8>,
) -> io::Result<()> {
    (*printed, *complaints) = read_both(Some(stdout), Some(stderr))?;
    Ok(())
}

/// At the same time, or the child could fill one pipe while the other is being read.
fn read_both(first: Option<Pipe>, second: Option<Pipe>) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let read = |pipe: Option<Pipe>| {
        let mut bytes = Vec::new();
        pipe.map_or(Ok(0), |pipe| pipe.read_to_end(&mut bytes)).map(|_| bytes)
    };
    let other = thread::Builder::new().spawn(move || read(second))?;
    Ok((read(first)?, other.join().expect("reading does not panic")?))
}
