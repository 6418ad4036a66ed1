package ironjar.rt;

import java.io.IOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.Arrays;

/** A TCP connection. */
final class TcpStream extends NetSocket<SocketChannel> {
    private final SocketAddress peer;

    /** What a peek took from the system. The monitor guards it. */
    private byte[] peeked = new byte[0];

    TcpStream(SocketChannel channel, SocketAddress peer) throws IOException {
        super(channel);
        this.peer = peer;
    }

    static Object connect(byte[] address, long timeout) throws IOException {
        TcpStream stream = new TcpStream(SocketChannel.open(), Addresses.decode(address));
        return stream.setUp(() -> {
            stream.channel.connect(stream.peer);
            if (stream.await(SelectionKey.OP_CONNECT, timeout, () -> stream.channel.finishConnect() ? stream : null) == null) {
                throw new Errno(Errno.ETIMEDOUT);
            }
            return stream;
        });
    }

    @Override
    int read(byte[] to) throws IOException {
        return whenReady(SelectionKey.OP_READ, () -> tryRead(to));
    }

    private synchronized Integer tryRead(byte[] to) throws IOException {
        if (peeked.length > 0) {
            int count = Math.min(to.length, peeked.length);
            System.arraycopy(peeked, 0, to, 0, count);
            peeked = Arrays.copyOfRange(peeked, count, peeked.length);
            return count;
        }
        int count = channel.read(ByteBuffer.wrap(to));
        return count == 0 && to.length > 0 ? null : (Integer) Math.max(count, 0);
    }

    /** As {@link #readInto}, but leaves the bytes to be read. */
    int peekInto(long address, long capacity) throws IOException {
        return whenReady(SelectionKey.OP_READ, () -> tryPeek(address, (int) Math.min(capacity, MAX_TRANSFER)));
    }

    private synchronized Integer tryPeek(long address, int capacity) throws IOException {
        if (peeked.length < capacity) {
            ByteBuffer all = ByteBuffer.allocate(capacity).put(peeked);
            if (channel.read(all) == 0 && peeked.length == 0) {
                return null;
            }
            peeked = Arrays.copyOf(all.array(), all.position());
        }
        int count = Math.min(capacity, peeked.length);
        Memory.write(address, peeked, 0, count);
        return count;
    }

    @Override
    int write(byte[] from) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(from);
        try {
            // As Linux does, it takes all unless it may not wait for room.
            whenReady(SelectionKey.OP_WRITE, () -> channel.write(bytes) >= 0 && bytes.hasRemaining() ? null : bytes);
        } catch (ClosedChannelException shutDown) {
            throw new Errno(Errno.EPIPE);
        } catch (IOException failure) {
            if (bytes.position() == 0) {
                throw failure;
            }
        }
        return bytes.position();
    }

    void shutDown(boolean reads, boolean writes) throws IOException {
        if (writes) {
            channel.shutdownOutput();
        }
        if (reads) {
            channel.shutdownInput();
        }
    }

    @Override
    byte[] peerAddress() throws IOException {
        return Addresses.encode(peer);
    }
}
