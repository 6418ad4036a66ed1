package ironjar.rt;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayDeque;

/** A socket. Its channel never blocks, so that a wait can time out, and an interrupt does not close it. */
abstract class NetSocket<C extends SelectableChannel & NetworkChannel> extends Endpoint {
    interface Attempt<T> {
        /** Gives null if the socket is not ready. */
        T run() throws IOException;
    }

    /** In the order of Rust's {@code Setting}. */
    private static final SocketOption<?>[] OPTIONS = {
        StandardSocketOptions.TCP_NODELAY,
        StandardSocketOptions.SO_LINGER,
        StandardSocketOptions.SO_BROADCAST,
        StandardSocketOptions.IP_MULTICAST_LOOP,
        StandardSocketOptions.IP_MULTICAST_TTL,
    };

    final C channel;

    /** Each waiting thread takes one. A channel stays open for as long as a selector knows it. */
    private final ArrayDeque<Selector> idleSelectors = new ArrayDeque<>();

    private volatile boolean isNonBlocking;

    /** In nanoseconds, and 0 for none. */
    private volatile long readTimeout;
    private volatile long writeTimeout;

    NetSocket(C channel) throws IOException {
        this.channel = channel;
        channel.configureBlocking(false);
    }

    /** Null before Java 15, which has only sockets for both families. */
    static <T> T openFor(Class<T> type, InetSocketAddress address) throws IllegalAccessException {
        try {
            return type.cast(Reflection.invoke(type.getMethod("open", ProtocolFamily.class), null, Addresses.familyOf(address)));
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    /** Closes the socket unless the step succeeds. */
    final Object setUp(Attempt<?> step) throws IOException {
        try {
            step.run();
        } catch (IOException | RuntimeException failure) {
            close();
            throw failure;
        }
        return this;
    }

    final <T> T whenReady(int operation, Attempt<T> attempt) throws IOException {
        long timeout = timeout(operation == SelectionKey.OP_WRITE);
        T result = isNonBlocking ? attempt.run() : await(operation, timeout, attempt);
        if (result == null) {
            throw new Errno(Errno.EAGAIN);
        }
        return result;
    }

    /** Gives null after the timeout. */
    final <T> T await(int operation, long timeout, Attempt<T> attempt) throws IOException {
        T result = attempt.run();
        if (result != null) {
            return result;
        }
        long start = System.nanoTime();
        boolean wasInterrupted = false;
        Selector selector = takeSelector();
        try {
            channel.register(selector, operation);
            for (long left = timeout; result == null && (timeout == 0 || left > 0); left = timeout - (System.nanoTime() - start)) {
                selector.select(timeout == 0 ? 0 : left / 1_000_000 + 1);
                selector.selectedKeys().clear();
                wasInterrupted |= Interrupts.hide();
                result = attempt.run();
            }
            return result;
        } finally {
            synchronized (idleSelectors) {
                idleSelectors.push(selector);
            }
            Interrupts.restore(wasInterrupted);
        }
    }

    private Selector takeSelector() throws IOException {
        synchronized (idleSelectors) {
            return idleSelectors.isEmpty() ? Selector.open() : idleSelectors.pop();
        }
    }

    final void setNonBlocking(boolean value) {
        isNonBlocking = value;
    }

    final long timeout(boolean ofWrites) {
        return ofWrites ? writeTimeout : readTimeout;
    }

    final void setTimeout(boolean ofWrites, long nanos) {
        if (ofWrites) {
            writeTimeout = nanos;
        } else {
            readTimeout = nanos;
        }
    }

    final int option(int number) throws IOException {
        Object value = channel.getOption(OPTIONS[number]);
        return value instanceof Integer ? (Integer) value : (Boolean) value ? 1 : 0;
    }

    final void setOption(int number, int value) throws IOException {
        SocketOption<?> option = OPTIONS[number];
        set(option, option.type() == Boolean.class ? (Object) (value != 0) : (Object) value);
    }

    private <T> void set(SocketOption<T> option, Object value) throws IOException {
        channel.setOption(option, option.type().cast(value));
    }

    byte[] localAddress() throws IOException {
        return Addresses.encode(channel.getLocalAddress());
    }

    byte[] peerAddress() throws IOException {
        throw new Errno(Errno.ENOTCONN);
    }

    @Override
    final void close() throws IOException {
        synchronized (idleSelectors) {
            for (Selector selector : idleSelectors) {
                selector.close();
            }
        }
        channel.close();
    }
}
