package ironjar.rt.net;

import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.Shield;
import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;

/** A TCP connection. Its {@link #open} connects or accepts. */
abstract class TcpStream extends NetSocket<SocketChannel> {
    private static final int NOT_READY = -1;

    /** What a peek took from the system is its first {@link #peekedLength} bytes. The monitor guards both. */
    private byte[] peeked;
    private int peekedLength;

    static int connect(byte[] address, long timeout) throws IOException {
        InetSocketAddress peer = Addresses.decode(address);
        return Descriptors.open(new TcpStream() {
            @Override
            public void open() throws IOException {
                long start = System.nanoTime();
                channel = SocketChannel.open();
                channel.configureBlocking(false);
                channel.connect(peer);
                while (!channel.finishConnect()) {
                    if (!awaitWithin(SelectionKey.OP_CONNECT, start, timeout)) {
                        throw new Errno(Errno.ETIMEDOUT);
                    }
                }
            }
        });
    }

    private static TcpStream of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, TcpStream.class, Errno.ENOTCONN);
    }

    @Override
    public final int read(byte[] to) throws IOException {
        long start = System.nanoTime();
        int count;
        while ((count = tryRead(to)) == NOT_READY) {
            await(SelectionKey.OP_READ, start);
        }
        return count;
    }

    private synchronized int tryRead(byte[] to) throws IOException {
        if (peekedLength > 0) {
            int count = Math.min(to.length, peekedLength);
            System.arraycopy(peeked, 0, to, 0, count);
            System.arraycopy(peeked, count, peeked, 0, peekedLength - count);
            peekedLength -= count;
            peeked = peekedLength == 0 ? null : peeked;
            return count;
        }
        int count = channel.read(ByteBuffer.wrap(to));
        return count == 0 && to.length > 0 ? NOT_READY : Math.max(count, 0);
    }

    /** As a read, but leaves the bytes to be read. */
    static long peek(int descriptor, long address, long capacity) throws IOException {
        TcpStream stream = of(descriptor);
        int room = (int) Math.min(capacity, CHUNK);
        return Shield.isNeeded() ? Shield.call(() -> stream.peek(address, room)) : stream.peek(address, room);
    }

    private int peek(long address, int capacity) throws IOException {
        long start = System.nanoTime();
        int count;
        while ((count = tryPeek(address, capacity)) == NOT_READY) {
            await(SelectionKey.OP_READ, start);
        }
        return count;
    }

    private synchronized int tryPeek(long address, int capacity) throws IOException {
        if (peekedLength < capacity) {
            byte[] all = new byte[capacity];
            if (peekedLength > 0) {
                System.arraycopy(peeked, 0, all, 0, peekedLength);
            }
            int added = channel.read(ByteBuffer.wrap(all, peekedLength, capacity - peekedLength));
            if (added == 0 && peekedLength == 0) {
                return NOT_READY;
            }
            peeked = all;
            peekedLength += added < 0 ? 0 : added;
        }
        int count = Math.min(capacity, peekedLength);
        if (count > 0) {
            Memory.write(address, peeked, 0, count);
        }
        return count;
    }

    /** As Linux does, it takes all unless it may not wait for room. */
    @Override
    public final int write(byte[] from, int offset, int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(from, offset, length);
        long start = System.nanoTime();
        try {
            for (channel.write(bytes); bytes.hasRemaining(); channel.write(bytes)) {
                await(SelectionKey.OP_WRITE, start);
            }
        } catch (ClosedChannelException shutDown) {
            throw new Errno(Errno.EPIPE);
        } catch (IOException | OutOfMemoryError failure) {
            if (bytes.remaining() == length) {
                throw failure;
            }
        }
        return length - bytes.remaining();
    }

    static void shutDown(int descriptor, boolean reads, boolean writes) throws IOException {
        if (writes) {
            of(descriptor).channel.shutdownOutput();
        }
        if (reads) {
            of(descriptor).channel.shutdownInput();
        }
    }

    @Override
    final byte[] peerAddress() throws IOException {
        return Addresses.encode(channel.getRemoteAddress());
    }
}
