//! The descriptors of the runtime's table: files, sockets, ends of pipes and children.

use super::calls::types::*;
use super::calls::{outcome, runtime_calls, system_outcome};
use crate::io;

runtime_calls!("Descriptors" {
    "read" => unsafe fn read_into(descriptor: Int, buffer: Address, capacity: Long) -> Long;
    "write" => unsafe fn write_from(descriptor: Int, bytes: Address, length: Long) -> Long;
    "duplicate" => fn duplicate(descriptor: Int) -> Int;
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

/// Owns its number.
#[derive(Debug)]
pub struct Descriptor(pub i32);

impl Descriptor {
    pub fn number(&self) -> i32 {
        self.0
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        read(self.0, buffer)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        write(self.0, bytes)
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        duplicate(self.0).map(Self)
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        close(self.0);
        _ = outcome::<()>(());
    }
}

/// Gives a type whose first field is a descriptor the methods for reading and writing.
#[rustc_macro_transparency = "transparent"]
pub macro stream_methods($ty:ty) {
    impl $ty {
        pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer)
        }

        pub fn read_buf(&self, cursor: io::BorrowedCursor<'_>) -> io::Result<()> {
            io::default_read_buf(|buffer| self.0.read(buffer), cursor)
        }

        pub fn read_vectored(&self, buffers: &mut [io::IoSliceMut<'_>]) -> io::Result<usize> {
            let room: usize = buffers.iter().map(|buffer| buffer.len()).sum();
            let mut joined = vec![0; room.min(crate::sys::pal::descriptor::LARGEST_JOIN)];
            let count = self.0.read(&mut joined)?;
            io::Read::read_vectored(&mut &joined[..count], buffers)
        }

        pub fn is_read_vectored(&self) -> bool {
            true
        }

        pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes)
        }

        pub fn write_vectored(&self, slices: &[io::IoSlice<'_>]) -> io::Result<usize> {
            let mut joined = Vec::new();
            for slice in slices {
                joined.extend_from_slice(
                    &slice[..slice
                        .len()
                        .min(crate::sys::pal::descriptor::LARGEST_JOIN - joined.len())],
                );
            }
            self.0.write(&joined)
        }

        pub fn is_write_vectored(&self) -> bool {
            true
        }
    }
}

/// Bounds the copy that joins the slices.
pub const LARGEST_JOIN: usize = 1 << 18;
