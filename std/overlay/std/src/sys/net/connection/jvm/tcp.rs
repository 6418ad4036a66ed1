//! TCP connections and listeners.

use super::super::each_addr;
use super::address::encode;
use super::socket::{Setting, socket_methods, timeout_nanos};
use crate::io;
use crate::net::{Shutdown, SocketAddr, ToSocketAddrs};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::{Descriptor, stream_methods};
use crate::sys::unsupported;
use crate::time::Duration;

runtime_calls!("TcpStream" {
    "connect" => fn connect(address: Bytes, timeout: Long) -> Int;
    "peek" => unsafe fn peek_into(descriptor: Int, buffer: Address, capacity: Long) -> Long;
    "shutDown" => fn shut_down(descriptor: Int, reads: Boolean, writes: Boolean) -> Void;
});

runtime_calls!("TcpListener" {
    "bind" => fn bind(address: Bytes) -> Int;
    "accept" => fn accept(descriptor: Int) -> Int;
});

pub struct TcpStream(Descriptor);

pub struct TcpListener(Descriptor);

socket_methods!(TcpStream);
socket_methods!(TcpListener);
stream_methods!(TcpStream);

impl TcpStream {
    pub fn connect<A: ToSocketAddrs>(addresses: A) -> io::Result<Self> {
        each_addr(addresses, |address| Self::connect_within(address, None))
    }

    pub fn connect_timeout(address: &SocketAddr, timeout: Duration) -> io::Result<Self> {
        Self::connect_within(address, Some(timeout))
    }

    fn connect_within(address: &SocketAddr, timeout: Option<Duration>) -> io::Result<Self> {
        Ok(Self(Descriptor(connect(&encode(address), timeout_nanos(timeout)?)?)))
    }

    pub fn peek(&self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the slice is writable.
        Ok(unsafe { peek_into(self.0.number(), buffer.as_mut_ptr(), buffer.len() as i64) }?
            as usize)
    }

    pub fn shutdown(&self, how: Shutdown) -> io::Result<()> {
        shut_down(self.0.number(), how != Shutdown::Write, how != Shutdown::Read)
    }

    pub fn set_linger(&self, linger: Option<Duration>) -> io::Result<()> {
        let seconds = linger.map_or(-1, |it| i32::try_from(it.as_secs()).unwrap_or(i32::MAX));
        self.0.set(Setting::Linger, seconds)
    }

    pub fn linger(&self) -> io::Result<Option<Duration>> {
        Ok(u64::try_from(self.0.get(Setting::Linger)?).ok().map(Duration::from_secs))
    }

    pub fn set_nodelay(&self, value: bool) -> io::Result<()> {
        self.0.set(Setting::NoDelay, value)
    }

    pub fn nodelay(&self) -> io::Result<bool> {
        Ok(self.0.get(Setting::NoDelay)? != 0)
    }
}

impl TcpListener {
    pub fn bind<A: ToSocketAddrs>(addresses: A) -> io::Result<Self> {
        each_addr(addresses, |address| Ok(Self(Descriptor(bind(&encode(address))?))))
    }

    pub fn accept(&self) -> io::Result<(TcpStream, SocketAddr)> {
        let stream = TcpStream(Descriptor(accept(self.0.number())?));
        let peer = stream.peer_addr()?;
        Ok((stream, peer))
    }

    pub fn set_only_v6(&self, _: bool) -> io::Result<()> {
        unsupported()
    }

    pub fn only_v6(&self) -> io::Result<bool> {
        unsupported()
    }
}
