//! Sockets, on `java.nio.channels`.

mod address;
mod socket;
mod tcp;
mod udp;

pub use self::address::{LookupHost, lookup_host};
pub use self::tcp::{TcpListener, TcpStream};
pub use self::udp::UdpSocket;
