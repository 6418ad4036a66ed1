package ironjar.rt.net;

import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;

/** A socket that accepts TCP connections. */
final class TcpListener extends NetSocket<ServerSocketChannel> {
    private static final int BACKLOG = 128;

    private final InetSocketAddress address;

    private TcpListener(InetSocketAddress address) {
        this.address = address;
    }

    static int bind(byte[] address) throws IOException {
        return Descriptors.open(new TcpListener(Addresses.decode(address)));
    }

    @Override
    public void open() throws IOException {
        channel = openFor(ServerSocketChannel.class, address);
        if (channel == null) {
            channel = ServerSocketChannel.open();
        }
        channel.bind(address, BACKLOG).configureBlocking(false);
    }

    static int accept(int descriptor) throws IOException {
        TcpListener listener = Descriptors.get(descriptor, TcpListener.class, Errno.EINVAL);
        return Descriptors.open(new TcpStream() {
            @Override
            public void open() throws IOException {
                long start = System.nanoTime();
                while ((channel = listener.channel.accept()) == null) {
                    listener.await(SelectionKey.OP_ACCEPT, start);
                }
                channel.configureBlocking(false);
            }
        });
    }

    /** A socket for both families would give IPv6's wildcard for IPv4's. */
    @Override
    byte[] localAddress() throws IOException {
        return Addresses.encode(
                new InetSocketAddress(address.getAddress(), ((InetSocketAddress) channel.getLocalAddress()).getPort()));
    }
}
