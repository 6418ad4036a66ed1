//! Each function gives what it got, and Rust's text of that.

use std::collections::{BTreeMap, HashSet};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZero;
use std::ops::{Range, RangeInclusive};

macro_rules! echoes {
    ($($name:ident: $ty:ty,)*) => {$(
        #[jvm::export]
        pub fn $name(value: $ty) -> ($ty, String) {
            let text = format!("{value:?}");
            (value, text)
        }
    )*};
}

echoes! {
    ip: IpAddr,
    ipv4: Ipv4Addr,
    ipv6: Ipv6Addr,
    socket: SocketAddr,
    non_zero: NonZero<i64>,
    non_zero_byte: Option<NonZero<u8>>,
    range: Range<i32>,
    inclusive: RangeInclusive<u32>,
    by_bytes: BTreeMap<Vec<u8>, i32>,
    hashes: HashSet<[u8; 2]>,
}

#[jvm::export]
pub fn parse_socket(text: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    text.parse()
}
