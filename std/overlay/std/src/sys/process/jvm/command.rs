//! What to start, and with which streams.

use crate::ffi::{OsStr, OsString};
use crate::path::{Path, PathBuf};
use crate::sys::fd::FileDesc;
use crate::sys::fs::File;
use crate::sys::pipe::Pipe;
use crate::sys::process::env::{CommandEnv, CommandEnvs};
use crate::{fmt, io, slice};

pub struct Command {
    /// The program, and then its arguments.
    pub(super) words: Vec<OsString>,
    pub(super) variables: CommandEnv,
    folder: Option<PathBuf>,
    pub(super) streams: [Option<Stdio>; 3],
    /// Whether it has a setting that Java cannot give a child.
    pub(super) is_impossible: bool,
}

#[derive(Debug)]
pub enum Stdio {
    Inherit,
    Null,
    MakePipe,
    /// The parent's stream of this number.
    Standard(i32),
    Fd(FileDesc),
}

macro_rules! impossible {
    ($($name:ident: $value:ty,)*) => {$(
        pub fn $name(&mut self, _: $value) {
            self.is_impossible = true;
        }
    )*};
}

impl Command {
    impossible! {
        uid: u32,
        gid: u32,
        groups: &[u32],
        pgroup: i32,
        chroot: &Path,
        pre_exec: Box<dyn FnMut() -> io::Result<()> + Send + Sync>,
    }

    pub fn setsid(&mut self, is_wanted: bool) {
        self.is_impossible |= is_wanted;
    }

    pub fn set_arg_0(&mut self, name: &OsStr) {
        self.is_impossible |= name != self.get_program();
    }

    pub fn exec(&mut self, _: Stdio) -> io::Error {
        crate::sys::unsupported_err()
    }

    pub fn new(program: &OsStr) -> Self {
        let (variables, streams) = Default::default();
        Self {
            words: vec![program.to_owned()],
            variables,
            folder: None,
            streams,
            is_impossible: false,
        }
    }

    pub fn arg(&mut self, argument: &OsStr) {
        self.words.push(argument.to_owned());
    }

    pub fn env_mut(&mut self) -> &mut CommandEnv {
        &mut self.variables
    }

    pub fn cwd(&mut self, folder: &OsStr) {
        self.folder = Some(folder.into());
    }

    pub fn stdin(&mut self, stream: Stdio) {
        self.streams[0] = Some(stream);
    }

    pub fn stdout(&mut self, stream: Stdio) {
        self.streams[1] = Some(stream);
    }

    pub fn stderr(&mut self, stream: Stdio) {
        self.streams[2] = Some(stream);
    }

    pub fn get_program(&self) -> &OsStr {
        &self.words[0]
    }

    pub fn get_args(&self) -> CommandArgs<'_> {
        CommandArgs(self.words[1..].iter())
    }

    pub fn get_envs(&self) -> CommandEnvs<'_> {
        self.variables.iter()
    }

    pub fn get_env_clear(&self) -> bool {
        self.variables.does_clear()
    }

    pub fn get_current_dir(&self) -> Option<&Path> {
        self.folder.as_deref()
    }
}

/// A line for a shell, as on Linux.
impl fmt::Debug for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = Vec::from_iter(self.folder.iter().map(|it| format!("cd {it:?} &&")));
        let (set, removed): (Vec<_>, Vec<_>) = self.get_envs().partition(|it| it.1.is_some());
        if self.get_env_clear() {
            words.push("env -i".into());
        } else if !removed.is_empty() {
            words.push("env".into());
            words.extend(removed.iter().map(|(name, _)| format!("-u {}", name.display())));
        }
        for (name, value) in set {
            words.push(format!("{}={:?}", name.display(), value.unwrap_or_default()));
        }
        words.extend(self.words.iter().map(|word| format!("{word:?}")));
        f.write_str(&words.join(" "))
    }
}

impl From<Pipe> for Stdio {
    fn from(pipe: Pipe) -> Self {
        Self::Fd(pipe)
    }
}

impl From<File> for Stdio {
    fn from(file: File) -> Self {
        Self::Fd(file.0)
    }
}

impl From<io::Stdout> for Stdio {
    fn from(_: io::Stdout) -> Self {
        Self::Standard(1)
    }
}

impl From<io::Stderr> for Stdio {
    fn from(_: io::Stderr) -> Self {
        Self::Standard(2)
    }
}

pub struct CommandArgs<'a>(slice::Iter<'a, OsString>);

impl<'a> Iterator for CommandArgs<'a> {
    type Item = &'a OsStr;

    fn next(&mut self) -> Option<&'a OsStr> {
        self.0.next().map(OsString::as_os_str)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for CommandArgs<'_> {}

impl fmt::Debug for CommandArgs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.as_slice().fmt(f)
    }
}
