package ironjar.rt.io;

import java.io.IOException;
import java.nio.channels.SelectableChannel;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A description that can refuse to wait, and whose state a {@link Poller} can watch. */
public abstract class Pollable extends Description {
    // Linux's values.
    public static final int IN = 1;
    public static final int OUT = 4;
    public static final int ERROR = 8;
    public static final int HUNG_UP = 0x10;
    public static final int PEER_DONE = 0x2000;
    static final int READ_ONLY = 0;
    static final int WRITE_ONLY = 1;
    static final int READ_WRITE = 2;

    final List<Interest> interests = new CopyOnWriteArrayList<>();
    public volatile boolean isNonBlocking;

    /** Those that hold now. {@code ready} has the operations that a selector has just found ready. */
    protected abstract int events(int ready);

    /** How many bytes a read would give at once. */
    protected int available() throws IOException {
        throw new Errno(Errno.ENOSYS);
    }

    /** As {@code open} would have had it. */
    int access() {
        return READ_WRITE;
    }

    /** The type in its mode. */
    protected int type() {
        return 0;
    }

    /** Null for one that is inside the JVM. */
    protected SelectableChannel selectable() {
        return null;
    }

    /** What a selector must watch, in order to notice these events. */
    protected int operationsFor(int events) {
        return 0;
    }

    /** Tells pollers that {@link #IN} or {@link #OUT} may be news again. It takes no lock. */
    public final void changed(int directions) {
        for (Interest interest : interests) {
            interest.renew(directions);
        }
    }

    /** A channel stays open for as long as a selector knows it. */
    @Override
    public void close() throws IOException {
        for (Interest interest : interests) {
            interest.poller.remove(interest);
        }
    }
}
