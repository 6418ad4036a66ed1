package ironjar.rt.net;

import ironjar.rt.boot.Reflection;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.FileNames;
import ironjar.rt.io.Shield;
import java.io.IOException;
import java.net.BindException;
import java.net.ProtocolFamily;
import java.net.SocketAddress;
import java.net.StandardSocketOptions;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Paths;

/**
 * A TCP socket, or one of Unix's for streams. Java has a kind of channel for each role, and C chooses the role
 * late. So this starts as one that connects, and changes its channel in order to listen.
 */
class StreamSocket extends NetSocket {
    private static final int NOT_READY = -1;
    /** Only a read tells data from the end, so a poller takes up to this much early. */
    private static final int READ_AHEAD = 16 << 10;

    private static final int UNIX_BACKLOG = 4096;

    private volatile SocketChannel stream;
    private volatile ServerSocketChannel listener;
    /** What was taken from the system but not yet read, or null. */
    private ByteBuffer ahead;

    /** A socket of Unix's has a listener as soon as it is bound. */
    private volatile boolean isListening;

    private boolean isConnecting;
    private boolean isInputOver;
    private boolean isOutputOver;
    /** Whether the connection failed, or was reset. */
    private boolean isBroken;

    StreamSocket(int family) {
        super(family);
    }

    @Override
    public void open() throws IOException {
        SocketChannel own = openFor(SocketChannel.class);
        use(own != null ? own : SocketChannel.open());
    }

    private void use(SocketChannel channel) throws IOException {
        stream = channel;
        channel.configureBlocking(false);
        options.applyTo(channel);
    }

