//! The standard streams, unbuffered; `std::io` adds the buffers.

use crate::io;

pub const STDIN_BUF_SIZE: usize = crate::sys::io::DEFAULT_BUF_SIZE;

const EBADF: i32 = 9;

// Each gives a count of bytes, or an error code negated.
unsafe extern "C" {
    #[link_name = "jvm:static:ironjar/rt/Stdio:read:(JJ)I"]
    fn read(buffer: *mut u8, capacity: usize) -> i32;
    #[link_name = "jvm:static:ironjar/rt/Stdio:write:(IJJ)I"]
    fn write(descriptor: i32, bytes: *const u8, length: usize) -> i32;
}

fn count_or_error(result: i32) -> io::Result<usize> {
    usize::try_from(result).map_err(|_| io::Error::from_raw_os_error(-result))
}

pub struct Stdin;

impl Stdin {
    pub const fn new() -> Stdin {
        Stdin
    }
}

impl io::Read for Stdin {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the slice is writable.
        count_or_error(unsafe { read(buffer.as_mut_ptr(), buffer.len()) })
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
        // SAFETY: the slice is readable.
        count_or_error(unsafe { write(DESCRIPTOR, bytes.as_ptr(), bytes.len()) })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn is_ebadf(error: &io::Error) -> bool {
    error.raw_os_error() == Some(EBADF)
}

pub fn panic_output() -> Option<Stderr> {
    Some(Stderr::new())
}
