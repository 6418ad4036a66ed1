//! What all sockets have.

use crate::io;
use crate::net::SocketAddr;
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::Descriptor;
use crate::sys::pal::saturating_nanos;
use crate::time::Duration;

runtime_calls!("NetSocket" {
    "setNonBlocking" => fn set_non_blocking(descriptor: Int, value: Boolean) -> Void;
    "timeout" => fn timeout(descriptor: Int, of_writes: Boolean) -> Long;
    "setTimeout" => fn set_timeout(descriptor: Int, of_writes: Boolean, nanos: Long) -> Void;
    "option" => fn option(descriptor: Int, number: Int) -> Int;
    "setOption" => fn set_option(descriptor: Int, number: Int, value: Int) -> Void;
    "address" => fn address(descriptor: Int, of_peer: Boolean) -> Data;
});

/// In the order of `NetSocket.optionOf`.
#[derive(Clone, Copy)]
pub enum Setting {
    NoDelay,
    Linger,
    Broadcast,
    MulticastLoop,
    MulticastTtl,
}

/// Java's form of a timeout, where 0 is none.
pub fn timeout_nanos(timeout: Option<Duration>) -> io::Result<i64> {
    if timeout == Some(Duration::ZERO) {
        return Err(io::Error::ZERO_TIMEOUT);
    }
    Ok(timeout.map_or(0, saturating_nanos))
}

impl Descriptor {
    pub(super) fn set_non_blocking(&self, value: bool) -> io::Result<()> {
        set_non_blocking(self.number(), value)
    }

    pub(super) fn timeout(&self, of_writes: bool) -> io::Result<Option<Duration>> {
        let nanos = timeout(self.number(), of_writes)? as u64;
        Ok((nanos != 0).then(|| Duration::from_nanos(nanos)))
    }

    pub(super) fn set_timeout(&self, of_writes: bool, limit: Option<Duration>) -> io::Result<()> {
        set_timeout(self.number(), of_writes, timeout_nanos(limit)?)
    }

    pub(super) fn get(&self, setting: Setting) -> io::Result<i32> {
        option(self.number(), setting as i32)
    }

    pub(super) fn set(&self, setting: Setting, value: impl Into<i32>) -> io::Result<()> {
        set_option(self.number(), setting as i32, value.into())
    }

    pub(super) fn local_address(&self) -> io::Result<SocketAddr> {
        address(self.number(), false).map(super::address::decode)
    }

    pub(super) fn peer_address(&self) -> io::Result<SocketAddr> {
        address(self.number(), true).map(super::address::decode)
    }
}

/// Gives a type whose first field is a descriptor the methods of any socket.
#[rustc_macro_transparency = "transparent"]
pub macro socket_methods($ty:ident) {
    impl $ty {
        pub fn socket_addr(&self) -> io::Result<SocketAddr> {
            self.0.local_address()
        }

        pub fn peer_addr(&self) -> io::Result<SocketAddr> {
            self.0.peer_address()
        }

        pub fn duplicate(&self) -> io::Result<Self> {
            self.0.duplicate().map(Self)
        }

        pub fn set_nonblocking(&self, value: bool) -> io::Result<()> {
            self.0.set_non_blocking(value)
        }

        pub fn set_read_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
            self.0.set_timeout(false, timeout)
        }

        pub fn set_write_timeout(&self, timeout: Option<Duration>) -> io::Result<()> {
            self.0.set_timeout(true, timeout)
        }

        pub fn read_timeout(&self) -> io::Result<Option<Duration>> {
            self.0.timeout(false)
        }

        pub fn write_timeout(&self) -> io::Result<Option<Duration>> {
            self.0.timeout(true)
        }

        /// Java has this setting only for multicast.
        pub fn set_ttl(&self, _: u32) -> io::Result<()> {
            crate::sys::unsupported()
        }

        pub fn ttl(&self) -> io::Result<u32> {
            crate::sys::unsupported()
        }

        /// An error waits for the next read or write.
        pub fn take_error(&self) -> io::Result<Option<io::Error>> {
            Ok(None)
        }
    }

    impl crate::fmt::Debug for $ty {
        fn fmt(&self, f: &mut crate::fmt::Formatter<'_>) -> crate::fmt::Result {
            let mut fields = f.debug_struct(stringify!($ty));
            for (name, address) in [("addr", self.socket_addr()), ("peer", self.peer_addr())] {
                _ = address.map(|address| fields.field(name, &address));
            }
            fields.finish()
        }
    }
}
