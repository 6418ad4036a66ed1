package ironjar.rt.io;

import ironjar.rt.memory.Memory;
import ironjar.rt.stack.Probes;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/**
 * The JAR's table of descriptors, and the calls that all of them take. As in POSIX, 0 to 2 are the standard
 * streams, and a new descriptor is the lowest free number.
 *
 * <p>A stack overflow or a full heap may strike at any call, so the table changes only where there is none,
 * under the class's monitor. For the same reason no class of this layer has a static initialiser.
 */
public final class Descriptors {
    private static volatile Description[] table;

    /** None below this is free. */
    private static int lowestFree;

    /** Those that lost their last descriptor when the JVM had no room to close them. */
    private static volatile Description unclosed;

    /** Reachable for exactly as long as the class loader is. */
    private static Descriptors sentinel;

    private final boolean isLastRound;

    private Descriptors(boolean isLastRound) {
        this.isLastRound = isLastRound;
    }

    public static Description get(int descriptor) throws IOException {
        Description[] all = prepare();
        Description found = descriptor >= 0 && descriptor < all.length ? all[descriptor] : null;
        if (found == null) {
            throw new Errno(Errno.EBADF);
        }
        return found;
    }

    /** Fails with {@code otherwise} if the descriptor stands for something else. */
    public static <T> T get(int descriptor, Class<T> type, int otherwise) throws IOException {
        Description found = get(descriptor);
        if (!type.isInstance(found)) {
            throw new Errno(otherwise);
        }
        return type.cast(found);
    }

    public static int open(Description description) throws IOException {
        prepare();
        int descriptor = add(description, 0);
        try {
            if (description.shield() != null) {
                description.shield().applyAsLong(() -> {
                    description.open();
                    return 0L;
                });
            } else {
                description.open();
            }
            return descriptor;
        } catch (Throwable failure) {
            closeQuietly(descriptor);
            throw failure;
        }
    }

    public static int duplicate(int descriptor, int lowest) throws IOException {
        Description description = get(descriptor);
        synchronized (Descriptors.class) {
            if (description.holders == 0) {
                throw new Errno(Errno.EBADF);
            }
            return add(description, lowest);
        }
    }

    /** The number is free afterwards, whatever this throws. */
    static void close(int descriptor) throws IOException {
        Description description;
        synchronized (Descriptors.class) {
            description = descriptor >= 0 && descriptor < table.length ? table[descriptor] : null;
            if (description == null) {
                throw new Errno(Errno.EBADF);
            }
            table[descriptor] = null;
            lowestFree = descriptor < lowestFree ? descriptor : lowestFree;
            if (--description.holders > 0) {
                return;
            }
        }
        try {
            Probes.beforeJava();
            description.close();
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            synchronized (Descriptors.class) {
                description.nextUnclosed = unclosed;
                unclosed = description;
            }
        }
    }

    public static void closeQuietly(int descriptor) {
        try {
            close(descriptor);
        } catch (IOException failure) {
            // The caller has a failure of its own to tell of, or nobody to tell.
        }
    }

    static long read(int descriptor, long address, long capacity) throws IOException {
        Description from = get(descriptor);
        ToLongFunction<Callable<Long>> shield = from.shield();
        return shield != null ? shield.applyAsLong(() -> read(from, address, capacity)) : read(from, address, capacity);
    }

    private static long read(Description from, long address, long capacity) throws IOException {
        byte[] chunk = new byte[(int) Math.min(capacity, Description.CHUNK)];
        long done = 0;
        try {
            while (true) {
                int count = from.read(chunk);
                Memory.write(address + done, chunk, 0, count);
                done += count;
                if (done == capacity || count < chunk.length || !from.fillsReads()) {
                    return done;
                }
                chunk = capacity - done < chunk.length ? new byte[(int) (capacity - done)] : chunk;
            }
        } catch (IOException | OutOfMemoryError failure) {
            if (done == 0) {
                throw failure;
            }
            return done;
        }
    }

    static long write(int descriptor, long address, long length) throws IOException {
        Description to = get(descriptor);
        ToLongFunction<Callable<Long>> shield = to.shield();
        return shield != null ? shield.applyAsLong(() -> write(to, address, length)) : write(to, address, length);
    }

    private static long write(Description to, long address, long length) throws IOException {
        byte[] chunk = new byte[(int) Math.min(length, to.largestWrite())];
        long done = 0;
        try {
            while (true) {
                int offered = (int) Math.min(length - done, chunk.length);
                Memory.read(address + done, chunk, 0, offered);
                int count = to.write(chunk, 0, offered);
                done += count;
                if (done == length || count < offered) {
                    return done;
                }
            }
        } catch (IOException | OutOfMemoryError failure) {
            if (done == 0) {
                throw failure;
            }
            return done;
        }
    }

    /** Gives the table, with all closed that should be. */
    public static Description[] prepare() {
        if (table == null) {
            create();
        }
        while (unclosed != null) {
            closeOverdue();
        }
        return table;
    }

    private static synchronized void create() {
        if (table == null) {
            Description[] first = new Description[16];
            for (int number = 0; number < 3; number++) {
                first[number] = new Stdio(number);
                first[number].holders = 1;
            }
            table = first;
        }
    }

    private static synchronized int add(Description description, int lowest) {
        int descriptor = lowest > lowestFree ? lowest : lowestFree;
        while (descriptor < table.length && table[descriptor] != null) {
            descriptor++;
        }
        if (descriptor >= table.length) {
            table = Arrays.copyOf(table, 2 * descriptor);
        }
        if (sentinel == null) {
            sentinel = new Descriptors(false);
        }
        table[descriptor] = description;
        description.holders++;
        lowestFree = lowest > lowestFree ? lowestFree : descriptor + 1;
        return descriptor;
    }

    private static void closeOverdue() {
        Description description;
        synchronized (Descriptors.class) {
            description = unclosed;
            if (description == null) {
                return;
            }
            unclosed = description.nextUnclosed;
        }
        try {
            description.close();
        } catch (IOException failure) {
            // Whoever closed it is long gone.
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            synchronized (Descriptors.class) {
                description.nextUnclosed = unclosed;
                unclosed = description;
            }
            throw noRoom;
        }
    }

    /**
     * Closes what a dropped class loader left open. The first round waits for other finalizers, which may
     * call Rust.
     */
    @Override
    protected void finalize() {
        if (!isLastRound) {
            sentinel = new Descriptors(true);
            return;
        }
        for (int descriptor = 0; descriptor < prepare().length; descriptor++) {
            if (table[descriptor] != null) {
                closeQuietly(descriptor);
            }
        }
    }
}
