//! What a file descriptor would be: a file, a socket or an end of a pipe.

use super::calls::runtime_calls;
use super::calls::types::*;
use crate::{fmt, io};

runtime_calls!("Endpoint" {
    "virtual" "readInto" => unsafe fn read_into[this](buffer: Address, capacity: Long) -> Int;
    "virtual" "writeFrom" => unsafe fn write_from[this](bytes: Address, length: Long) -> Int;
    "virtual" "retain" => fn retain[this]() -> Object;
    "virtual" "release" => fn release[this]() -> Void;
});

pub struct Endpoint(pub Object);

impl Endpoint {
    pub fn handle(&self) -> Handle {
        self.0.as_raw()
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the slice is writable.
        Ok(unsafe { read_into(self.handle(), buffer.as_mut_ptr(), buffer.len() as i64) }? as usize)
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        // SAFETY: the slice is readable.
        Ok(unsafe { write_from(self.handle(), bytes.as_ptr(), bytes.len() as i64) }? as usize)
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        retain(self.handle()).map(Self)
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        _ = release(self.handle());
    }
}

impl fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endpoint").finish_non_exhaustive()
    }
}

/// Gives a type whose first field is an endpoint the methods for reading and writing.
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
            let mut joined = vec![0; room.min(crate::sys::pal::endpoint::LARGEST_JOIN)];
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
                    &slice
                        [..slice.len().min(crate::sys::pal::endpoint::LARGEST_JOIN - joined.len())],
                );
            }
            self.0.write(&joined)
        }

        pub fn is_write_vectored(&self) -> bool {
            true
        }
    }
}

/// Java transfers no more at once.
pub const LARGEST_JOIN: usize = 1 << 18;
