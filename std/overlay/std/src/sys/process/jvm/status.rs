//! How a process ended.

use crate::fmt;
use crate::num::NonZero;

/// Windows's codes do not fit Unix's one word.
#[derive(PartialEq, Eq, Clone, Copy, Debug, Default)]
pub struct ExitStatus {
    code: i32,
    /// The low byte of that word, which is 0 for an exit.
    cause: u8,
}

#[derive(PartialEq, Eq, Clone, Copy, Debug)]
pub struct ExitStatusError(ExitStatus);

#[derive(PartialEq, Eq, Clone, Copy, Debug)]
pub struct ExitCode(u8);

impl ExitStatus {
    /// Reads what `Child.status` gave.
    pub(super) fn decode(status: i64) -> Self {
        Self { code: status as i32, cause: (status >> 32) as u8 }
    }

    pub fn into_raw(&self) -> i32 {
        self.code << 8 | i32::from(self.cause)
    }

    pub fn exit_ok(&self) -> Result<(), ExitStatusError> {
        if self.code() == Some(0) { Ok(()) } else { Err(ExitStatusError(*self)) }
    }

    pub fn code(&self) -> Option<i32> {
        (self.cause == 0).then_some(self.code)
    }

    pub fn signal(&self) -> Option<i32> {
        libc::WIFSIGNALED(self.into_raw()).then(|| libc::WTERMSIG(self.into_raw()))
    }

    pub fn core_dumped(&self) -> bool {
        self.signal().is_some() && libc::WCOREDUMP(self.into_raw())
    }

    pub fn stopped_signal(&self) -> Option<i32> {
        libc::WIFSTOPPED(self.into_raw()).then_some(self.code)
    }

    pub fn continued(&self) -> bool {
        libc::WIFCONTINUED(self.into_raw())
    }
}

impl From<i32> for ExitStatus {
    fn from(word: i32) -> Self {
        Self { code: word >> 8, cause: word as u8 }
    }
}

impl fmt::Display for ExitStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.code(), self.signal()) {
            (Some(code), _) => write!(f, "exit status: {code}"),
            (_, Some(libc::SIGKILL)) => f.write_str("signal: 9 (SIGKILL)"),
            (_, Some(libc::SIGTERM)) => f.write_str("signal: 15 (SIGTERM)"),
            (_, Some(signal)) => write!(f, "signal: {signal}"),
            _ => write!(f, "wait status: {}", self.into_raw()),
        }
    }
}

impl ExitStatusError {
    pub fn code(self) -> Option<NonZero<i32>> {
        self.0.code().and_then(NonZero::new)
    }
}

impl From<ExitStatusError> for ExitStatus {
    fn from(error: ExitStatusError) -> Self {
        error.0
    }
}

impl ExitCode {
    pub const SUCCESS: Self = Self(0);
    pub const FAILURE: Self = Self(1);

    pub fn as_i32(&self) -> i32 {
        self.0.into()
    }
}

impl From<u8> for ExitCode {
    fn from(code: u8) -> Self {
        Self(code)
    }
}
