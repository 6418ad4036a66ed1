//! Child processes, on `ProcessBuilder`.

mod child;
mod command;
mod status;

pub use self::child::{Process, output, read_output};
pub use self::command::{Command, CommandArgs, Stdio};
pub use self::status::{ExitCode, ExitStatus, ExitStatusError};
pub use crate::ffi::OsString as EnvKey;
pub use crate::sys::pal::os::getpid;
pub use crate::sys::pipe::Pipe as ChildPipe;
