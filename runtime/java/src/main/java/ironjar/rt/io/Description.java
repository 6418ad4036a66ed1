package ironjar.rt.io;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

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

    /** Whether a read is short only at the end. */
    boolean fillsReads() {
        return false;
    }

    /** How much of one write goes to the system in one piece. */
    int largestWrite() {
        return CHUNK;
    }

    /** What must run its calls, or null. This type keeps the class {@code Shield} out of most JARs. */
    public ToLongFunction<Callable<Long>> shield() {
        return null;
    }
}
