//! How a process ended.

use crate::fmt;
use crate::num::NonZero;

/// The exit code, or [`KILLED`].
#[derive(PartialEq, Eq, Clone, Copy, Debug, Default)]
pub struct ExitStatus(pub(super) i32);

#[derive(PartialEq, Eq, Clone, Copy, Debug)]
pub struct ExitStatusError(ExitStatus);

#[derive(PartialEq, Eq, Clone, Copy, Debug)]
pub struct ExitCode(u8);

const KILLED: i32 = -9;

impl ExitStatus {
    pub fn exit_ok(&self) -> Result<(), ExitStatusError> {
        if self.0 == 0 { Ok(()) } else { Err(ExitStatusError(*self)) }
    }

    pub fn code(&self) -> Option<i32> {
        (self.0 != KILLED).then_some(self.0)
    }
}

impl fmt::Display for ExitStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.code() {
            Some(code) => write!(f, "exit status: {code}"),
            None => f.write_str("signal: 9 (SIGKILL)"),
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
