//! Starting a child, and waiting for it.

use super::{Command, ExitStatus, Stdio};
use crate::ffi::OsStr;
use crate::process::StdioPipes;
use crate::sync::OnceLock;
use crate::sys::fd::FileDesc;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::os::is_windows;
use crate::sys::pipe::{Pipe, pipe};
use crate::{io, thread};

runtime_calls!("Child" {
    "spawn" => fn spawn(
        words: Bytes, variables: Bytes, folder: Bytes, input: Int, output: Int, error: Int
    ) -> Int;
    "input" => fn input_of(descriptor: Int) -> Int;
    "id" => fn id(descriptor: Int) -> Int;
    "signal" => fn signal(descriptor: Int, number: Int) -> Void;
    "status" => fn status(descriptor: Int, waits: Boolean) -> Long;
});

// As in `Child.java`.
const NOTHING: i32 = -1;
const NEW_PIPE: i32 = -2;
const RUNNING: i64 = -1;
const HAS_NUL: io::Error =
    io::const_error!(io::ErrorKind::InvalidInput, "nul byte found in provided data");

/// Set once SIGCHLD has a handler, and then told of each new child.
pub static WATCH_CHILDREN: OnceLock<fn()> = OnceLock::new();

pub struct Process(pub FileDesc);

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
        if self.is_impossible {
            return crate::sys::unsupported();
        }
        let mut variables = self.variables.capture();
        // There, a name that was set or removed stands for its every spelling.
        for (changed, _) in self.variables.iter().filter(|_| is_windows()) {
            variables.retain(|name, _| name == changed || !name.eq_ignore_ascii_case(changed));
        }
        let variables = variables.into_iter().flat_map(|(name, it)| [name, it]);
        let mut folder = list(self.get_current_dir())?;
        folder.pop();

        let defaults = [if needs_stdin { &default } else { &Stdio::Null }, &default, &default];
        let streams =
            [0, 1, 2].map(|index| self.streams[index].as_ref().unwrap_or(defaults[index]));
        let is_piped = |index: usize| matches!(streams[index], Stdio::MakePipe);
        let pipes =
            [None, is_piped(1).then(pipe).transpose()?, is_piped(2).then(pipe).transpose()?];
        let [input, output, error] = [0, 1, 2].map(|index| match streams[index] {
            Stdio::Inherit => index as i32,
            Stdio::Standard(number) => *number,
            Stdio::Fd(descriptor) => descriptor.number(),
            Stdio::Null => NOTHING,
            Stdio::MakePipe => pipes[index].as_ref().map_or(NEW_PIPE, |(_, end)| end.number()),
        });
        let (words, variables) = (list(&self.words)?, list(variables)?);
        let child = FileDesc::new(spawn(&words, &variables, &folder, input, output, error)?);
        WATCH_CHILDREN.get().inspect(|watch| watch());

        let stdin = is_piped(0).then(|| input_of(child.number())).transpose()?;
        let stdin = stdin.map(Pipe::new);
        let [_, stdout, stderr] = pipes.map(|pipe| pipe.map(|(reading, _)| reading));
        Ok((Process(child), StdioPipes { stdin, stdout, stderr }))
    }
}

impl Process {
    pub fn id(&self) -> u32 {
        id(self.0.number()).expect("the JVM knows the id of its child") as u32
    }

    pub fn kill(&mut self) -> io::Result<()> {
        self.send_signal(libc::SIGKILL)
    }

    pub fn send_signal(&self, number: i32) -> io::Result<()> {
        signal(self.0.number(), number)
    }

    pub fn wait(&mut self) -> io::Result<ExitStatus> {
        status(self.0.number(), true).map(ExitStatus::decode)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let status = status(self.0.number(), false)?;
        Ok((status != RUNNING).then(|| ExitStatus::decode(status)))
    }
}

pub fn read_output(
    stdout: Pipe,
    printed: &mut Vec<u8>,
    stderr: Pipe,
    complaints: &mut Vec<u8>,
) -> io::Result<()> {
    (*printed, *complaints) = read_both(stdout, stderr)?;
    Ok(())
}

/// At the same time, or the child could fill one pipe while the other is being read.
fn read_both(first: Pipe, second: Pipe) -> io::Result<(Vec<u8>, Vec<u8>)> {
    let read = |pipe: Pipe| {
        let mut bytes = Vec::new();
        pipe.read_to_end(&mut bytes).map(|_| bytes)
    };
    let other = thread::Builder::new().spawn(move || read(second))?;
    Ok((read(first)?, other.join().expect("reading does not panic")?))
}
