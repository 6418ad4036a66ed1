//! Child processes, on `ProcessBuilder`.

mod child;
mod command;
mod status;

pub use self::child::{Process, WATCH_CHILDREN, read_output};
pub use self::command::{Command, CommandArgs, Stdio};
pub use self::status::{ExitCode, ExitStatus, ExitStatusError};
pub use crate::ffi::OsString as EnvKey;
pub use crate::sys::pal::os::{getpid, getppid};
pub use crate::sys::pipe::Pipe as ChildPipe;
