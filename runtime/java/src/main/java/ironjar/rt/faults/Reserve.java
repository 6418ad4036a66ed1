package ironjar.rt.faults;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Resources;
import ironjar.rt.imports.Caught;
import ironjar.rt.stack.Extension;
import ironjar.rt.threads.Futex;
import ironjar.rt.threads.Threads;

/** Some of Java's heap, which a library lets go of when the heap is full, so that Rust can still unwind. */
public final class Reserve {
    /** With pauses that double, these take four seconds. */
    private static final int MOST_ATTEMPTS = 12;

    public static volatile boolean isSpent;

    private static volatile byte[] held;

    private Reserve() {}

    /**
     * Two of G1's regions, each of which is at most a 1024th of the heap. G1 allocates only in an empty one, and what
     * survives a collection takes the first.
     */
    private static int size() {
        return (int) Math.min(Math.max(Runtime.getRuntime().maxMemory() / 1024, 1 << 20), 32 << 20) + 1;
    }

    /** Also makes a full heap show before the static initialisers run. */
    public static void fillAtStart() {
        // The first stands for what the start itself keeps.
        fill();
        fill();
    }

    private static void fill() {
        held = new byte[size()];
        isSpent = false;
    }

    /**
     * Loading and linking a class take heap and stack, and some are first needed when one has run out. Others have a
     * static initialiser, which would then fail for good.
     */
    public static void loadWhatFaultsNeed() {
        Class<?>[] needed = {
            Abandonment.class, Caught.class, DeadLocks.class, Extension.class, Futex.class, Program.class,
            Suppression.class, Threads.class, Traces.class
        };
        for (Class<?> type : needed) {
            try {
                Class.forName(type.getName(), true, type.getClassLoader());
            } catch (ClassNotFoundException impossible) {
                throw new AssertionError(impossible);
            }
        }
        for (String name : new String[] {"Collector", "Sweeper", "CellState", "Waiter$Cycle", "Task$State", "Workers"}) {
            try {
                Class.forName(Resources.PACKAGE.replace('/', '.').concat(name));
            } catch (ClassNotFoundException pruned) {
                // The library has no objects, or no futures.
            }
        }
    }

    public static void refillIfRoom() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() > 8L * size()) {
            fill();
        }
    }

    public static void spend() {
        if (held != null) {
            held = null;
            isSpent = true;
        }
    }

    /**
     * Precedes another try at an allocation that Rust cannot unwind from. If another request has filled the heap,
     * that one soon fails too. Throws the error once it is time to give up.
     */
    public static void awaitHeap(OutOfMemoryError error, int attempt) {
        if (!pauseForHeap(attempt)) {
            throw error;
        }
    }

    /** The same, for an allocation that may fail. Gives false once it is time to give up. */
    public static boolean pauseForHeap(int attempt) {
        spend();
        if (attempt > 0 && attempt <= MOST_ATTEMPTS) {
            Threads.sleep(500_000L << attempt);
        }
        return attempt <= MOST_ATTEMPTS;
    }
}