    /** Null before Java 15, which has only sockets for both families of IP. */
    private <T> T openFor(Class<T> type) throws IOException {
        ProtocolFamily own = Addresses.familyOf(family);
        try {
            return type.cast(Reflection.invoke(type.getMethod("open", ProtocolFamily.class), null, own));
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    @Override
    final NetworkChannel channel() {
        return listener != null ? listener : stream;
    }

    final boolean isListening() {
        return isListening;
    }

    @Override
    final synchronized void bind(SocketAddress address) throws IOException {
        if (channel().getLocalAddress() != null) {
            throw new Errno(Errno.EINVAL);
        } else if (family == Addresses.UNIX) {
            // Its file stays in the way of a later channel.
            listenAt(address, UNIX_BACKLOG);
        } else {
            stream.bind(address);
        }
    }

    final synchronized void listen(int backlog) throws IOException {
        if (listener != null) {
            isListening = true;
            return;
        } else if (isConnecting || stream.isConnected() || family == Addresses.UNIX) {
            throw new Errno(Errno.EINVAL);
        }
        SocketAddress address = stream.getLocalAddress();
        int room = backlog < 0 ? Integer.MAX_VALUE : Math.max(backlog, 1);
        try {
            // On Linux both can then have the port, so that nobody takes it in between.
            stream.setOption(StandardSocketOptions.SO_REUSEADDR, true);
            listenAt(address, room);
        } catch (BindException elsewhere) {
            stream.close();
            listenAt(address, room);
        }
        isListening = true;
    }

    private void listenAt(SocketAddress address, int backlog) throws IOException {
        ServerSocketChannel own = openFor(ServerSocketChannel.class);
        own = own != null ? own : ServerSocketChannel.open();
        try {
            options.applyTo(own);
            if (family != Addresses.UNIX && FileNames.isUnix()) {
                own.setOption(StandardSocketOptions.SO_REUSEADDR, true);
            }
            own.bind(address, backlog).configureBlocking(false);
        } catch (Throwable failure) {
            own.close();
            throw failure;
        }
        listener = own;
        stream.close();
        changed(IN | OUT);
    }

    /** Gives the new descriptor. */
    final int accept() throws IOException {
        if (!isListening) {
            throw new Errno(Errno.EINVAL);
        }
        return Descriptors.open(new StreamSocket(family) {
            @Override
            public void open() throws IOException {
                StreamSocket.this.acceptInto(this);
            }
        });
    }

    final void acceptInto(StreamSocket connection) throws IOException {
        for (long start = System.nanoTime(); (connection.stream = listener.accept()) == null; ) {
            await(IN, 0, start);
        }
        changed(IN);
        connection.options.inherit(options);
        connection.use(connection.stream);
    }

    @Override
    final void connect(SocketAddress address) throws IOException {
        long start = System.nanoTime();
        synchronized (this) {
            settle();
            throwError();
            if (isListening || isConnecting || stream.isConnected()) {
                throw new Errno(isConnecting ? Errno.EALREADY : Errno.EISCONN);
            } else if (listener != null) {
                SocketAddress own = listener.getLocalAddress();
                listener.close();
                open();
                listener = null;
                Files.delete(Paths.get(own.toString()));
                stream.bind(own);
            }
            try {
                isBroken = false;
                isConnecting = !stream.connect(address);
            } catch (IOException failure) {
                reopen();
                throw failure;
            }
            changed(IN | OUT);
            if (isConnecting && isNonBlocking) {
                throw new Errno(Errno.EINPROGRESS);
            }
        }
        while (settle()) {
            await(OUT, 0, start);
        }
        throwError();
    }

    /** Gives whether it is still connecting. */
    private synchronized boolean settle() {
        try {
            if (isConnecting && (Shield.isNeeded() ? Shield.call(this::finishConnecting) : finishConnecting()) == 1) {
                isConnecting = false;
                changed(IN | OUT);
            }
        } catch (IOException failure) {
            isConnecting = false;
            breakWith(failure);
            reopen();
        }
        return isConnecting;
    }

    private long finishConnecting() throws IOException {
        return stream.finishConnect() ? 1 : 0;
    }

    /** Java closes a channel that failed to connect. */
    private void reopen() {
        try {
            stream.close();
            open();
        } catch (IOException exhausted) {
            // Each call on the closed one fails.
        }
    }

    private void breakWith(IOException failure) {
        error = failure;
        isBroken = true;
        changed(IN | OUT);
    }

    @Override
    final synchronized void throwError() throws IOException {
        settle();
        super.throwError();
    }

    @Override
    final int receive(byte[] to, int flags, long sender) throws IOException {
        long start = System.nanoTime();
        int count;
        while ((count = tryReceive(to, (flags & PEEK) != 0)) == NOT_READY) {
            await(IN, flags, start);
        }
        if (count > 0) {
            changed(IN);
        }
        return count;
    }

    private synchronized int tryReceive(byte[] to, boolean peeks) throws IOException {
        if (settle()) {
            return NOT_READY;
        } else if (!isBroken && !stream.isConnected()) {
            throw new Errno(Errno.ENOTCONN);
        } else if (peeks || to.length == 0) {
            readAhead(Math.max(to.length, 1));
        }
        ByteBuffer room = ByteBuffer.wrap(to);
        boolean hasAhead = ahead != null;
        boolean mayHaveMore = !hasAhead || ahead.limit() == ahead.capacity();
        if (hasAhead) {
            int count = Math.min(to.length, ahead.remaining());
            room.put(ahead.array(), ahead.position(), count);
            ((Buffer) ahead).position(ahead.position() + (peeks ? 0 : count));
            ahead = ahead.hasRemaining() ? ahead : null;
        }
        if (!peeks && mayHaveMore) {
            fill(room);
        }
        if (room.position() == 0 && !hasAhead) {
            throwError();
            return isInputOver || isBroken ? 0 : NOT_READY;
        }
        return room.position();
    }

    private void fill(ByteBuffer room) {
        try {
            isInputOver |= room.hasRemaining() && !isInputOver && !isBroken && stream.read(room) < 0;
        } catch (IOException failure) {
            breakWith(failure);
        }
    }

    private void readAhead(int wanted) {
        if (ahead == null || ahead.remaining() < wanted) {
            ByteBuffer all = ByteBuffer.allocate(wanted);
            fill(ahead == null ? all : all.put(ahead));
            ahead = ((Buffer) all).flip().hasRemaining() ? all : null;
        }
    }

    /** As Linux does, it takes all unless it may not wait for room. */
    @Override
    final int send(ByteBuffer bytes, int flags, byte[] address) throws IOException {
        long start = System.nanoTime();
        int length = bytes.remaining();
        try {
            while (!trySend(bytes)) {
                await(OUT, flags, start);
            }
        } catch (IOException | OutOfMemoryError failure) {
            if (bytes.remaining() == length) {
                throw failure;
            }
        }
        return length - bytes.remaining();
    }

    /** Gives whether all went. */
    private boolean trySend(ByteBuffer bytes) throws IOException {
        synchronized (this) {
            throwError();
            if (isConnecting) {
                return false;
            } else if (isOutputOver || isBroken || !stream.isConnected()) {
                throw new Errno(Errno.EPIPE);
            }
        }
        try {
            stream.write(bytes);
        } catch (ClosedChannelException shutDown) {
            throw new Errno(Errno.EPIPE);
        }
        return !bytes.hasRemaining();
    }

    @Override
    final synchronized void shutDown(boolean reads, boolean writes) throws IOException {
        if (settle() || isBroken || !stream.isConnected()) {
            throw new Errno(Errno.ENOTCONN);
        }
        if (writes) {
            stream.shutdownOutput();
            isOutputOver = true;
        }
        if (reads) {
            // Java would drop what has come.
            readAhead(CHUNK);
            stream.shutdownInput();
            isInputOver = true;
        }
        if (reads || isInputOver) {
            changed(IN | OUT);
        }
    }

    @Override
    final synchronized byte[] address(boolean ofPeer) throws IOException {
        if (!ofPeer) {
            return Addresses.encode(channel().getLocalAddress(), family);
        }
        return settle() || !stream.isConnected() ? null : Addresses.encode(stream.getRemoteAddress(), family);
    }

    @Override
    protected final synchronized int available() {
        if (!settle() && stream.isConnected()) {
            int before = ahead == null ? 0 : ahead.remaining();
            readAhead(CHUNK);
            if (ahead != null && ahead.remaining() > before) {
                changed(IN);
            }
        }
        return ahead == null ? 0 : ahead.remaining();
    }

    @Override
    protected final synchronized int operationsFor(int events) {
        if (listener != null) {
            return (events & IN) != 0 ? SelectionKey.OP_ACCEPT : 0;
        } else if (isConnecting || !stream.isConnected()) {
            return isConnecting && events != 0 ? SelectionKey.OP_CONNECT : 0;
        }
        return ((events & IN) != 0 ? SelectionKey.OP_READ : 0) | ((events & OUT) != 0 ? SelectionKey.OP_WRITE : 0);
    }

    @Override
    protected final synchronized int events(int ready) {
        if (listener != null) {
            return (ready & SelectionKey.OP_ACCEPT) != 0 ? IN : 0;
        } else if (isConnecting && (ready == 0 || settle()) || (ready & SelectionKey.OP_CONNECT) != 0 && !isBroken) {
            // The next selection tells what holds of the new connection.
            return 0;
        } else if ((ready & SelectionKey.OP_READ) != 0 && ahead == null && stream.isConnected()) {
            readAhead(READ_AHEAD);
        }
        if (isBroken || !stream.isConnected()) {
            return OUT | HUNG_UP | (isBroken ? IN | PEER_DONE : 0) | (error != null ? ERROR : 0);
        }
        return (isInputOver ? IN | PEER_DONE : ahead != null ? IN : 0)
                | ((ready & SelectionKey.OP_WRITE) != 0 || isOutputOver ? OUT : 0)
                | (isInputOver && isOutputOver ? HUNG_UP : 0);
    }

    @Override
    public final void close() throws IOException {
        try {
            if (ahead != null && family != Addresses.UNIX && stream.isOpen()) {
                // As the system would if it still had those bytes, this resets the connection.
                stream.setOption(StandardSocketOptions.SO_LINGER, 0);
            }
        } finally {
            super.close();
        }
    }
}
