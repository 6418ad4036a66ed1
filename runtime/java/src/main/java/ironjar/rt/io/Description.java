package ironjar.rt.io;

import java.io.IOException;

/**
 * What a descriptor and its duplicates stand for: POSIX's open file description.
 *
 * <p>A constructor takes nothing from the system. {@link #open} does, once the table holds the description,
 * so whatever is thrown there, {@link #close} gives it back.
 */
public abstract class Description {
    /** Bounds each copy on the Java heap. */
    public static final int CHUNK = 1 << 18;

    /** How many descriptors it has. The table's monitor guards this and {@link #nextUnclosed}. */
    int holders;

    Description nextUnclosed;

    public void open() throws IOException {}

    /** It may follow a failed {@link #open}, and is repeated if the JVM ran out of stack or heap in it. */
    public void close() throws IOException {}

    /** Gives 0 at the end. */
    public int read(byte[] to) throws IOException {
        throw new Errno(Errno.EBADF);
    }

    /** Gives how many bytes it took. */
    public int write(byte[] from, int offset, int length) throws IOException {
        throw new Errno(Errno.EBADF);
    }

    /** Whether a read or a write can wait for long. */
    boolean mayWait() {
        return true;
    }

    /** A new descriptor for a pipe that takes its place, and need not wait. */
    public int asPipe() throws IOException {
        throw new Errno(Errno.ENOSYS);
    }

    /** How many bytes a read would give at once. */
    public int available() throws IOException {
        throw new Errno(Errno.ENOSYS);
    }

    /** Those that {@code open} would have had. */
    public int flags() {
        return OpenFile.O_RDWR;
    }

    /** The type in its mode, unless it is a file. */
    public int type() {
        return 0;
    }

    /** Whether a read is short only at the end. */
    boolean fillsReads() {
        return false;
    }

    /** How much of one write goes to the system in one piece. */
    int largestWrite() {
        return CHUNK;
    }

    /** Whether it uses one of the channels that need a {@link Shield} on old JDKs. */
    public boolean isInterruptible() {
        return false;
    }
}
