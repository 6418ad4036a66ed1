//@ again: LANGUAGE=de

use std::io::{self, Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream, ToSocketAddrs, UdpSocket};
use std::thread;
use std::time::Duration;

use programs::{Rng, show};

const ANY_PORT: &str = "127.0.0.1:0";
const BRIEFLY: Option<Duration> = Some(Duration::from_millis(20));

fn main() -> io::Result<()> {
    echo()?;
    stream_states()?;
    stream_errors()?;
    datagrams()?;
    let local: Vec<SocketAddr> = "localhost:80".to_socket_addrs()?.collect();
    show!(local.contains(&([127, 0, 0, 1], 80).into()));
    show!("localhost".to_socket_addrs().err(), "localhost:port".to_socket_addrs().err());
    show!(("nul\0", 1).to_socket_addrs().map_err(|error| error.kind()).err());
    Ok(())
}

fn pair() -> io::Result<(TcpStream, TcpStream)> {
    let listener = TcpListener::bind(ANY_PORT)?;
    let client = TcpStream::connect(listener.local_addr()?)?;
    let (server, peer) = listener.accept()?;
    assert_eq!((peer, server.local_addr()?), (client.local_addr()?, client.peer_addr()?));
    Ok((client, server))
}

/// More than the buffers hold, so that both sides wait.
fn echo() -> io::Result<()> {
    let (client, server) = pair()?;
    let mut random = Rng::new(2);
    let sent = random.bytes(8 << 20);
    let mut received = Vec::new();
    thread::scope(|scope| {
        scope.spawn(move || io::copy(&mut &server, &mut &server).unwrap());
        scope.spawn(|| {
            client.try_clone().unwrap().write_all(&sent).unwrap();
            client.shutdown(Shutdown::Write).unwrap();
        });
        (&client).read_to_end(&mut received)
    })?;
    show!(received == sent);
    Ok(())
}

fn stream_states() -> io::Result<()> {
    let (mut client, mut server) = pair()?;
    let mut buffer = [0; 8];
    show!(client.nodelay(), client.set_nodelay(true), client.nodelay(), client.take_error());
    show!(client.read_timeout(), client.set_read_timeout(BRIEFLY), client.read_timeout());
    show!(client.read(&mut buffer), client.set_read_timeout(Some(Duration::ZERO)));
    show!(server.set_nonblocking(true), server.read(&mut buffer), server.peek(&mut buffer));
    server.set_nonblocking(false)?;
    client.write_all("été".as_bytes())?;
    show!(server.peek(&mut buffer[..2]), server.peek(&mut buffer), buffer);
    show!(server.read(&mut buffer[..1]), server.read(&mut buffer), buffer);

    client.set_write_timeout(BRIEFLY)?;
    show!((0..).find_map(|_| client.write(&[0; 1 << 16]).err()));

    let (client, _server) = pair()?;
    thread::scope(|scope| {
        let reader = scope.spawn(|| (&client).read(&mut [0]));
        thread::sleep(Duration::from_millis(50));
        show!(client.shutdown(Shutdown::Both), reader.join().unwrap(), (&client).write(b"x"));
    });
    Ok(())
}

fn stream_errors() -> io::Result<()> {
    let listener = TcpListener::bind(ANY_PORT)?;
    let address = listener.local_addr()?;
    show!(address.ip(), TcpListener::bind(address).err());
    show!(listener.set_nonblocking(true), listener.accept().err());
    // Held by a client, the port is not given to another test, and nothing listens on it.
    let (holder, _server) = pair()?;
    let closed = holder.local_addr()?;
    show!(TcpStream::connect(closed).err());
    show!(TcpStream::connect_timeout(&closed, Duration::from_secs(5)).err());
    show!(TcpStream::connect_timeout(&closed, Duration::ZERO).err());

    let (mut client, server) = pair()?;
    client.write_all(b"unread")?;
    server.peek(&mut [0])?;
    drop(server);
    show!(client.read(&mut [0]), client.write(b"x"));
    Ok(())
}

fn datagrams() -> io::Result<()> {
    let (first, second) = (UdpSocket::bind(ANY_PORT)?, UdpSocket::bind(ANY_PORT)?);
    let (here, there) = (first.local_addr()?, second.local_addr()?);
    let mut buffer = [0; 4];
    show!(first.send(b"x"), first.peer_addr(), UdpSocket::bind(here).err());
    show!(first.send_to(b"too long", there), first.send_to(b"", there));
    let from_here = |(count, sender): (usize, SocketAddr)| (count, sender == here);
    show!(second.peek_from(&mut buffer[..2]).map(from_here), buffer);
    show!(second.recv_from(&mut buffer).map(from_here), buffer, second.recv(&mut buffer));
    show!(first.send_to(&[0; 70_000], there));
    show!(second.set_read_timeout(BRIEFLY), second.recv(&mut buffer));
    show!(first.broadcast(), first.set_broadcast(true), first.broadcast());
    show!(first.connect(there), first.peer_addr()? == there, first.send(b"ok"));
    show!(second.set_read_timeout(None), second.try_clone()?.recv(&mut buffer), buffer);
    drop(second);
    show!(first.send(b"lost"), first.recv(&mut buffer));
    Ok(())
}
