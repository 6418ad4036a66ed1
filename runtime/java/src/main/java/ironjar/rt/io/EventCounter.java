package ironjar.rt.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Linux's {@code eventfd}. Its monitor guards the count, which is unsigned. */
final class EventCounter extends Pollable {
    private static final long FULL = -2;

    private final boolean isSemaphore;
    private long count;

    private EventCounter(long count, boolean isSemaphore) {
        this.count = count;
        this.isSemaphore = isSemaphore;
    }

    static int create(long count, boolean isSemaphore) throws IOException {
        return Descriptors.open(new EventCounter(count, isSemaphore));
    }

    @Override
    protected synchronized int events(int ready) {
        return (count != 0 ? IN : 0) | (count != FULL ? OUT : 0);
    }

    @Override
    public synchronized int read(byte[] to) throws IOException {
        if (to.length < Long.BYTES) {
            throw new Errno(Errno.EINVAL);
        }
        awaitCountWithin(1, FULL);
        long taken = isSemaphore ? 1 : count;
        ByteBuffer.wrap(to).order(ByteOrder.LITTLE_ENDIAN).putLong(taken);
        return add(-taken, OUT);
    }

    @Override
    public synchronized int write(byte[] from, int offset, int length) throws IOException {
        long added = length < Long.BYTES
                ? -1
                : ByteBuffer.wrap(from).order(ByteOrder.LITTLE_ENDIAN).getLong(offset);
        if (added == -1) {
            throw new Errno(Errno.EINVAL);
        }
        awaitCountWithin(0, FULL - added);
        return add(added, IN);
    }

    private int add(long added, int news) {
        notifyAll();
        changed(news);
        count += added;
        return Long.BYTES;
    }

    private void awaitCountWithin(long least, long most) throws IOException {
        boolean wasInterrupted = false;
        while (Long.compareUnsigned(count - least, most - least) > 0) {
            if (isNonBlocking) {
                throw new Errno(Errno.EAGAIN);
            }
            wasInterrupted |= Interrupts.waitOn(this, 0);
        }
        Interrupts.restore(wasInterrupted);
    }
}
