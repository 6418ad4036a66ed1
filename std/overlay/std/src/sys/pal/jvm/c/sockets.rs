//! Sockets. Java takes and gives addresses in Linux's form.

use libc::{MSG_TRUNC, SOCK_CLOEXEC, SOCK_NONBLOCK, msghdr};

use super::descriptors::{buffers, hand_over, slices};
use super::{c_functions, fail, items, system_calls};
use crate::sys::fd::{FileDesc, gather, scatter};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::{io, ptr};

runtime_calls!("Sockets" {
    "create" => fn create(family: Int, kind: Int, protocol: Int) -> Int;
    "bind" => fn bind_to(descriptor: Int, address: Bytes) -> Void;
    "listen" => fn start_listening(descriptor: Int, backlog: Int) -> Void;
    "accept" => fn take_connection(descriptor: Int) -> Int;
    "connect" => fn connect_to(descriptor: Int, address: Bytes) -> Long;
    "shutDown" => fn shut_down(descriptor: Int, how: Int) -> Void;
    "address" => fn address_of(descriptor: Int, of_peer: Boolean) -> Data;
    "receive" => unsafe fn receive_into(
        descriptor: Int, buffer: Address, capacity: Long, flags: Int, sender: Address
    ) -> Long;
    "send" => unsafe fn send_from(
        descriptor: Int, bytes: Address, length: Long, flags: Int, address: Bytes
    ) -> Long;
});

runtime_calls!("SocketPair" {
    "create" => fn create_pair() -> Long;
});

const FLAGS: i32 = SOCK_NONBLOCK | SOCK_CLOEXEC;

/// Stores as much as fits, and the whole length.
pub unsafe fn give(value: &[u8], buffer: *mut u8, room: *mut u32) {
    if !buffer.is_null() {
        buffer.copy_from_nonoverlapping(value.as_ptr(), value.len().min(*room as usize));
        *room = value.len() as u32;
    }
}

/// Gives the whole length of a datagram, of which less may have fitted.
unsafe fn receive(
    descriptor: i32,
    buffer: &mut [u8],
    flags: i32,
    sender: *mut u8,
    room: *mut u32,
) -> io::Result<usize> {
    // Its first byte is its length.
    let mut address = [0u8; 1 + size_of::<libc::sockaddr_in6>()];
    let length = receive_into(
        descriptor,
        buffer.as_mut_ptr(),
        buffer.len() as i64,
        flags,
        address.as_mut_ptr(),
    )?;
    give(&address[1..=address[0].into()], sender, room);
    Ok(length as usize)
}

system_calls! {
    fn socket(family: i32, kind: i32, protocol: i32) -> i32 {
        hand_over(FileDesc::new(create(family, kind & !FLAGS, protocol)?), kind)
    }

    fn socketpair(family: i32, kind: i32, _protocol: i32, result: *mut [i32; 2]) {
        if (family, kind & !FLAGS) != (libc::AF_UNIX, libc::SOCK_STREAM) {
            return fail(libc::ENOTSUP);
        }
        let ends = create_pair()?;
        let [first, second] = [(ends >> 32) as i32, ends as i32].map(FileDesc::new);
        Ok(result.write([hand_over(first, kind)?, hand_over(second, kind)?]))
    }

    fn bind(descriptor: i32, address: *const u8, length: u32) {
        bind_to(descriptor, items(address, length as usize))
    }

    fn listen(descriptor: i32, backlog: i32) {
        start_listening(descriptor, backlog)
    }

    fn accept4(descriptor: i32, peer: *mut u8, room: *mut u32, flags: i32) -> i32 {
        let connection = FileDesc::new(take_connection(descriptor)?);
        give(&address_of(connection.number(), true)?, peer, room);
        hand_over(connection, flags)
    }

    fn connect(descriptor: i32, address: *const u8, length: u32) {
        connect_to(descriptor, items(address, length as usize)).map(drop)
    }

    fn shutdown(descriptor: i32, how: i32) {
        shut_down(descriptor, how)
    }

    fn getsockname(descriptor: i32, address: *mut u8, room: *mut u32) {
        Ok(give(&address_of(descriptor, false)?, address, room))
    }

    fn getpeername(descriptor: i32, address: *mut u8, room: *mut u32) {
        Ok(give(&address_of(descriptor, true)?, address, room))
    }

    fn recvfrom(
        descriptor: i32,
        start: *mut u8,
        capacity: usize,
        flags: i32,
        sender: *mut u8,
        room: *mut u32,
    ) -> isize {
        let length = receive(descriptor, items(start, capacity), flags, sender, room)?;
        Ok(if flags & MSG_TRUNC != 0 { length } else { length.min(capacity) } as isize)
    }

    fn recvmsg(descriptor: i32, message: &mut msghdr, flags: i32) -> isize {
        let mut length = 0;
        let count =
            scatter(&mut buffers(message.msg_iov, message.msg_iovlen as usize), |joined| {
                length = receive(
                    descriptor,
                    joined,
                    flags,
                    message.msg_name.cast(),
                    &mut message.msg_namelen,
                )?;
                Ok(length.min(joined.len()))
            })?;
        (message.msg_controllen, message.msg_flags) =
            (0, if length > count { MSG_TRUNC } else { 0 });
        Ok(if flags & MSG_TRUNC != 0 { length } else { count } as isize)
    }

    fn sendto(
        descriptor: i32,
        start: *const u8,
        length: usize,
        flags: i32,
        address: *const u8,
        its_length: u32,
    ) -> isize {
        let address = if address.is_null() { &[][..] } else { items(address, its_length as usize) };
        Ok(send_from(descriptor, start, length as i64, flags, address)? as isize)
    }
}

c_functions! {
    fn accept(descriptor: i32, peer: *mut u8, room: *mut u32) -> i32 {
        accept4(descriptor, peer, room, 0)
    }

    fn recv(descriptor: i32, start: *mut u8, capacity: usize, flags: i32) -> isize {
        recvfrom(descriptor, start, capacity, flags, ptr::null_mut(), ptr::null_mut())
    }

    fn send(descriptor: i32, start: *const u8, length: usize, flags: i32) -> isize {
        sendto(descriptor, start, length, flags, ptr::null(), 0)
    }

    fn sendmsg(descriptor: i32, message: &msghdr, flags: i32) -> isize {
        if message.msg_controllen != 0 {
            super::errors::set_errno(libc::ENOTSUP);
            return -1;
        }
        let bytes = gather(&slices(message.msg_iov, message.msg_iovlen as usize));
        sendto(
            descriptor,
            bytes.as_ptr(),
            bytes.len(),
            flags,
            message.msg_name.cast(),
            message.msg_namelen,
        )
    }
}
