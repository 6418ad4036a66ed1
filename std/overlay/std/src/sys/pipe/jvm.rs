//! Pipes. They are inside the JVM, and a thread joins one to a child.

use crate::io;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;

runtime_calls!("MemoryPipe" {
    "create" => fn create() -> Long;
});

pub type Pipe = crate::sys::fd::FileDesc;

pub fn pipe() -> io::Result<(Pipe, Pipe)> {
    let ends = create()?;
    Ok((Pipe::new((ends >> 32) as i32), Pipe::new(ends as i32)))
}
