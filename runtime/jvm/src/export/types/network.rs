//! IP and socket addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV4, SocketAddrV6};

use super::numbers::write_bytes;
use crate::export::{refuse, refuse_value};
use crate::handle::Word;
use crate::primitive_arrays::read_bytes;

java_class!("java/net/InetAddress" {
    "virtual" "getAddress:()[B" => fn octets(address: Word) -> Word;
    "static" "getByAddress:([B)Ljava/net/InetAddress;" => fn new_v4(octets: Word) -> Word;
});

java_class!("java/net/Inet6Address" {
    "virtual" "getScopeId:()I" => fn scope(address: Word) -> i32;
    "static" "getByAddress:(Ljava/lang/String;[BI)Ljava/net/Inet6Address;" =>
        fn new_v6(host: Word, octets: Word, scope: i32) -> Word;
});

java_class!("java/net/InetSocketAddress" {
    "virtual" "getAddress:()Ljava/net/InetAddress;" => fn address(socket: Word) -> Word;
    "virtual" "getPort:()I" => fn port(socket: Word) -> i32;
    "new" "(Ljava/net/InetAddress;I)V" => fn new_socket(address: Word, port: i32) -> Word;
});

const NO_SCOPE: i32 = -1;

by_content! {
    IpAddr: Type::java_value("java/net/InetAddress"),
        |word| read_unscoped(word, Some),
        |ip| write_ip(*ip, NO_SCOPE);
    Ipv4Addr: Type::java_value("java/net/Inet4Address"),
        |word| read_unscoped(word, |ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None }),
        |ip| write_ip((*ip).into(), NO_SCOPE);
    Ipv6Addr: Type::java_value("java/net/Inet6Address"),
        |word| read_unscoped(word, |ip| if let IpAddr::V6(ip) = ip { Some(ip) } else { None }),
        |ip| write_ip((*ip).into(), NO_SCOPE);
    SocketAddr: Type::java_value("java/net/InetSocketAddress"), read_socket, write_socket;
    SocketAddrV4: Type::java_value("java/net/InetSocketAddress"),
        |word| if let SocketAddr::V4(it) = read_socket(word) { it } else { refuse_value(word) },
        |socket| write_socket(&(*socket).into());
    SocketAddrV6: Type::java_value("java/net/InetSocketAddress"),
        |word| if let SocketAddr::V6(it) = read_socket(word) { it } else { refuse_value(word) },
        |socket| write_socket(&(*socket).into());
}

/// Gives the scope too, which is 0 if there is none.
fn read_ip(address: Word) -> (IpAddr, u32) {
    let octets = read_bytes(octets(address));
    match <[u8; 16]>::try_from(&*octets) {
        Ok(octets) => (octets.into(), scope(address) as u32),
        Err(_) => (Ipv4Addr::new(octets[0], octets[1], octets[2], octets[3]).into(), 0),
    }
}

fn read_unscoped<T>(address: Word, narrow: fn(IpAddr) -> Option<T>) -> T {
    let (ip, scope) = read_ip(address);
    narrow(ip).filter(|_| scope == 0).unwrap_or_else(|| refuse_value(address))
}

fn write_ip(ip: IpAddr, scope: i32) -> Word {
    match ip {
        IpAddr::V4(ip) => new_v4(write_bytes(&ip.octets())),
        // `InetAddress` would make a mapped address an IPv4 one.
        IpAddr::V6(ip) => new_v6(Word::NULL, write_bytes(&ip.octets()), scope),
    }
}

fn read_socket(socket: Word) -> SocketAddr {
    let (address, port) = (address(socket), port(socket) as u16);
    if address.is_null() {
        return refuse_value(socket);
    }
    match read_ip(address) {
        (IpAddr::V6(ip), scope) => SocketAddrV6::new(ip, port, 0, scope).into(),
        (ip, _) => SocketAddr::new(ip, port),
    }
}

fn write_socket(socket: &SocketAddr) -> Word {
    let scope = match socket {
        SocketAddr::V6(it) if it.flowinfo() != 0 || it.scope_id() > i32::MAX as u32 => {
            refuse(&format!("an InetSocketAddress cannot hold the flow or the scope of {socket}"))
        }
        SocketAddr::V6(it) if it.scope_id() != 0 => it.scope_id() as i32,
        _ => NO_SCOPE,
    };
    new_socket(write_ip(socket.ip(), scope), socket.port().into())
}
