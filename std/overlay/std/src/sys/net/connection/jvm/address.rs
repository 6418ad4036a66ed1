//! Socket addresses in the form of `Addresses.java`, and name lookup.

use crate::net::{IpAddr, SocketAddr, SocketAddrV6};
use crate::sys::pal::calls::runtime_calls;
use crate::sys::pal::calls::types::*;
use crate::{io, vec};

runtime_calls!("Addresses" {
    "lookUp" => fn look_up(host: Bytes, port: Int) -> Data;
});

pub const SIZE: usize = 23;

pub fn encode(address: &SocketAddr) -> Vec<u8> {
    let scope = if let SocketAddr::V6(address) = address { address.scope_id() } else { 0 };
    let ip = address.ip();
    let ip: &[u8] = match ip {
        IpAddr::V4(ip) => &ip.octets(),
        IpAddr::V6(ip) => &ip.octets(),
    };
    [&address.port().to_be_bytes()[..], &scope.to_be_bytes(), &[ip.len() as u8], ip].concat()
}

/// Reads the first [`SIZE`] bytes.
pub fn decode(bytes: impl AsRef<[u8]>) -> SocketAddr {
    let &[p0, p1, s0, s1, s2, s3, length, ip @ ..] =
        bytes.as_ref().first_chunk::<SIZE>().expect("Java gave an address");
    let (port, scope) = (u16::from_be_bytes([p0, p1]), u32::from_be_bytes([s0, s1, s2, s3]));
    match length {
        4 => SocketAddr::new(IpAddr::from([ip[0], ip[1], ip[2], ip[3]]), port),
        _ => SocketAddrV6::new(ip.into(), port, 0, scope).into(),
    }
}

pub type LookupHost = vec::IntoIter<SocketAddr>;

pub fn lookup_host(host: &str, port: u16) -> io::Result<LookupHost> {
    let host = crate::sys::pal::os::name_of(host.as_ref())?;
    // Java would take an empty name for this machine's.
    let found = if host.is_empty() { Vec::new() } else { look_up(host, port.into())? };
    if found.is_empty() {
        return Err(io::const_error!(
            io::ErrorKind::Uncategorized,
            "failed to lookup address information: Name or service not known"
        ));
    }
    Ok(Vec::from_iter(found.chunks(SIZE).map(decode)).into_iter())
}
