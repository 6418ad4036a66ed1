package ironjar.rt.net;

import ironjar.rt.boot.Reflection;
import ironjar.rt.io.Description;
import ironjar.rt.io.Descriptors;
import ironjar.rt.io.Errno;
import ironjar.rt.io.Interrupts;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.SocketOption;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;

/**
 * A socket, and the calls that all of them take. Its channel never blocks, so that a wait can time out, and
 * an interrupt does not close it.
 */
abstract class NetSocket<C extends SelectableChannel & NetworkChannel> extends Description {
    /** A selector, which serves one waiting thread at a time. */
    private static final class Watch {
        Selector selector;
        volatile boolean isBusy;
        Watch next;
    }

    C channel;

    /** Its monitor guards the list that follows it. A channel stays open for as long as a selector knows it. */
    private final Watch watches = new Watch();

    private volatile boolean isNonBlocking;

    /** In nanoseconds, and 0 for none. */
    private volatile long readTimeout;

    private volatile long writeTimeout;

    /** Null before Java 15, which has only sockets for both families. */
    static <T> T openFor(Class<T> type, InetSocketAddress address) {
        try {
            return type.cast(
                    Reflection.invoke(type.getMethod("open", ProtocolFamily.class), null, Addresses.familyOf(address)));
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Waits until another try is worth making, or fails if the call, which began at {@code start}, may not wait. */
    final void await(int operation, long start) throws IOException {
        if (isNonBlocking
                || !awaitWithin(operation, start, operation == SelectionKey.OP_WRITE ? writeTimeout : readTimeout)) {
            throw new Errno(Errno.EAGAIN);
        }
    }

    /** Gives false if the time was up before. */
    final boolean awaitWithin(int operation, long start, long timeout) throws IOException {
        long left = timeout - (System.nanoTime() - start);
        if (timeout != 0 && left <= 0) {
            return false;
        }
        Watch watch = takeWatch();
        boolean wasInterrupted = false;
        try {
            // An interrupt only ends the wait early.
            wasInterrupted = Interrupts.hide();
            if (watch.selector == null) {
                watch.selector = Selector.open();
            }
            channel.register(watch.selector, operation);
            watch.selector.select(timeout == 0 ? 0 : left / 1_000_000 + 1);
            watch.selector.selectedKeys().clear();
            return true;
        } finally {
            watch.isBusy = false;
            Interrupts.restore(wasInterrupted);
        }
    }

    private Watch takeWatch() {
        synchronized (watches) {
            Watch watch = watches;
            for (; watch.isBusy; watch = watch.next) {
                if (watch.next == null) {
                    watch.next = new Watch();
                }
            }
            watch.isBusy = true;
            return watch;
        }
    }

    byte[] localAddress() throws IOException {
        return Addresses.encode(channel.getLocalAddress());
    }

    byte[] peerAddress() throws IOException {
        throw new Errno(Errno.ENOTCONN);
    }

    @Override
    public final boolean isInterruptible() {
        return true;
    }

    @Override
    public final void close() throws IOException {
        try {
            synchronized (watches) {
                for (Watch watch = watches; watch != null; watch = watch.next) {
                    if (watch.selector != null) {
                        watch.selector.close();
                    }
                }
            }
        } finally {
            if (channel != null) {
                channel.close();
            }
        }
    }

    private static NetSocket<?> of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, NetSocket.class, Errno.ENOTSOCK);
    }

    static byte[] address(int descriptor, boolean ofPeer) throws IOException {
        return ofPeer ? of(descriptor).peerAddress() : of(descriptor).localAddress();
    }

    static void setNonBlocking(int descriptor, boolean value) throws IOException {
        of(descriptor).isNonBlocking = value;
    }

    static long timeout(int descriptor, boolean ofWrites) throws IOException {
        return ofWrites ? of(descriptor).writeTimeout : of(descriptor).readTimeout;
    }

    static void setTimeout(int descriptor, boolean ofWrites, long nanos) throws IOException {
        if (ofWrites) {
            of(descriptor).writeTimeout = nanos;
        } else {
            of(descriptor).readTimeout = nanos;
        }
    }

    static int option(int descriptor, int number) throws IOException {
        NetworkChannel channel = of(descriptor).channel;
        Object value = channel.getOption(optionOf(number));
        return value instanceof Integer ? (Integer) value : (Boolean) value ? 1 : 0;
    }

    static void setOption(int descriptor, int number, int value) throws IOException {
        set(of(descriptor).channel, optionOf(number), value);
    }

    private static <T> void set(NetworkChannel channel, SocketOption<T> option, int value) throws IOException {
        channel.setOption(
                option, option.type().cast(option.type() == Boolean.class ? (Object) (value != 0) : (Object) value));
    }

    /** In the order of Rust's {@code Setting}. */
    private static SocketOption<?> optionOf(int number) {
        return new SocketOption<?>[] {
                    StandardSocketOptions.TCP_NODELAY,
                    StandardSocketOptions.SO_LINGER,
                    StandardSocketOptions.SO_BROADCAST,
                    StandardSocketOptions.IP_MULTICAST_LOOP,
                    StandardSocketOptions.IP_MULTICAST_TTL,
                }
                [number];
    }
}
