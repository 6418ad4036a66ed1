package ironjar.rt;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;

/**
 * Decides who frees collected objects, and when to ask the JVM for a collection. The JVM sees neither
 * the Rust memory behind a small wrapper, nor that objects are made faster than they are freed.
 */
final class Pressure implements Housekeeper {
    /** Roughly what a cell takes of Java's heap. */
    private static final int CELL_BYTES = 96;

    /** The JVM reports collected objects on a thread of its own. A gap this long means that it is done. */
    private static final long QUIET_MILLIS = 10;

    /** How long to wait for a collection, which the JVM may have been told to skip. */
    private static final long COLLECTION_MILLIS = 200;

    /** How long a Rust call waits for a Drop on another thread, which may want a lock that the call holds. */
    private static final long STALL_MILLIS = 1000;

    private final long leastObjectStep = Runtime.getRuntime().maxMemory() / 8 / CELL_BYTES;

    /** The fewest objects since the last collection. */
    private volatile long leastObjects;

    /** Whether a collection has run whose objects are still being freed. */
    private volatile boolean isFreeing;

    @Override
    public void tidy(boolean isAsked) {
        if (!isAsked && Residents.withGarbage() == null) {
            return;
        }
        Stack outer = StackPool.anyHeld();
        if (outer != null) {
            outer.tidiesOnRelease |= isAsked;
            return;
        }
        Headroom.require();
        if (isAsked) {
            Collector.freeSome(4 * Collector.OBJECTS_PER_TIDY);
        }
        dropOwnGarbage();
        if (isAsked && (isFreeing || isHigh())) {
            relieve();
        }
    }

    @Override
    public void heapGrew() {
        Stack stack = StackPool.anyHeld();
        if (stack != null) {
            stack.tidiesOnRelease = true;
        }
    }

    @Override
    public boolean makeRoom(long size) {
        long before = Collector.tracked();
        if (before == 0) {
            return false;
        }
        Headroom.require();
        collect();
        Thread sweeper = Sweeper.startExtra();
        long left = before;
        for (long idleMillis = 0; idleMillis < STALL_MILLIS; idleMillis++) {
            boolean isDone = sweeper == null || !sweeper.isAlive();
            if (Pages.LIMIT - Pages.used() >= size) {
                return true;
            }
            if (isDone) {
                break;
            }
            Threads.sleep(1_000_000);
            long now = Collector.tracked();
            if (now < left) {
                left = now;
                idleMillis = 0;
            }
        }
        return false;
    }

    @Override
    public long collectAll() {
        // A Drop can let go of the last reference to another object.
        for (long before = Long.MAX_VALUE; Collector.tracked() > 0 && Collector.tracked() < before; ) {
            before = Collector.tracked();
            collect();
            Collector.freeUntilQuiet(10 * QUIET_MILLIS);
            dropOwnGarbage();
            Sweeper.awaitIdle(10 * STALL_MILLIS);
            ThreadLocals.reap();
        }
        Sweeper.awaitIdle(10 * STALL_MILLIS);
        return Collector.live();
    }

    private boolean isHigh() {
        long objects = Collector.tracked();
        long least = leastObjects;
        if (objects < least) {
            leastObjects = objects;
        }
        return Pages.hasGrown() || objects - least > Math.max(least, leastObjectStep);
    }

    /** Every thread that adds to the pressure comes here, which holds it back until the garbage is gone. */
    private void relieve() {
        synchronized (this) {
            if (!isFreeing) {
                if (!isHigh()) {
                    return;
                }
                if (Collector.tracked() == 0) {
                    StackPool.trimIdleHeaps();
                    Pages.noteCollection();
                    return;
                }
                collect();
                isFreeing = true;
            }
        }
        Collector.freeUntilQuiet(QUIET_MILLIS);
        dropOwnGarbage();
        synchronized (this) {
            // A thread that ends later would take the others' new garbage for what survived.
            if (isFreeing) {
                isFreeing = false;
                leastObjects = Collector.tracked();
                Pages.noteCollection();
            }
        }
    }

    private static void dropOwnGarbage() {
        Residents residents = Residents.withGarbage();
        if (residents != null) {
            residents.dropGarbage(null);
        }
    }

    /** Returns when the JVM has begun to report what it collected. */
    private static void collect() {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> canary = new PhantomReference<>(new Object(), queue);
        System.gc();
        Collector.take(queue, COLLECTION_MILLIS);
        // Keeps the reference itself reachable until here.
        canary.enqueue();
    }
}
