package ironjar.rt;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;

/** What a file descriptor would be. Duplicates share one, and the last release closes it. */
abstract class Endpoint {
    /** Bounds the copy on the Java heap; Rust repeats a partial transfer. */
    static final int MAX_TRANSFER = 1 << 18;

    private final AtomicInteger holders = new AtomicInteger(1);

    /** Gives 0 at the end. */
    int read(byte[] to) throws IOException {
        throw new Errno(Errno.EBADF);
    }

    /** Gives how many bytes it took. */
    int write(byte[] from) throws IOException {
        throw new Errno(Errno.EBADF);
    }

    abstract void close() throws IOException;

    final int readInto(long address, long capacity) throws IOException {
        byte[] bytes = new byte[(int) Math.min(capacity, MAX_TRANSFER)];
        int count = read(bytes);
        Memory.write(address, bytes, 0, count);
        return count;
    }

    final int writeFrom(long address, long length) throws IOException {
        byte[] bytes = new byte[(int) Math.min(length, MAX_TRANSFER)];
        Memory.read(address, bytes, 0, bytes.length);
        return write(bytes);
    }

    final Object retain() {
        holders.incrementAndGet();
        return this;
    }

    final void release() throws IOException {
        if (holders.decrementAndGet() == 0) {
            close();
        }
    }
}
