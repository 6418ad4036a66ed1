//! The descriptors of the runtime's table: files, sockets, ends of pipes and children.

use super::calls::types::*;
use super::calls::{outcome, runtime_calls, system_outcome};
use crate::io;

runtime_calls!("Descriptors" {
    "read" => unsafe fn read_into(descriptor: Int, buffer: Address, capacity: Long) -> Long;
    "write" => unsafe fn write_from(descriptor: Int, bytes: Address, length: Long) -> Long;
    "duplicate" => pub fn duplicate(descriptor: Int, lowest: Int) -> Int;
});

unsafe extern "C" {
    /// It needs no headroom: what it has no room for, a later call does.
    #[link_name = "jvm:try:runtime:Descriptors.close"]
    safe fn close(descriptor: i32);
}

pub fn read(descriptor: i32, buffer: &mut [u8]) -> io::Result<usize> {
    // SAFETY: the slice is writable.
    Ok(unsafe { read_into(descriptor, buffer.as_mut_ptr(), buffer.len() as i64) }? as usize)
}

pub fn write(descriptor: i32, bytes: &[u8]) -> io::Result<usize> {
    // SAFETY: the slice is readable.
    Ok(unsafe { write_from(descriptor, bytes.as_ptr(), bytes.len() as i64) }? as usize)
}

pub fn close_or_fail(descriptor: i32) -> io::Result<()> {
    system_outcome(close(descriptor))
}

pub fn close_quietly(descriptor: i32) {
    close(descriptor);
    _ = outcome::<()>(());
}
