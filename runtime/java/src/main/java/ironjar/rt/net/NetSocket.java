package ironjar.rt.net;

import ironjar.rt.io.Errno;
import ironjar.rt.io.Poller;
import ironjar.rt.io.Shield;
import java.io.IOException;
import java.net.SocketAddress;
import java.nio.channels.NetworkChannel;
import java.nio.channels.SelectableChannel;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToLongFunction;

/**
 * A socket of the system's. Its channel never blocks, so that a wait can time out, and an interrupt does not
 * close it. Its monitor guards its state, and is never held in a wait.
 */
abstract class NetSocket extends Socket {
    final SocketOptions options = new SocketOptions();
    /** What a poller ran into, for the next call to throw. */
    IOException error;

    /** One for each thread that has waited at the same time. */
    private final List<Poller> pollers = new CopyOnWriteArrayList<>();

    private final Queue<Poller> idlePollers = new ConcurrentLinkedQueue<>();

    NetSocket(int family) {
        super(family);
    }

    abstract NetworkChannel channel();

    abstract void bind(SocketAddress address) throws IOException;

    abstract void connect(SocketAddress address) throws IOException;

    synchronized void throwError() throws IOException {
        IOException pending = error;
        error = null;
        if (pending != null) {
            throw pending;
        }
    }

    /** Waits until another try is worth making, or fails if the call, which began at {@code start}, may not wait. */
    final void await(int direction, int flags, long start) throws IOException {
        long nanos = patience(direction, flags);
        nanos -= nanos == Poller.FOREVER ? 0 : System.nanoTime() - start;
        if (nanos <= 0) {
            changed(direction);
            throw new Errno(Errno.EAGAIN);
        }
        Poller poller = idlePollers.poll();
        if (poller == null) {
            poller = new Poller();
            pollers.add(poller);
            poller.open();
        }
        try {
            poller.watch(this, 0, direction, 0);
            poller.await(new long[2], nanos);
        } finally {
            idlePollers.add(poller);
        }
    }

    @Override
    protected final SelectableChannel selectable() {
        return (SelectableChannel) channel();
    }

    @Override
    public final ToLongFunction<Callable<Long>> shield() {
        return Shield.ifNeeded();
    }

    @Override
    public void close() throws IOException {
        try {
            for (Poller poller : pollers) {
                poller.close();
            }
            super.close();
        } finally {
            if (channel() != null) {
                channel().close();
            }
        }
    }
}
