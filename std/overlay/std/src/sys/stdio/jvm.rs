//! The standard streams, unbuffered; `std::io` adds the buffers.

use crate::io;
use crate::sys::pal::{descriptor, is_program};

pub const STDIN_BUF_SIZE: usize = crate::sys::io::DEFAULT_BUF_SIZE;

pub struct Stdin;

impl Stdin {
    pub const fn new() -> Stdin {
        Stdin
    }
}

impl io::Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        descriptor::read(0, buffer)
    }
}

pub struct Output<const DESCRIPTOR: i32>;
pub type Stdout = Output<1>;
pub type Stderr = Output<2>;

impl<const DESCRIPTOR: i32> Output<DESCRIPTOR> {
    pub const fn new() -> Self {
        Output
    }
}

impl<const DESCRIPTOR: i32> io::Write for Output<DESCRIPTOR> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        descriptor::write(DESCRIPTOR, bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Whether stdout may keep an unfinished line once it is unlocked. A library has no end at which
/// to write it.
pub fn keeps_unfinished_line() -> bool {
    // After a failed write, another would only fail again.
    is_program() || crate::thread::panicking()
}

pub fn is_ebadf(error: &io::Error) -> bool {
    error.raw_os_error() == Some(libc::EBADF)
}

pub fn panic_output() -> Option<Stderr> {
    Some(Stderr::new())
}
