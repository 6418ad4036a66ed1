//! Pipes. They are inside the JVM, and a thread joins one to a child.

use crate::io;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::{Descriptor, stream_methods};

runtime_calls!("MemoryPipe" {
    "create" => fn create() -> Long;
});

#[derive(Debug)]
pub struct Pipe(pub Descriptor);

stream_methods!(Pipe);

pub fn pipe() -> io::Result<(Pipe, Pipe)> {
    let ends = create()?;
    Ok((Pipe(Descriptor((ends >> 32) as i32)), Pipe(Descriptor(ends as i32))))
}

impl Pipe {
    pub fn try_clone(&self) -> io::Result<Self> {
        self.0.duplicate().map(Self)
    }

    pub fn read_to_end(&self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        struct Reader<'a>(&'a Pipe);

        impl io::Read for Reader<'_> {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                self.0.read(buffer)
            }
        }

        io::Read::read_to_end(&mut Reader(self), bytes)
    }
}
