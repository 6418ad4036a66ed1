package ironjar.rt.io;

import ironjar.rt.memory.Memory;
import java.io.IOException;

/** The calls of {@code epoll} and {@code poll}. */
final class Polls {
    // Linux's values.
    private static final int ADD = 1;
    private static final int DELETE = 2;
    private static final int INVALID = 0x20;

    private static final int MOST_EVENTS = 256;

    private Polls() {}

    static int create() throws IOException {
        return Descriptors.open(new Poller());
    }

    static void control(int poller, int action, int descriptor, int events, long data) throws IOException {
        Poller own = Descriptors.get(poller, Poller.class, Errno.EINVAL);
        Pollable source = Descriptors.get(descriptor, Pollable.class, Errno.EPERM);
        synchronized (own) {
            Interest known = own.find(source, descriptor);
            if ((known == null) != (action == ADD)) {
                throw new Errno(known == null ? Errno.ENOENT : Errno.EEXIST);
            } else if (action == DELETE) {
                own.remove(known);
            } else {
                own.watch(source, descriptor, events, data);
            }
        }
    }

    /** Fills C's {@code epoll_event}s. */
    static int takeEvents(int poller, long address, int room, int millis) throws IOException {
        if (room <= 0) {
            throw new Errno(Errno.EINVAL);
        }
        long[] pairs = new long[2 * Math.min(room, MOST_EVENTS)];
        int count = await(Descriptors.get(poller, Poller.class, Errno.EINVAL), pairs, millis);
        Memory.write(address, pairs, 0, 2 * count);
        return count;
    }

    private static int await(Poller poller, long[] pairs, int millis) throws IOException {
        long nanos = millis < 0 ? Poller.FOREVER : millis * 1_000_000L;
        return Shield.isNeeded()
                ? (int) Shield.call(() -> (long) poller.await(pairs, nanos))
                : poller.await(pairs, nanos);
    }

    /** Each of C's {@code pollfd}s is two ints: the descriptor, and the events that are asked and told. */
    static int poll(long address, int count, int millis) throws IOException {
        int[] list = new int[2 * count];
        Memory.read(address, list, 0, list.length);
        long[] pairs = new long[2 * count + 2];
        int ready = 0;
        Poller poller = new Poller();
        try {
            poller.open();
            for (int i = 0; i < list.length; i += 2) {
                list[i + 1] &= 0xFFFF;
                int events = list[i] < 0 ? 0 : watch(poller, list[i], list[i + 1], i + 1);
                list[i + 1] |= events << 16;
                ready += events != 0 ? 1 : 0;
            }
            int told = await(poller, pairs, ready > 0 ? 0 : millis);
            for (int i = 0; i < told; i++) {
                list[(int) pairs[2 * i + 1]] |= (int) pairs[2 * i] << 16;
            }
            Memory.write(address, list, 0, list.length);
            return ready + told;
        } finally {
            poller.close();
        }
    }

    /** Gives the events of one that needs no watching. */
    private static int watch(Poller poller, int descriptor, int events, int place) throws IOException {
        Description description;
        try {
            description = Descriptors.get(descriptor);
        } catch (Errno closed) {
            return INVALID;
        }
        if (description instanceof Pollable) {
            poller.watch((Pollable) description, place, events, place);
            return 0;
        } else if ((events & Pollable.IN) != 0 && DescriptorControl.mayWait(description)) {
            throw new Errno(Errno.ENOSYS);
        }
        return events & (Pollable.IN | Pollable.OUT);
    }
}
