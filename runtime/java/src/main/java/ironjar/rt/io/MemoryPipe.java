package ironjar.rt.io;

import java.io.IOException;

/** A pipe inside the JVM, with the capacity of Linux's. Its monitor guards it. */
public final class MemoryPipe {
    private static final int CAPACITY = 1 << 16;
    /** A write of up to this size is never torn. */
    private static final int WHOLE = 4096;

    /** Those to tell of changes. */
    public Pollable reader;

    public Pollable writer;

    private final byte[] ring = new byte[CAPACITY];
    private int start;
    private int length;
    private boolean isClosed;

    /** Gives the descriptor for reading in the high half, and the one for writing in the low. */
    public static long create() throws IOException {
        MemoryPipe pipe = new MemoryPipe();
        pipe.reader = pipe.new End();
        pipe.writer = pipe.new End();
        return openBoth(pipe.reader, pipe.writer);
    }

    public static long openBoth(Description high, Description low) throws IOException {
        int first = Descriptors.open(high);
        try {
            return (long) first << 32 | Descriptors.open(low);
        } catch (Throwable failure) {
            Descriptors.closeQuietly(first);
            throw failure;
        }
    }

    private final class End extends Pollable {
        @Override
        public int read(byte[] to) throws IOException {
            return this == reader ? take(to, false, isNonBlocking ? 0 : Poller.FOREVER) : super.read(to);
        }

        @Override
        public int write(byte[] from, int offset, int length) throws IOException {
            return this == reader
                    ? super.write(from, offset, length)
                    : put(from, offset, length, isNonBlocking ? 0 : Poller.FOREVER);
        }

        @Override
        protected int events(int ready) {
            return this == reader
                    ? (available() > 0 ? IN : 0) | (isClosed() ? HUNG_UP : 0)
                    : (hasRoom() ? OUT : 0) | (isClosed() ? ERROR : 0);
        }

        @Override
        protected int available() {
            return length();
        }

        @Override
        int access() {
            return this == reader ? READ_ONLY : WRITE_ONLY;
        }

        @Override
        protected int type() {
            return FileFacts.FIFO;
        }

        @Override
        public void close() throws IOException {
            closeEnd();
            super.close();
        }
    }

    public synchronized int length() {
        return length;
    }

    public synchronized boolean hasRoom() {
        return CAPACITY - length >= WHOLE;
    }

    public synchronized boolean isClosed() {
        return isClosed;
    }

    /** Waits until there are so many bytes, or it is closed. Gives false if the time was up before. */
    private boolean awaitLength(int least, int most, long nanos) {
        boolean wasInterrupted = false;
        long left = nanos;
        for (long began = System.nanoTime(); (length < least || length > most) && !isClosed && left > 0; ) {
            wasInterrupted |= Interrupts.waitOn(this, nanos == Poller.FOREVER ? 0 : left / 1_000_000 + 1);
            left = nanos - (System.nanoTime() - began);
        }
        Interrupts.restore(wasInterrupted);
        return least <= length && length <= most || isClosed;
    }

    public synchronized int take(byte[] to, boolean peeks, long nanos) throws IOException {
        if (!awaitLength(Math.min(to.length, 1), CAPACITY, nanos)) {
            throw new Errno(Errno.EAGAIN);
        }
        int count = Math.min(to.length, length);
        int first = Math.min(count, CAPACITY - start);
        System.arraycopy(ring, start, to, 0, first);
        System.arraycopy(ring, 0, to, first, count - first);
        if (!peeks) {
            notifyAll();
            if (!hasRoom()) {
                writer.changed(Pollable.OUT);
            }
            start = (start + count) % CAPACITY;
            length -= count;
        }
        return count;
    }

    /** As Linux does, it takes all unless the reader is gone, or it may wait no longer. */
    public synchronized int put(byte[] from, int offset, int total, long nanos) throws IOException {
        int done = 0;
        while (done < total && awaitLength(0, CAPACITY - Math.min(total - done, WHOLE), nanos) && !isClosed) {
            int count = Math.min(total - done, CAPACITY - length);
            int end = (start + length) % CAPACITY;
            int first = Math.min(count, CAPACITY - end);
            System.arraycopy(from, offset + done, ring, end, first);
            System.arraycopy(from, offset + done + first, ring, 0, count - first);
            notifyAll();
            reader.changed(Pollable.IN);
            length += count;
            done += count;
        }
        if (done == 0 && total > 0) {
            throw new Errno(isClosed ? Errno.EPIPE : Errno.EAGAIN);
        }
        return done;
    }

    public synchronized void closeEnd() {
        notifyAll();
        isClosed = true;
        reader.changed(Pollable.IN | Pollable.OUT);
        writer.changed(Pollable.IN | Pollable.OUT);
    }
}
