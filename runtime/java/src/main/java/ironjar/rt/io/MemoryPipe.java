package ironjar.rt.io;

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

    /** Gives the descriptor for reading in the high half, and the one for writing in the low. */
    static long create() throws IOException {
        MemoryPipe pipe = new MemoryPipe();
        int reading = Descriptors.open(pipe.new End(true));
        try {
            return (long) reading << 32 | Descriptors.open(pipe.new End(false));
        } catch (Throwable failure) {
            Descriptors.closeQuietly(reading);
            throw failure;
        }
    }

    private final class End extends Description {
        private final boolean reads;

        End(boolean reads) {
            this.reads = reads;
        }

        @Override
        public int read(byte[] to) throws IOException {
            return reads ? take(to) : super.read(to);
        }

        @Override
        public int write(byte[] from, int offset, int length) throws IOException {
            return reads ? super.write(from, offset, length) : put(from, offset, length);
        }

        @Override
        public void close() {
            closeEnd();
        }
    }

    synchronized int take(byte[] to) {
        boolean wasInterrupted = false;
        while (length == 0 && !isClosed && to.length > 0) {
            wasInterrupted |= Interrupts.waitOn(this, 0);
        }
        Interrupts.restore(wasInterrupted);
        int count = Math.min(to.length, length);
        int first = Math.min(count, CAPACITY - start);
        System.arraycopy(ring, start, to, 0, first);
        System.arraycopy(ring, 0, to, first, count - first);
        notifyAll();
        start = (start + count) % CAPACITY;
        length -= count;
        return count;
    }

    /** As Linux does, it waits until it has taken all, or the reader is gone. */
    synchronized int put(byte[] from, int offset, int total) throws IOException {
        boolean wasInterrupted = false;
        int done = 0;
        while (done < total && !isClosed) {
            if (CAPACITY - length < Math.min(total - done, WHOLE)) {
                wasInterrupted |= Interrupts.waitOn(this, 0);
                continue;
            }
            int count = Math.min(total - done, CAPACITY - length);
            int end = (start + length) % CAPACITY;
            int first = Math.min(count, CAPACITY - end);
            System.arraycopy(from, offset + done, ring, end, first);
            System.arraycopy(from, offset + done + first, ring, 0, count - first);
            notifyAll();
            length += count;
            done += count;
        }
        Interrupts.restore(wasInterrupted);
        if (done == 0 && total > 0) {
            throw new Errno(Errno.EPIPE);
        }
        return done;
    }

    synchronized void closeEnd() {
        notifyAll();
        isClosed = true;
    }
}
