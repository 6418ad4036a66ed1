//! Which streams are terminals.

use crate::os::fd::{AsFd, AsRawFd};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("Terminals" {
    "isTerminal" => fn ask(descriptor: Int) -> Boolean;
});

pub fn is_terminal(stream: &impl AsFd) -> bool {
    ask(stream.as_fd().as_raw_fd()).unwrap_or(false)
}
