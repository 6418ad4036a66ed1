package ironjar.rt;

import java.io.IOException;

/** A pipe inside the JVM, with the capacity of Linux's. Its monitor guards it. */
final class MemoryPipe {
    private static final int CAPACITY = 1 << 16;

    /** A write of up to this size is never torn. */
    private static final int WHOLE = 4096;

    private final byte[] ring = new byte[CAPACITY];
    private int start;
    private int length;
    private boolean isClosed;

    private MemoryPipe() {}

    static Object create() {
        return new MemoryPipe();
    }

    /** Each end is asked for once. */
    Object end() {
        return new Endpoint() {
            @Override
            int read(byte[] to) {
                return take(to);
            }

            @Override
            int write(byte[] from) throws IOException {
                return put(from);
            }

            @Override
            void close() {
                closeEnd();
            }
        };
    }

    private synchronized int take(byte[] to) {
        Interrupts.outlast(() -> {
            while (length == 0 && !isClosed && to.length > 0) {
                wait();
            }
        });
        int count = Math.min(to.length, length);
        int first = Math.min(count, CAPACITY - start);
        System.arraycopy(ring, start, to, 0, first);
        System.arraycopy(ring, 0, to, first, count - first);
        start = (start + count) % CAPACITY;
        length -= count;
        notifyAll();
        return count;
    }

    private synchronized int put(byte[] from) throws IOException {
        Interrupts.outlast(() -> {
            while (CAPACITY - length < Math.min(from.length, WHOLE) && !isClosed) {
                wait();
            }
        });
        if (isClosed) {
            throw new Errno(Errno.EPIPE);
        }
        int count = Math.min(from.length, CAPACITY - length);
        int end = (start + length) % CAPACITY;
        int first = Math.min(count, CAPACITY - end);
        System.arraycopy(from, 0, ring, end, first);
        System.arraycopy(from, first, ring, 0, count - first);
        length += count;
        notifyAll();
        return count;
    }

    private synchronized void closeEnd() {
        isClosed = true;
        notifyAll();
    }
}
