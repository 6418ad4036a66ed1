package ironjar.rt.io;

import java.io.IOException;
import java.nio.channels.CancelledKeyException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * Linux's {@code epoll}, over a selector and over descriptions inside the JVM.
 *
 * <p>Only a thread that is about to select changes the selector's keys, as older JDKs demand. The monitor guards
 * all but the queue, and may be held while a description's is taken.
 */
public final class Poller extends Description {
    public static final long FOREVER = Long.MAX_VALUE;

    private final Set<Interest> interests = new HashSet<>();
    private final Queue<Interest> renewed = new ConcurrentLinkedQueue<>();
    /** Those to look at, whatever the selector says. */
    private final Set<Interest> suspects = new LinkedHashSet<>();

    private Selector selector;
    private volatile boolean isSelecting;
    /** The threads that wait for a selection to end. None starts meanwhile. */
    private int removers;

    @Override
    public void open() throws IOException {
        selector = Selector.open();
    }

    @Override
    public synchronized void close() throws IOException {
        for (Interest interest : interests) {
            interest.source.interests.remove(interest);
        }
        interests.clear();
        if (selector != null) {
            selector.close();
        }
    }

    Interest find(Pollable source, int descriptor) {
        for (Interest interest : source.interests) {
            if (interest.poller == this && interest.descriptor == descriptor) {
                return interest;
            }
        }
        return null;
    }

    /** Starts to watch it, or changes what for. */
    public synchronized void watch(Pollable source, int descriptor, int events, long data) {
        Interest interest = find(source, descriptor);
        if (interest == null) {
            interest = new Interest(this, source, descriptor);
            interests.add(interest);
            source.interests.add(interest);
        }
        interest.want(events, data);
    }

    /** Afterwards the selector does not keep the channel open. */
    synchronized void remove(Interest interest) throws IOException {
        interest.end();
        suspects.remove(interest);
        interest.source.interests.remove(interest);
        SelectableChannel channel = interest.source.selectable();
        SelectionKey key = interests.remove(interest) && channel != null ? channel.keyFor(selector) : null;
        for (Interest other : interest.source.interests) {
            key = other.poller == this ? null : key;
        }
        if (key == null) {
            return;
        }
        boolean wasInterrupted = Interrupts.hide();
        removers++;
        try {
            while (isSelecting) {
                selector.wakeup();
                wasInterrupted |= Interrupts.waitOn(this, 0);
            }
            if (selector.isOpen()) {
                key.cancel();
                selector.selectNow();
            }
        } finally {
            removers--;
            notifyAll();
            Interrupts.restore(wasInterrupted);
        }
    }

    void enqueue(Interest interest) {
        renewed.add(interest);
        if (isSelecting) {
            selector.wakeup();
        }
    }

    /** Stores the events and the data of each that has news, and gives how many did. 0 says that the time is up. */
    public int await(long[] pairs, long nanos) throws IOException {
        long start = System.nanoTime();
        boolean wasInterrupted = false;
        try {
            while (true) {
                // An interrupt only ends a wait early.
                wasInterrupted |= Interrupts.hide();
                long left = nanos == FOREVER ? nanos : nanos - (System.nanoTime() - start);
                long millis = left == FOREVER ? 0 : (left - 1) / 1_000_000 + 1;
                boolean mayWait;
                synchronized (this) {
                    if (isSelecting && left <= 0) {
                        return 0;
                    } else if (isSelecting || removers > 0) {
                        wasInterrupted |= Interrupts.waitOn(this, left <= 0 ? 1 : millis);
                        continue;
                    }
                    for (Interest interest; (interest = renewed.poll()) != null; ) {
                        interest.arm();
                        suspect(interest);
                    }
                    mayWait = left > 0 && suspects.isEmpty();
                    isSelecting = true;
                }
                int count = select(mayWait, millis, pairs);
                if (count > 0 || left <= 0) {
                    return count;
                }
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }

    private void suspect(Interest interest) throws IOException {
        if (interests.contains(interest)) {
            suspects.add(interest);
            updateKey(interest.source);
        }
    }

    private void updateKey(Pollable source) throws IOException {
        SelectableChannel channel = source.selectable();
        int operations = 0;
        for (Interest interest : source.interests) {
            operations |= interest.poller == this ? interest.operations() : 0;
        }
        try {
            if (channel != null) {
                channel.register(selector, operations & channel.validOps(), source);
            }
        } catch (ClosedChannelException | CancelledKeyException replaced) {
            // The description tells of its next channel.
        }
    }

    private int select(boolean mayWait, long millis, long[] pairs) throws IOException {
        try {
            selector.selectedKeys().clear();
            if (mayWait && renewed.isEmpty()) {
                selector.select(millis);
            } else {
                selector.selectNow();
            }
        } catch (Throwable failure) {
            synchronized (this) {
                isSelecting = false;
                notifyAll();
            }
            throw failure;
        }
        synchronized (this) {
            isSelecting = false;
            notifyAll();
            for (SelectionKey key : selector.selectedKeys()) {
                noteReady(key);
            }
            return collect(pairs);
        }
    }

    private void noteReady(SelectionKey key) {
        try {
            for (Interest interest : ((Pollable) key.attachment()).interests) {
                if (interest.poller == this) {
                    interest.ready = key.readyOps();
                    suspects.add(interest);
                }
            }
        } catch (CancelledKeyException closed) {
            // As above.
        }
    }

    private int collect(long[] pairs) throws IOException {
        int count = 0;
        for (Interest interest : suspects.toArray(new Interest[0])) {
            if (2 * count == pairs.length) {
                interest.ready = 0;
                continue;
            }
            suspects.remove(interest);
            int events = interest.take();
            if (events != 0) {
                pairs[2 * count] = events;
                pairs[2 * count++ + 1] = interest.data;
                if (interest.tellsLevels()) {
                    suspects.add(interest);
                } else {
                    updateKey(interest.source);
                }
            }
        }
        return count;
    }
}
