package ironjar.rt.io;

import java.nio.channels.SelectionKey;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * What a {@link Poller} watches one descriptor for. The poller's monitor guards what is not atomic.
 *
 * <p>A selector tells only of levels. So an edge is told once, and the next only after a read or a write.
 */
final class Interest {
    static final int EDGES = 1 << 31;
    private static final int ONCE = 1 << 30;
    private static final int ALWAYS = Pollable.ERROR | Pollable.HUNG_UP;
    private static final int NORMAL_IN = 0x40;
    private static final int NORMAL_OUT = 0x100;

    final Poller poller;
    final Pollable source;
    final int descriptor;
    long data;
    /** The operations that the last selection found ready. */
    int ready;

    /** The events that were renewed since the poller looked. It is in the poller's queue while there are some. */
    private final AtomicInteger renewed = new AtomicInteger();

    private volatile int wanted;
    /** The events that would be news. */
    private int armed;

    Interest(Poller poller, Pollable source, int descriptor) {
        this.poller = poller;
        this.source = source;
        this.descriptor = descriptor;
    }

    void want(int events, long newData) {
        wanted = events | ALWAYS;
        data = newData;
        renew(Pollable.IN | Pollable.OUT);
    }

    void end() {
        wanted = 0;
    }

    void renew(int directions) {
        int events = ((directions & Pollable.IN) != 0 ? Pollable.IN | NORMAL_IN | Pollable.PEER_DONE : 0)
                | ((directions & Pollable.OUT) != 0 ? Pollable.OUT | NORMAL_OUT : 0);
        if ((events & wanted) == 0 && directions != (Pollable.IN | Pollable.OUT)) {
            return;
        }
        int before;
        do {
            before = renewed.get();
        } while (!renewed.compareAndSet(before, before | events | ALWAYS));
        if (before == 0) {
            poller.enqueue(this);
        }
    }

    void arm() {
        armed |= renewed.getAndSet(0);
    }

    int operations() {
        int events = armed & wanted;
        return source.operationsFor(
                ((events & (Pollable.IN | NORMAL_IN)) != 0 ? Pollable.IN : 0)
                        | ((events & (Pollable.OUT | NORMAL_OUT)) != 0 ? Pollable.OUT : 0));
    }

    boolean tellsLevels() {
        return wanted != 0 && (wanted & EDGES) == 0;
    }

    /** The events to tell, or 0. */
    int take() {
        int events = wanted == 0 ? 0 : source.events(ready);
        if ((ready & SelectionKey.OP_READ) != 0) {
            // The source may have read ahead, after which no other selector would notice the bytes.
            for (Interest other : source.interests) {
                if (other != this) {
                    other.renew(Pollable.IN);
                }
            }
        }
        ready = 0;
        events |= ((events & Pollable.IN) != 0 ? NORMAL_IN : 0) | ((events & Pollable.OUT) != 0 ? NORMAL_OUT : 0);
        events &= wanted;
        if ((events & armed) == 0) {
            return 0;
        } else if ((wanted & ONCE) != 0) {
            wanted = 0;
        } else if ((wanted & EDGES) != 0) {
            armed &= ~events;
        }
        return events;
    }
}
