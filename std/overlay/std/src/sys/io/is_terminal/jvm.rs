//! Which streams are terminals.

use crate::sys::AsInner;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::{fs, io};

runtime_calls!("Terminals" {
    "isTerminal" => fn ask(descriptor: Int) -> Boolean;
});

pub trait HasDescriptor {
    fn number(&self) -> i32;
}

impl HasDescriptor for i32 {
    fn number(&self) -> i32 {
        *self
    }
}

impl HasDescriptor for fs::File {
    fn number(&self) -> i32 {
        self.as_inner().0.number()
    }
}

macro_rules! standard {
    ($($number:literal: $stream:ident, $lock:ident;)*) => {$(
        impl HasDescriptor for io::$stream {
            fn number(&self) -> i32 {
                $number
            }
        }

        impl HasDescriptor for io::$lock<'_> {
            fn number(&self) -> i32 {
                $number
            }
        }
    )*};
}

standard! {
    0: Stdin, StdinLock;
    1: Stdout, StdoutLock;
    2: Stderr, StderrLock;
}

pub fn is_terminal(stream: &impl HasDescriptor) -> bool {
    ask(stream.number()).unwrap_or(false)
}
