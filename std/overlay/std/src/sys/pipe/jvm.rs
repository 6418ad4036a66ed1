//! Pipes. Those that Rust makes are inside the JVM, and a thread joins one to a child.

use crate::io;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::endpoint::{Endpoint, stream_methods};

runtime_calls!("MemoryPipe" {
    "static" "create" => fn create() -> Object;
    "virtual" "end" => fn end[this]() -> Object;
});

#[derive(Debug)]
pub struct Pipe(pub Endpoint);

stream_methods!(Pipe);

pub fn pipe() -> io::Result<(Pipe, Pipe)> {
    let pipe = create()?;
    let new_end = || end(pipe.as_raw()).map(|end| Pipe(Endpoint(end)));
    Ok((new_end()?, new_end()?))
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
