package ironjar.rt;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;

/** A socket that accepts TCP connections. */
final class TcpListener extends NetSocket<ServerSocketChannel> {
    private static final int BACKLOG = 128;

    private final InetAddress ip;

    private TcpListener(ServerSocketChannel channel, InetAddress ip) throws IOException {
        super(channel);
        this.ip = ip;
    }

    static Object bind(byte[] encoded) throws IOException, IllegalAccessException {
        InetSocketAddress address = Addresses.decode(encoded);
        ServerSocketChannel channel = openFor(ServerSocketChannel.class, address);
        TcpListener listener = new TcpListener(channel != null ? channel : ServerSocketChannel.open(), address.getAddress());
        return listener.setUp(() -> listener.channel.bind(address, BACKLOG));
    }

    Object accept() throws IOException {
        SocketChannel accepted = whenReady(SelectionKey.OP_ACCEPT, channel::accept);
        return new TcpStream(accepted, accepted.getRemoteAddress());
    }

    /** A socket for both families would give IPv6's wildcard for IPv4's. */
    @Override
    byte[] localAddress() throws IOException {
        return Addresses.encode(new InetSocketAddress(ip, ((InetSocketAddress) channel.getLocalAddress()).getPort()));
    }
}
