//! UDP sockets.

use super::super::each_addr;
use super::address::{SIZE, decode, encode};
use super::socket::{Setting, socket_methods};
use crate::io;
use crate::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::sys::pal::descriptor::Descriptor;
use crate::time::Duration;

runtime_calls!("UdpSocket" {
    "bind" => fn bind(address: Bytes) -> Int;
    "connect" => fn connect(descriptor: Int, address: Bytes) -> Long;
    "receive" => unsafe fn receive(
        descriptor: Int, buffer: Address, capacity: Long, sender: Address, peeks: Boolean
    ) -> Long;
    "send" => fn send(descriptor: Int, bytes: Bytes, address: Bytes) -> Long;
    "setMember" => fn set_member(
        descriptor: Int, is_member: Boolean, group: Bytes, local: Bytes, index: Int
    ) -> Void;
});

/// More than any datagram holds, so that the system refuses it.
const TOO_LONG: usize = 1 << 16;

pub struct UdpSocket(Descriptor);

socket_methods!(UdpSocket);

macro_rules! flags {
    ($($get:ident, $set:ident: $setting:ident;)*) => {$(
        pub fn $get(&self) -> io::Result<bool> {
            Ok(self.0.get(Setting::$setting)? != 0)
        }

        pub fn $set(&self, value: bool) -> io::Result<()> {
            self.0.set(Setting::$setting, value)
        }
    )*};
}

macro_rules! memberships {
    ($($v4:ident, $v6:ident: $is_member:literal;)*) => {$(
        pub fn $v4(&self, group: &Ipv4Addr, local: &Ipv4Addr) -> io::Result<()> {
            let local = if local.is_unspecified() { &[][..] } else { &local.octets() };
            set_member(self.0.number(), $is_member, &group.octets(), local, 0)
        }

        pub fn $v6(&self, group: &Ipv6Addr, index: u32) -> io::Result<()> {
            set_member(self.0.number(), $is_member, &group.octets(), &[], index as i32)
        }
    )*};
}

impl UdpSocket {
    pub fn bind<A: ToSocketAddrs>(addresses: A) -> io::Result<Self> {
        each_addr(addresses, |address| Ok(Self(Descriptor(bind(&encode(address))?))))
    }

    pub fn connect<A: ToSocketAddrs>(&self, addresses: A) -> io::Result<()> {
        each_addr(addresses, |address| connect(self.0.number(), &encode(address)).map(drop))
    }

    fn receive(&self, buffer: &mut [u8], peeks: bool) -> io::Result<(usize, SocketAddr)> {
        let (mut sender, room) = ([0; SIZE], buffer.len() as i64);
        // SAFETY: both are writable, and an address has that size.
        let count = unsafe {
            receive(self.0.number(), buffer.as_mut_ptr(), room, sender.as_mut_ptr(), peeks)
        }?;
        Ok((count as usize, decode(sender)))
    }

    pub fn recv_from(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.receive(buffer, false)
    }

    pub fn peek_from(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        self.receive(buffer, true)
    }

    pub fn recv(&self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.recv_from(buffer)?.0)
    }

    pub fn peek(&self, buffer: &mut [u8]) -> io::Result<usize> {
        Ok(self.peek_from(buffer)?.0)
    }

    fn transmit(&self, bytes: &[u8], address: &[u8]) -> io::Result<usize> {
        Ok(send(self.0.number(), &bytes[..bytes.len().min(TOO_LONG)], address)? as usize)
    }

    pub fn send_to(&self, bytes: &[u8], address: &SocketAddr) -> io::Result<usize> {
        self.transmit(bytes, &encode(address))
    }

    pub fn send(&self, bytes: &[u8]) -> io::Result<usize> {
        self.transmit(bytes, &[])
    }

    pub fn set_multicast_ttl_v4(&self, ttl: u32) -> io::Result<()> {
        self.0.set(Setting::MulticastTtl, ttl as i32)
    }

    pub fn multicast_ttl_v4(&self) -> io::Result<u32> {
        Ok(self.0.get(Setting::MulticastTtl)? as u32)
    }

    flags! {
        broadcast, set_broadcast: Broadcast;
        multicast_loop_v4, set_multicast_loop_v4: MulticastLoop;
        multicast_loop_v6, set_multicast_loop_v6: MulticastLoop;
    }

    memberships! {
        join_multicast_v4, join_multicast_v6: true;
        leave_multicast_v4, leave_multicast_v6: false;
    }
}
