//! An owned descriptor of any kind.

#![unstable(reason = "not public", issue = "none", feature = "fd")]

use crate::io::{self, BorrowedCursor, IoSlice, IoSliceMut};
use crate::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, IntoRawFd, OwnedFd, RawFd};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor;
use crate::sys::{AsInner, FromInner, IntoInner};

runtime_calls!("PosixFiles" {
    "transferAt" => unsafe fn transfer_at(
        descriptor: Int, buffer: Address, length: Long, position: Long, writes: Boolean
    ) -> Long;
});

/// Bounds the copy that joins slices.
const LARGEST_JOIN: usize = 1 << 18;

#[derive(Debug)]
pub struct FileDesc(OwnedFd);

/// Reads once, into all the buffers.
pub fn scatter(
    buffers: &mut [IoSliceMut<'_>],
    read: impl FnOnce(&mut [u8]) -> io::Result<usize>,
) -> io::Result<usize> {
    let room: usize = buffers.iter().map(|buffer| buffer.len()).sum();
    let mut joined = vec![0; room.min(LARGEST_JOIN)];
    let count = read(&mut joined)?;
    io::Read::read_vectored(&mut &joined[..count], buffers)
}

/// As much of the slices as one write takes.
pub fn gather(slices: &[IoSlice<'_>]) -> Vec<u8> {
    let mut joined = Vec::new();
    for slice in slices {
        joined.extend_from_slice(&slice[..slice.len().min(LARGEST_JOIN - joined.len())]);
    }
    joined
}

impl FileDesc {
    /// For a number that the runtime has just given.
    pub fn new(number: i32) -> Self {
        // SAFETY: nothing else owns it.
        Self(unsafe { OwnedFd::from_raw_fd(number) })
    }

    pub fn number(&self) -> i32 {
        self.0.as_raw_fd()
    }

    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        descriptor::read(self.number(), buffer)
    }

    pub fn read_buf(&self, cursor: BorrowedCursor<'_>) -> io::Result<()> {
        io::default_read_buf(|buffer| self.read(buffer), cursor)
    }

    pub fn read_vectored(&self, buffers: &mut [IoSliceMut<'_>]) -> io::Result<usize> {
        scatter(buffers, |joined| self.read(joined))
    }

    pub fn is_read_vectored(&self) -> bool {
        true
    }

    pub fn read_to_end(&self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        io::Read::read_to_end(&mut &*self, bytes)
    }

    pub fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        let (start, length) = (buffer.as_mut_ptr(), buffer.len() as i64);
        // SAFETY: the slice is writable.
        Ok(unsafe { transfer_at(self.number(), start, length, position as i64, false) }? as usize)
    }

    pub fn read_buf_at(&self, cursor: BorrowedCursor<'_>, position: u64) -> io::Result<()> {
        io::default_read_buf(|buffer| self.read_at(buffer, position), cursor)
    }

    pub fn read_vectored_at(&self, to: &mut [IoSliceMut<'_>], position: u64) -> io::Result<usize> {
        scatter(to, |joined| self.read_at(joined, position))
    }

    pub fn write(&self, bytes: &[u8]) -> io::Result<usize> {
        descriptor::write(self.number(), bytes)
    }

    pub fn write_vectored(&self, slices: &[IoSlice<'_>]) -> io::Result<usize> {
        self.write(&gather(slices))
    }

    pub fn is_write_vectored(&self) -> bool {
        true
    }

    pub fn write_at(&self, bytes: &[u8], position: u64) -> io::Result<usize> {
        let (start, length) = (bytes.as_ptr(), bytes.len() as i64);
        // SAFETY: the slice is readable.
        Ok(unsafe { transfer_at(self.number(), start, length, position as i64, true) }? as usize)
    }

    pub fn write_vectored_at(&self, slices: &[IoSlice<'_>], position: u64) -> io::Result<usize> {
        self.write_at(&gather(slices), position)
    }

    pub fn duplicate(&self) -> io::Result<Self> {
        descriptor::duplicate(self.number(), 3).map(Self::new)
    }

    pub fn try_clone(&self) -> io::Result<Self> {
        self.duplicate()
    }
}

impl io::Read for &FileDesc {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (**self).read(buffer)
    }
}

/// Gives a type whose only field owns a descriptor the conversions that `std::os::fd` needs.
#[rustc_macro_transparency = "transparent"]
pub macro holds_descriptor($outer:ident($inner:ty)) {
    impl AsInner<$inner> for $outer {
        fn as_inner(&self) -> &$inner {
            &self.0
        }
    }

    impl IntoInner<$inner> for $outer {
        fn into_inner(self) -> $inner {
            self.0
        }
    }

    impl FromInner<$inner> for $outer {
        fn from_inner(inner: $inner) -> Self {
            Self(inner)
        }
    }

    impl AsFd for $outer {
        fn as_fd(&self) -> BorrowedFd<'_> {
            self.0.as_fd()
        }
    }

    impl AsRawFd for $outer {
        fn as_raw_fd(&self) -> RawFd {
            self.0.as_raw_fd()
        }
    }

    impl IntoRawFd for $outer {
        fn into_raw_fd(self) -> RawFd {
            self.0.into_raw_fd()
        }
    }

    impl FromRawFd for $outer {
        unsafe fn from_raw_fd(number: RawFd) -> Self {
            // SAFETY: the same contract.
            Self(unsafe { FromRawFd::from_raw_fd(number) })
        }
    }
}

holds_descriptor!(FileDesc(OwnedFd));
