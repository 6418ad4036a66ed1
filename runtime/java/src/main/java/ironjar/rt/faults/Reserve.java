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

    /** More than a start keeps. */
    private static final int START_BYTES = 1 << 20;

    public static volatile boolean isSpent;

    private static volatile byte[] held;

    private Reserve() {}

    /** G1 gives out whole regions, of about a 2048th of the heap. An array of half that size gets its own. */
    private static int size() {
        return (int) Math.min(Math.max(Runtime.getRuntime().maxMemory() / 2048, 512 << 10), 16 << 20);
    }

    /** Also makes a full heap show before the static initialisers run. */
    public static void fillAtStart() {
        held = new byte[START_BYTES];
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
